package relayer

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// budget counts the gas of each session over a day that starts with its first transaction,
// so that an agent cannot drain the relayer with payments of dust.
type budget map[common.Hash]usage

type usage struct {
	gas  uint64
	ends time.Time
}

func (b budget) used(session common.Hash, now time.Time) uint64 {
	if now.After(b[session].ends) {
		delete(b, session)
	}
	return b[session].gas
}

func (b budget) charge(session common.Hash, gas uint64, now time.Time) {
	if b.used(session, now) == 0 {
		b[session] = usage{ends: now.Add(24 * time.Hour)}
	}
	b[session] = usage{gas: b[session].gas + gas, ends: b[session].ends}
}

// settleBudget gives back what the flight was charged and did not use: a transaction's limit
// is far above its need, since it must hold each action's signed gas.
func (r *Relayer) settleBudget(ctx context.Context) {
	receipt, err := r.vault.TransactionReceipt(ctx, r.flight.sent)
	if charged, known := r.budget[r.flight.session]; err == nil && known && receipt.GasUsed < r.flight.tx.Gas {
		charged.gas -= min(charged.gas, r.flight.tx.Gas-receipt.GasUsed)
		r.budget[r.flight.session] = charged
	}
}
