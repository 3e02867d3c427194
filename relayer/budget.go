package relayer

import (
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
