package audit

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Options are what an auditor has beside a node.
type Options struct {
	// Records are exports, of which no two may have the same session. A vault has several if its gate has had several homes.
	Records []*Records
	// Judge recomputes the records' features, for sessions that do not use the built-in one.
	Judge *judge.Model
	// Period narrows the report's lists of actions and withheld records. The checks cover the whole history all the same.
	Period Period
	// ListActions fills Report.Actions. So do Records and Period, but without it a record's arguments, task and memo are not kept.
	ListActions bool
}

// auditor replays a vault's history.
type auditor struct {
	findings
	vault   *chain.Vault
	options Options
	report  *Report
	// listing is set if the report lists the actions.
	listing bool

	head   *chain.Block
	stored *chain.State // at the head

	sessions map[common.Hash]*session
	models   map[common.Hash]*model
	ledgers  map[common.Address]*ledger

	// Where the replay is.
	at             place
	now            protocol.Time
	paused         bool
	batch          *batch
	consents       map[givenConsent]bool
	authorizations map[common.Hash]*authorization
	deeds          []*deed

	verifiers errgroup.Group
	verified  atomic.Int64
}

// Vault audits a vault up to the latest block. What the node fails to show is in the report;
// an error means that the audit could not start, or was cancelled.
func Vault(ctx context.Context, node *ethclient.Client, address common.Address, options Options) (*Report, error) {
	vault, err := openVault(ctx, node, address)
	if err != nil {
		return nil, err
	}
	if err := checkExports(options.Records, vault.Domain()); err != nil {
		return nil, err
	}
	a := &auditor{
		vault: vault, options: options, listing: options.ListActions || len(options.Records) > 0 || options.Period != Period{},
		report:   &Report{Domain: vault.Domain(), FromBlock: vault.Birth, Period: options.Period, Assets: []*Account{}, Sessions: []*Session{}},
		sessions: map[common.Hash]*session{}, models: map[common.Hash]*model{}, ledgers: map[common.Address]*ledger{},
		consents: map[givenConsent]bool{}, authorizations: map[common.Hash]*authorization{},
	}
	a.verifiers.SetLimit(runtime.GOMAXPROCS(0))
	if err := a.run(ctx); err != nil {
		a.hole(place{}, "the audit stopped, so its figures are partial; it did not see %v", err)
	}
	_ = a.verifiers.Wait() // they report findings, not errors
	a.findRepeats()
	a.summarize()
	return a.report, ctx.Err()
}

func openVault(ctx context.Context, node *ethclient.Client, address common.Address) (*chain.Vault, error) {
	client, err := chain.Wrap(ctx, node)
	if err != nil {
		return nil, err
	}
	return client.OpenVault(ctx, address)
}

func (a *auditor) run(ctx context.Context) error {
	// Events of other code may mean anything.
	if genuine, err := a.checkRelease(ctx); err != nil || !genuine {
		return err
	}
	if err := a.survey(ctx); err != nil {
		return err
	}
	if err := a.checkRecords(ctx); err != nil {
		return err
	}
	streams := []*chain.LogStream{a.vault.StreamLogs(a.vault.Address, a.vault.Birth, a.report.Block)}
	for _, l := range a.ledgers {
		streams = append(streams, a.tokenStreams(l)...)
	}
	if err := chain.MergeLogs(ctx, func(log *types.Log) error { return a.replay(ctx, log) }, streams...); err != nil {
		return err
	}
	a.endTransaction()
	if a.report.ActionCount != a.stored.ActionCount {
		a.hole(place{}, "the vault counts %d actions, and the node's logs show %d", a.stored.ActionCount, a.report.ActionCount)
	}
	a.compareMeters()
	for _, account := range a.report.Assets {
		a.reconcile(ctx, a.ledgers[account.Address])
		a.noteAuthorizations(a.ledgers[account.Address])
	}
	a.closeReceiptLogs()
	again, err := a.vault.Block(ctx, rpc.BlockNumber(a.report.Block))
	if err != nil {
		return fmt.Errorf("whether block %d still stands: %w", a.report.Block, err)
	}
	if again.Hash != a.head.Hash {
		a.hole(place{}, "block %d was replaced during the audit; run it again", a.report.Block)
	}
	return nil
}

// survey finds the sessions, and reads all the state that the audit needs at one block. A node that is
// no archive soon forgets a block's state, so that block is chosen only after the long search.
func (a *auditor) survey(ctx context.Context) (err error) {
	opened := chain.Topic(&bindings.VaultMetaData, bindings.VaultSessionOpenedEventName)
	from := a.vault.Birth
	for range 2 {
		if a.head, err = a.vault.Block(ctx, rpc.LatestBlockNumber); err != nil {
			return fmt.Errorf("the latest block: %w", err)
		}
		a.report.Block, a.report.Time = uint64(a.head.Number), protocol.Time(a.head.Time)
		stream := a.vault.StreamLogs(a.vault.Address, from, a.report.Block, opened)
		if err := chain.MergeLogs(ctx, func(log *types.Log) error { return a.addSession(ctx, log) }, stream); err != nil {
			return err
		}
		from = a.report.Block + 1
	}
	var hashes []common.Hash
	for hash := range a.sessions {
		hashes = append(hashes, hash)
	}
	if a.stored, err = a.vault.State(ctx, a.head.Hash, hashes); err != nil {
		return fmt.Errorf("the vault's state at block %d: %w", a.report.Block, err)
	}
	for asset, l := range a.ledgers {
		if l.balance, err = a.vault.BalanceAtBlock(ctx, asset, a.vault.Address, a.report.Block); err != nil {
			return fmt.Errorf("the vault's balance of %s: %w", l.Symbol, err)
		}
	}
	for _, listed := range a.report.Sessions {
		if commitment := listed.Terms.Model; a.models[commitment] == nil {
			a.models[commitment] = a.loadModel(ctx, commitment, a.sessions[listed.IntentHash].openedIn)
		}
	}
	return nil
}

func (a *auditor) summarize() {
	a.report.Proofs = a.verified.Load()
	for _, s := range a.sessions {
		s.Spent, s.Status = s.meter.Spent.Total, s.statusAt(a.report.Time)
	}
	for _, l := range a.ledgers {
		l.summarize()
	}
	if a.report.Period != (Period{}) {
		a.narrowToPeriod()
	}
	a.report.Findings, a.report.Result = a.conclude()
}
