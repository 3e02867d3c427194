package relayer

import (
	"context"
	"math/big"
	"time"
)

const (
	// balancePause is how often a relayer with too little ETH looks at its balance.
	balancePause = 2 * time.Second
	// shortageLife is when it tries again with no more ETH, since fees may have fallen.
	shortageLife = 30 * time.Second
)

// shortage is a transaction's cost that the account could not meet.
type shortage struct {
	cost           *big.Int
	nextLook, ends time.Time
}

func (r *Relayer) noteShortage(cost *big.Int) {
	now := r.config.Now()
	r.shortage.Store(&shortage{cost: cost, nextLook: now.Add(balancePause), ends: now.Add(shortageLife)})
}

// isShort reports whether the last shortage lasts. While it does, the node is asked for nothing but the balance.
func (r *Relayer) isShort(ctx context.Context) bool {
	last, now := r.shortage.Load(), r.config.Now()
	if last == nil || !now.Before(last.ends) {
		return false
	}
	if now.Before(last.nextLook) {
		return true
	}
	if balance, err := r.node.BalanceAt(ctx, r.signer.Address(), nil); err == nil && balance.Cmp(last.cost) >= 0 {
		r.shortage.CompareAndSwap(last, nil)
		return false
	}
	r.shortage.CompareAndSwap(last, &shortage{cost: last.cost, nextLook: now.Add(balancePause), ends: last.ends})
	return true
}
