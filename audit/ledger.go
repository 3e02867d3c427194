package audit

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// nobody is the zero address, which also stands for ETH.
var nobody common.Address

var transferTopic = chain.Topic(&bindings.TestUSDCMetaData, bindings.TestUSDCTransferEventName)

// ledger holds the vault's events against a token's logs.
type ledger struct {
	*Account
	balance *big.Int // at the head

	spent, withdrawn big.Int // by the vault's events
	received, sent   big.Int // by the token's logs
	unlogged         big.Int // what the events say left, and the token's logs do not show

	// What the current transaction should send, and did, by recipient.
	owed, moved tally
}

type tally map[common.Address]*big.Int

func (t tally) add(to common.Address, amount *big.Int) {
	// Anyone can make a token log a transfer of nothing out of any account.
	if amount.Sign() == 0 {
		return
	}
	if t[to] == nil {
		t[to] = new(big.Int)
	}
	t[to].Add(t[to], amount)
}

func (t tally) sum() *big.Int {
	sum := new(big.Int)
	for _, amount := range t {
		sum.Add(sum, amount)
	}
	return sum
}

func (a *auditor) ledgerOf(ctx context.Context, address common.Address) (*ledger, error) {
	if a.ledgers[address] == nil {
		asset, err := a.vault.Asset(ctx, address)
		if err != nil {
			return nil, fmt.Errorf("the asset %s: %w", address, err)
		}
		a.ledgers[address] = &ledger{Account: &Account{Asset: asset}, owed: tally{}, moved: tally{}}
		a.report.Assets = append(a.report.Assets, a.ledgers[address].Account)
	}
	return a.ledgers[address], nil
}

func (a *auditor) vaultTopic() []common.Hash {
	return []common.Hash{common.BytesToHash(a.vault.Address[:])}
}

func (a *auditor) tokenStreams(l *ledger) []*chain.LogStream {
	if l.Address == nobody {
		return nil
	}
	return []*chain.LogStream{
		a.vault.StreamLogs(l.Address, a.vault.Birth, a.report.Block, slices.Concat(transferTopic, authorizationUsedTopic), a.vaultTopic()),
		a.vault.StreamLogs(l.Address, a.vault.Birth, a.report.Block, transferTopic, nil, a.vaultTopic()),
	}
}

func (a *auditor) replayToken(log *types.Log) {
	l := a.ledgers[log.Address]
	if l != nil && a.collect(l, log) == nil {
		return
	}
	transfer, err := chain.ERC20().UnpackTransferEvent(log)
	if l == nil || err != nil || transfer.Value == nil {
		a.hole(a.at, "the node shows a log of %s that this audit does not know", log.Address)
		return
	}
	if transfer.To == a.vault.Address {
		l.received.Add(&l.received, transfer.Value)
	}
	if transfer.From == a.vault.Address {
		l.sent.Add(&l.sent, transfer.Value)
		l.moved.add(transfer.To, transfer.Value)
	}
}

func (l *ledger) spend(to common.Address, amount *big.Int) {
	l.spent.Add(&l.spent, amount)
	l.owed.add(to, amount)
}

func (a *auditor) withdraw(event *bindings.VaultWithdrawn) {
	what := fmt.Sprintf("%s base units of %s, which no session spends,", event.Amount, event.Asset)
	if l := a.ledgers[event.Asset]; l != nil {
		l.withdrawn.Add(&l.withdrawn, event.Amount)
		l.owed.add(event.To, event.Amount)
		what = l.format(event.Amount)
	}
	a.note("owner", a.at, "the owner withdrew %s to %s", what, event.To)
}

// matchTransfers checks that a transaction took from the vault what the vault's events say, and for whom.
// It does not ask that each got the whole amount, since a token may take a fee out of it.
func (a *auditor) matchTransfers(l *ledger) {
	defer clear(l.owed)
	defer clear(l.moved)
	if l.Address == nobody {
		return
	}
	switch owed, moved := l.owed.sum(), l.moved.sum(); moved.Cmp(owed) {
	case 1:
		a.conflict("balance", a.at, "%s left the vault, and its events account for %s", l.format(moved), l.format(owed))
	case -1:
		a.unseen("balance", a.at, "the vault's events say that %s left it, and the token's logs show %s", l.format(owed), l.format(moved))
		l.unlogged.Add(&l.unlogged, owed.Sub(owed, moved))
	default:
		for to, amount := range l.owed {
			if l.moved[to] == nil {
				a.conflict("balance", a.at, "the %s for %s went to someone else", l.format(amount), to)
			}
		}
	}
}

// reconcile checks that the balance is what came in, less what went out.
func (a *auditor) reconcile(ctx context.Context, l *ledger) {
	if l.Address == nobody {
		a.unseen("balance", place{}, "deposits of ETH leave no log, so the balance of %s was not reconciled", l.format(l.balance))
		return
	}
	surplus := func() *big.Int {
		sum := new(big.Int).Add(l.balance, &l.sent)
		return sum.Add(sum, &l.unlogged).Sub(sum, &l.received)
	}
	if surplus().Sign() > 0 {
		l.received.Add(&l.received, a.receivedBeforeBirth(ctx, l))
	}
	switch extra := surplus(); extra.Sign() {
	case 1:
		a.unseen("balance", place{}, "the vault holds %s more than the token's logs explain: it was sent before block %d, or no log shows it", l.format(extra), a.vault.Birth)
	case -1:
		a.conflict("balance", place{}, "the vault holds %s less than the token's logs add up to", l.format(extra.Neg(extra)))
	}
}

// receivedBeforeBirth asks once: under a cap on ranges, reading the whole chain could take days.
func (a *auditor) receivedBeforeBirth(ctx context.Context, l *ledger) *big.Int {
	early := tally{}
	logs, _ := a.vault.FilterLogs(ctx, ethereum.FilterQuery{ // what is refused stays a surplus, which is reported
		ToBlock:   new(big.Int).SetUint64(max(1, a.vault.Birth) - 1),
		Addresses: []common.Address{l.Address}, Topics: [][]common.Hash{transferTopic, nil, a.vaultTopic()},
	})
	for i := range logs {
		if transfer, err := chain.ERC20().UnpackTransferEvent(&logs[i]); err == nil && transfer.Value != nil {
			early.add(transfer.To, transfer.Value)
		}
	}
	return early.sum()
}

func (l *ledger) format(units *big.Int) string {
	return string(protocol.FormatUnits(units, l.Decimals)) + " " + l.Symbol
}

func (l *ledger) summarize() {
	l.Spent, l.Withdrawn = protocol.FormatUnits(&l.spent, l.Decimals), protocol.FormatUnits(&l.withdrawn, l.Decimals)
	if l.Address != nobody {
		l.Received = protocol.FormatUnits(&l.received, l.Decimals)
	}
	if l.balance != nil {
		l.Balance = protocol.FormatUnits(l.balance, l.Decimals)
	}
}

// executorOf is the address of the ERC-1167 clone that makes a session's calls.
func executorOf(vault common.Address, intentHash common.Hash) common.Address {
	implementation := crypto.CreateAddress(vault, 1)
	clone := common.FromHex(fmt.Sprintf("3d602d80600a3d3981f3363d3d373d3d3d363d73%x5af43d82803e903d91602b57fd5bf3", implementation[:]))
	return crypto.CreateAddress2(vault, intentHash, crypto.Keccak256(clone))
}
