package relayer

import (
	"maps"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// budget counts the gas of each session over a day that starts with its first transaction,
// so that an agent cannot drain the relayer with payments of dust.
type budget struct {
	mu   sync.Mutex
	days map[common.Hash]usage
}

type usage struct {
	gas  uint64
	ends time.Time
}

func (u usage) at(now time.Time) uint64 {
	if now.After(u.ends) {
		return 0
	}
	return u.gas
}

func (b *budget) used(session common.Hash, now time.Time) uint64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.days[session].at(now)
}

// mostUsed returns the gas of the session that has used most, and forgets the days that are over.
func (b *budget) mostUsed(now time.Time) (most uint64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.days, func(_ common.Hash, day usage) bool { return day.at(now) == 0 })
	for _, day := range b.days {
		most = max(most, day.gas)
	}
	return most
}

func (b *budget) charge(session common.Hash, gas uint64, when time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	day := b.days[session]
	if day.at(when) == 0 {
		day = usage{ends: when.Add(24 * time.Hour)}
	}
	day.gas += gas
	b.days[session] = day
}
