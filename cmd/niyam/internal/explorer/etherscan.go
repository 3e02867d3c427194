package explorer

import (
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
)

// EtherscanURL is the v2 API, which serves every chain.
const EtherscanURL = "https://api.etherscan.io/v2/api"

// Etherscan is an Explorer with Etherscan's v2 API.
type Etherscan struct{ URL, Key string }

// Verify implements Explorer.
func (e Etherscan) Verify(ctx context.Context, s Submission) error {
	form := url.Values{
		"contractaddress": {s.Address.Hex()}, "contractname": {s.Name}, "compilerversion": {"v" + s.Compiler},
		"codeformat": {"solidity-standard-json-input"}, "sourceCode": {string(s.Input)},
		"constructorArguments": {hex.EncodeToString(s.Arguments)},
	}
	guid, err := e.ask(ctx, s.ChainID, url.Values{"action": {"verifysourcecode"}}, form)
	if err == nil && !isAlreadyVerified(guid) {
		_, err = e.ask(ctx, s.ChainID, url.Values{"action": {"checkverifystatus"}, "guid": {guid}}, nil)
	}
	return err
}

func isAlreadyVerified(result string) bool {
	return strings.Contains(strings.ToLower(result), "already verified")
}

// ask returns the result of a request that went well. The API tells its states apart only in prose.
func (e Etherscan) ask(ctx context.Context, chainID uint64, query, form url.Values) (string, error) {
	query.Set("chainid", strconv.FormatUint(chainID, 10))
	query.Set("module", "contract")
	query.Set("apikey", e.Key)
	var reply struct{ Status, Result string }
	err := persist(ctx, func() error {
		var body io.Reader
		if form != nil {
			body = strings.NewReader(form.Encode())
		}
		err := exchange(ctx, e.URL+"?"+query.Encode(), "application/x-www-form-urlencoded", body, &reply)
		if err != nil || reply.Status == "1" || isAlreadyVerified(reply.Result) {
			return err
		}
		refusal := fmt.Errorf("the explorer says %.300q", strings.ReplaceAll(reply.Result, e.Key, "…"))
		for _, passing := range []string{"pending in queue", "unable to locate contractcode", "rate limit"} {
			if strings.Contains(strings.ToLower(reply.Result), passing) {
				return notYet{refusal}
			}
		}
		return refusal
	})
	return reply.Result, err
}
