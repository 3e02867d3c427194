package x402

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
)

const (
	network = "eip155:8453"
	token   = "0x4444444444444444444444444444444444444444"
	payTo   = "0x2222222222222222222222222222222222222222"
	exact   = `{"scheme":"exact","network":"` + network + `","asset":"` + token + `","payTo":"` + payTo +
		`","amount":"9007199254740993","maxTimeoutSeconds":60,"extra":{"name":"USD Coin","version":"2"}}`
	required = `{"x402Version":2,"resource":{"url":"https://example.com/"},"accepts":[` + exact + `]}`
)

func choose(text string) (*offer, error) {
	return chooseOffer(base64.StdEncoding.EncodeToString([]byte(text)), network, common.HexToAddress(token))
}

func TestTheOfferForOurNetworkIsChosenAndEchoed(t *testing.T) {
	chosen, err := choose(strings.Replace(required, "[", `[{"scheme":"exact","network":"solana:1","amount":"1"},`, 1))
	require.NoError(t, err)
	require.Equal(t, "9007199254740993", chosen.amount.Big().String())
	header, err := chosen.header(&api.ExactPayload{})
	require.NoError(t, err)
	sent, err := base64.StdEncoding.DecodeString(header)
	require.NoError(t, err)
	require.Contains(t, string(sent), `"accepted":`+exact)
}

var faults = [][2]string{
	{`"x402Version":2`, `"x402Version":1`}, {exact, ""}, {`"exact"`, `"upto"`}, {network, "eip155:1"}, {token, payTo}, {payTo, "acme"},
	{`"9007199254740993"`, `"0"`}, {`"9007199254740993"`, `"-1"`}, {`"9007199254740993"`, `"1.5"`}, {`"9007199254740993"`, `1`},
	{"9007199254740993", strings.Repeat("9", 40)}, {`"amount"`, `"Amount"`}, {`"amount"`, `"amount":"1","amount"`},
	{"USD Coin", ""}, {"USD Coin", `\u001b[2J`}, {`"version"`, `"assetTransferMethod":"permit2","version"`},
}

func TestFaultyOffersAreRefused(t *testing.T) {
	for _, edit := range faults {
		_, err := choose(strings.Replace(required, edit[0], edit[1], 1))
		require.Error(t, err, edit)
	}
}

func FuzzChooseOffer(f *testing.F) {
	f.Add(required)
	for _, edit := range faults {
		f.Add(strings.Replace(required, edit[0], edit[1], 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		chosen, err := choose(text)
		if err != nil {
			return
		}
		require.False(t, chosen.amount.IsZero())
		// What is sent back is an offer for the same payment.
		_, err = chosen.header(&api.ExactPayload{})
		require.NoError(t, err)
		again, err := choose(`{"x402Version":2,"accepts":[` + string(chosen.accepted) + `]}`)
		require.NoError(t, err)
		require.Equal(t, []any{chosen.payee, chosen.amount}, []any{again.payee, again.amount})
	})
}
