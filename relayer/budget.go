package relayer

import (
	"context"
	"slices"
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

func (b budget) giveBack(session common.Hash, gas uint64) {
	if charged, known := b[session]; known {
		charged.gas -= min(charged.gas, gas)
		b[session] = charged
	}
}

// settleBudget charges the flight for the gas that it used, in place of its limit: that is far above
// its need, since it must hold each action's signed gas. With no receipt to be had, the charge stands.
func (r *Relayer) settleBudget(ctx context.Context) {
	f := r.flight
	for _, version := range slices.Backward(f.versions) {
		receipt, err := r.vault.TransactionReceipt(ctx, version)
		if err != nil {
			continue
		}
		if f.isCharged() {
			r.budget.giveBack(f.session, f.tx.Gas-min(f.tx.Gas, receipt.GasUsed))
		} else {
			r.budget.charge(f.session, receipt.GasUsed, time.Now())
		}
		return
	}
}
