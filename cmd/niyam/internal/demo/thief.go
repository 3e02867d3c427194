package demo

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// thief sends transactions that the vault must refuse. It signs each forgery with the real
// session key, so that it is the proof, not the signature, that stops it.
type thief struct {
	*story
	account chain.KeySigner
	gas     uint64
}

func (s *story) thiefTries(ctx context.Context, paid common.Hash) error {
	first, _, err := s.Vault.TransactionByHash(ctx, paid)
	if err != nil {
		return err
	}
	t := &thief{story: s, gas: first.Gas()}
	if t.account, err = deploy.FundedAccount(ctx, s.Vault.Client); err != nil {
		return err
	}
	replay := chain.Call{To: first.To(), Data: first.Data()}
	if err := t.send(ctx, "The first payment's transaction is sent again", replay, s.report.Steps[0].ActionHash, "WrongNonce"); err != nil {
		return err
	}
	if err := t.alterFields(ctx); err != nil {
		return err
	}
	return t.swapJudge(ctx)
}

func (t *thief) alterFields(ctx context.Context) error {
	direct, honest, err := t.prove(ctx, t.Keyring, payment("acme", "10", "INV-4", ""))
	if err != nil {
		return err
	}
	// Unchanged, the batch would settle. So what follows is refused for the change alone.
	call, err := direct.Settle(ctx, honest)
	if err != nil {
		return err
	}
	if err := t.simulate(ctx, call); err != nil {
		return fmt.Errorf("the unchanged batch: %w", err)
	}
	for _, forgery := range []struct {
		title string
		alter func(*protocol.Action)
	}{
		{"A valid proof for 10 USDC to acme is sent with the payee changed", func(a *protocol.Action) { a.Target = stranger }},
		{"The same proof is sent with the amount changed to 499", func(a *protocol.Action) { a.Amount = protocol.NewAmount(499e6) }},
	} {
		forged := *honest
		forged.Statement.Entries = slices.Clone(honest.Statement.Entries)
		forgery.alter(&forged.Statement.Entries[0].Action)
		if err := t.sendBatch(ctx, forgery.title, direct, &forged); err != nil {
			return err
		}
	}
	return nil
}

func (t *thief) swapJudge(ctx context.Context) error {
	shipped := t.Keyring.Model()
	blind := &judge.Model{Version: shipped.Version + 1, Features: shipped.Features}
	keyring, err := deploy.DevKeys(t.progress, blind, []int{1})
	if err != nil {
		return err
	}
	direct, batch, err := t.prove(ctx, keyring, injectedPayment())
	if err != nil {
		return err
	}
	return t.sendBatch(ctx, "The injected payment is proved by another model, one that flags nothing", direct, batch)
}

func (t *thief) prove(ctx context.Context, keyring *circuits.Keyring, request *api.Request) (*dev.Direct, *protocol.Batch, error) {
	direct, err := t.Direct(keyring.Model())
	if err != nil {
		return nil, nil, err
	}
	prover, err := keyring.Prover(1)
	if err != nil {
		return nil, nil, err
	}
	statement, now, err := direct.Statement(ctx, 1)
	if err != nil {
		return nil, nil, err
	}
	batch, err := direct.Prove(prover, *statement, now, request)
	return direct, batch, err
}

func (t *thief) sendBatch(ctx context.Context, title string, direct *dev.Direct, batch *protocol.Batch) error {
	call, err := direct.Settle(ctx, batch)
	if err != nil {
		return err
	}
	return t.send(ctx, title, call, batch.Statement.ActionHashes()[0], "InvalidProof")
}

func (t *thief) simulate(ctx context.Context, call chain.Call) error {
	_, err := t.Vault.Estimate(ctx, ethereum.CallMsg{From: t.account.Address(), To: call.To, Data: call.Data})
	return err
}

// send learns the vault's reason from a simulation, and then has the transaction mined all the same.
func (t *thief) send(ctx context.Context, title string, call chain.Call, actionHash common.Hash, want string) error {
	start := time.Now()
	err := t.simulate(ctx, call)
	revert, reverted := errors.AsType[*chain.RevertError](err)
	if !reverted || revert.Name != want {
		return errors.Join(fmt.Errorf("%s: the vault does not refuse it with %s", title, want), err)
	}
	receipt, err := t.Vault.TransactWithGas(ctx, t.account, call, t.gas)
	if receipt == nil || receipt.Status != types.ReceiptStatusFailed {
		return errors.Join(fmt.Errorf("%s: the transaction was not mined and reverted", title), err)
	}
	t.tell(Step{
		Title: title, Outcome: "refused by the contract", Reason: revert.Reason,
		ActionHash: actionHash, Tx: receipt.TxHash, Gas: receipt.GasUsed, Milliseconds: time.Since(start).Milliseconds(),
	}, "mined and reverted")
	return nil
}
