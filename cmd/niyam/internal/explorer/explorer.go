// Package explorer submits the sources of deployed contracts to Etherscan or Sourcify.
package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/internal/chain"
)

// Submission is a contract on a chain, with its sources.
type Submission struct {
	*solc.Build
	ChainID   uint64
	Address   common.Address
	Tx        common.Hash // that created it, if known
	Arguments []byte      // of its constructor
}

// Explorer shows the sources of contracts.
type Explorer interface {
	// Verify returns once the explorer has matched the sources with the code, now or earlier.
	Verify(ctx context.Context, s Submission) error
}

// notYet is an answer that is worth asking again for.
type notYet struct{ error }

// persist repeats a request while the explorer is busy, or has yet to see the contract.
func persist(ctx context.Context, request func() error) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	for pause := 250 * time.Millisecond; ; pause = min(2*pause, 10*time.Second) {
		err := request()
		if _, again := errors.AsType[notYet](err); !again || chain.Sleep(ctx, pause) != nil {
			return err
		}
	}
}

// exchange posts a body, or gets if there is none, and reads a JSON reply.
func exchange(ctx context.Context, address, contentType string, body io.Reader, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, address, body)
	if err != nil {
		return errors.New("the explorer's URL is not valid")
	}
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := http.DefaultClient.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // without the URL, which holds the API key
	}
	if err != nil {
		return fmt.Errorf("cannot reach %s: %w", request.URL.Host, err)
	}
	defer response.Body.Close()
	unexpected := fmt.Errorf("%s answered %s, and not as its API does", request.URL.Host, response.Status)
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		return notYet{unexpected}
	}
	if json.NewDecoder(io.LimitReader(response.Body, 4<<20)).Decode(reply) != nil {
		return unexpected
	}
	return nil
}
