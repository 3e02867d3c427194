package explorer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
)

// SourcifyURL is the public server.
const SourcifyURL = "https://sourcify.dev/server"

// Sourcify is an Explorer with Sourcify's v2 API.
type Sourcify struct{ URL string }

type sourcifyError struct{ CustomCode, Message string }

func (e sourcifyError) unlessVerified() error {
	if e.CustomCode == "already_verified" {
		return nil
	}
	return fmt.Errorf("the explorer says %.300q (%.50q)", e.Message, e.CustomCode)
}

// Verify implements Explorer.
func (e Sourcify) Verify(ctx context.Context, s Submission) error {
	request := map[string]any{"stdJsonInput": s.Input, "compilerVersion": s.Compiler, "contractIdentifier": s.Name}
	if s.Tx != (common.Hash{}) {
		request["creationTransactionHash"] = s.Tx
	}
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	var ticket struct {
		sourcifyError
		VerificationID string
	}
	if err := persist(ctx, func() error {
		return exchange(ctx, fmt.Sprintf("%s/v2/verify/%d/%s", e.URL, s.ChainID, s.Address), "application/json", bytes.NewReader(body), &ticket)
	}); err != nil {
		return err
	}
	if ticket.VerificationID == "" {
		return ticket.unlessVerified()
	}
	return persist(ctx, func() error { return e.checkJob(ctx, ticket.VerificationID) })
}

func (e Sourcify) checkJob(ctx context.Context, id string) error {
	var job struct {
		sourcifyError
		IsJobCompleted bool
		Contract       struct{ Match string }
		Error          sourcifyError
	}
	switch err := exchange(ctx, e.URL+"/v2/verify/"+url.PathEscape(id), "", nil, &job); {
	case err != nil:
		return err
	case job.CustomCode != "":
		return job.unlessVerified()
	case !job.IsJobCompleted:
		return notYet{errors.New("the explorer has not finished")}
	case job.Contract.Match == "":
		return job.Error.unlessVerified()
	}
	return nil
}
