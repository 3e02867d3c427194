package simulation

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// memory is a books.Store that is fast enough for a hundred thousand schedules. A stored record never changes,
// so a transaction, like a backup, is a copy of the lists. TestSchedulesOnSQLite holds it to the real store.
type memory struct {
	books.Tx // what the schedules never use

	revision    int64
	view        books.View
	usage       books.Usage
	strays      books.Strays
	blocks      map[common.Address]books.Block
	driver      string
	driverUntil time.Time
	sessions    []*books.Session
	actions     []*action.Action
	batches     []*books.Batch
	proofs      []*books.Proof // of the batch at the same index
	settlements []*action.Settlement
}

func (m *memory) copy() database {
	c := *m
	c.sessions, c.actions, c.batches = slices.Clone(m.sessions), slices.Clone(m.actions), slices.Clone(m.batches)
	c.proofs, c.settlements = slices.Clone(m.proofs), slices.Clone(m.settlements)
	return &c
}

func (m *memory) Write(_ context.Context, change func(books.Tx) error) error {
	tx := m.copy().(*memory)
	err := change(tx)
	if err == nil {
		*m = *tx
	}
	return err
}

func (m *memory) all() []*action.Action { return m.actions }

// where returns copies of the rows that match.
//
//nolint:unparam // the error is the store's, so that each of its methods is one line
func where[T any](rows []*T, matches func(*T) bool) (found []*T, _ error) {
	for _, row := range rows {
		if matches(row) {
			found = append(found, new(*row))
		}
	}
	return found, nil
}

//nolint:unparam // as for where
func one[T any](rows []*T, matches func(*T) bool) (*T, error) {
	if i := slices.IndexFunc(rows, matches); i >= 0 {
		return new(*rows[i]), nil
	}
	return nil, nil
}

// put stores a copy of a row, in the place of the one that matches.
func put[T any](rows *[]*T, row *T, matches func(*T) bool) error {
	if i := slices.IndexFunc(*rows, matches); i >= 0 {
		(*rows)[i] = new(*row)
	} else {
		*rows = append(*rows, new(*row))
	}
	return nil
}

type ctx = context.Context

func (m *memory) View(ctx) (*books.View, error)       { return new(m.view), nil }
func (m *memory) Strays(ctx) (books.Strays, error)    { return slices.Clone(m.strays), nil }
func (m *memory) SaveView(_ ctx, v *books.View) error { m.view = *v; return nil }

func (m *memory) SaveStrays(_ ctx, s books.Strays) error { m.strays = s; return nil }
func (m *memory) SaveUsage(_ ctx, u *books.Usage) error  { m.usage = *u; return nil }

func (m *memory) Usage(ctx) (*books.Usage, error) {
	u := m.usage
	return &books.Usage{Reserved: maps.Clone(u.Reserved), Promised: maps.Clone(u.Promised), Backlog: maps.Clone(u.Backlog), StoredUntil: maps.Clone(u.StoredUntil)}, nil
}

func (m *memory) Block(_ ctx, address common.Address) (books.Block, error) {
	return m.blocks[address], nil
}

func (m *memory) SaveBlock(_ ctx, address common.Address, block books.Block) error {
	blocks := map[common.Address]books.Block{}
	maps.Copy(blocks, m.blocks)
	blocks[address], m.blocks = block, blocks
	return nil
}

func (m *memory) LeaseDriver(_ ctx, process string, now, until time.Time) (bool, error) {
	if m.driver != process && !m.driverUntil.Before(now) {
		return false, nil
	}
	m.driver, m.driverUntil = process, until
	return true, nil
}

func (m *memory) Intent(ctx, common.Hash) (*protocol.Sealed, error) { return nil, nil }

func (m *memory) Session(_ ctx, hash common.Hash) (*books.Session, error) {
	return one(m.sessions, func(s *books.Session) bool { return s.IntentHash == hash })
}

func (m *memory) LiveSessions(ctx) ([]*books.Session, error) {
	return where(m.sessions, func(s *books.Session) bool { return !s.Ended })
}

func (m *memory) AddSession(c ctx, s *books.Session) error { return m.SaveSession(c, s) }

func (m *memory) SaveSession(_ ctx, s *books.Session) error {
	return put(&m.sessions, s, func(old *books.Session) bool { return old.IntentHash == s.IntentHash })
}

func (m *memory) AddToken(ctx, *books.Token) error { return nil }

func (m *memory) AddConversation(ctx, string, *protocol.Conversation) (int, error) { return 0, nil }

func (m *memory) SaveAction(_ ctx, a *action.Action, changes []action.Change) error {
	m.revision += int64(len(changes))
	a.Revision, a.Position = m.revision, cmp.Or(a.Position, m.revision)
	return put(&m.actions, a, func(old *action.Action) bool {
		if old.ID == a.ID && old.State != changes[0].From {
			panic("an action was saved from a copy that is out of date")
		}
		return old.ID == a.ID
	})
}

func (m *memory) Action(_ ctx, id string) (*action.Action, error) {
	return one(m.actions, func(a *action.Action) bool { return a.ID == id })
}

func (m *memory) ActionsByHash(_ ctx, hash common.Hash) ([]*action.Action, error) {
	return where(m.actions, func(a *action.Action) bool { return a.ActionHash == hash })
}

func (m *memory) ActionsByReference(_ ctx, key action.Reference, target common.Address) ([]*action.Action, error) {
	return where(m.actions, func(a *action.Action) bool { return a.References[0] == key && a.Action.Target == target })
}

// Each invoice has its own payee, so no two are alike.
func (m *memory) ActionsLike(_ ctx, like *action.Action) ([]*action.Action, error) {
	return where(m.actions, func(a *action.Action) bool { return a.Action.Target == like.Action.Target })
}

func (m *memory) ActionsIn(_ ctx, state action.State, session common.Hash, limit int) ([]*action.Action, error) {
	found, err := where(m.actions, func(a *action.Action) bool { return a.State == state && a.IntentHash() == session })
	return found[:min(len(found), limit)], err
}

func (m *memory) PendingTo(_ ctx, target common.Address) ([]*action.Action, error) {
	return where(m.actions, func(a *action.Action) bool { return a.State.IsPending() && a.Action.Target == target })
}

func (m *memory) Workloads(ctx) (loads []books.Workload, _ error) {
	for _, a := range m.actions {
		if !a.State.IsPending() {
			continue
		}
		i := slices.IndexFunc(loads, func(load books.Workload) bool { return load.State == a.State && load.Session == a.IntentHash() })
		if i < 0 {
			i, loads = len(loads), append(loads, books.Workload{Session: a.IntentHash(), State: a.State, Deadline: a.Action.Deadline})
		}
		loads[i].Count, loads[i].Deadline = loads[i].Count+1, min(loads[i].Deadline, a.Action.Deadline)
	}
	return loads, nil
}

func (m *memory) SaveBatch(_ ctx, b *books.Batch) error {
	if b.Position == 0 {
		m.revision++
		b.Position = m.revision
	}
	return put(&m.batches, b, func(old *books.Batch) bool { return old.ID == b.ID })
}

func (m *memory) Batch(_ ctx, id common.Hash) (*books.Batch, error) {
	return one(m.batches, func(b *books.Batch) bool { return b.ID == id })
}

// proofIndex is past the end for the batch that is about to be saved.
func (m *memory) proofIndex(id common.Hash) int {
	if i := slices.IndexFunc(m.batches, func(b *books.Batch) bool { return b.ID == id }); i >= 0 {
		return i
	}
	return len(m.batches)
}

func (m *memory) SaveProof(_ ctx, id common.Hash, proof *books.Proof) error {
	if i := m.proofIndex(id); i < len(m.proofs) {
		m.proofs[i] = new(*proof)
	} else {
		m.proofs = append(m.proofs, new(*proof))
	}
	return nil
}

func (m *memory) Proof(_ ctx, id common.Hash) (*books.Proof, error) {
	return new(*m.proofs[m.proofIndex(id)]), nil
}

func (m *memory) MovingBatches(ctx) ([]*books.Batch, error) {
	return where(m.batches, func(b *books.Batch) bool { return b.State == action.Batched || b.State == action.Sent })
}

func (m *memory) BatchesAt(_ ctx, session common.Hash, nonce protocol.Nonce) ([]*books.Batch, error) {
	return where(m.batches, func(b *books.Batch) bool { return b.State != "" && b.IntentHash == session && b.Nonce == nonce })
}

func (m *memory) TakenLanes(_ ctx, session common.Hash) (lanes []protocol.Lane, _ error) {
	for _, b := range m.batches {
		if b.State != "" && b.IntentHash == session {
			lanes = append(lanes, b.Nonce.Lane)
		}
	}
	return lanes, nil
}

func (m *memory) NextToProve(_ ctx, now time.Time) (*books.Batch, error) {
	owed, err := where(m.batches, func(b *books.Batch) bool { return !b.Proved && !b.ProveBy.After(now) })
	if len(owed) == 0 {
		return nil, err
	}
	return slices.MinFunc(owed, func(a, b *books.Batch) int { return cmp.Compare(a.Urgency, b.Urgency) }), err
}

func (m *memory) AddSettlement(_ ctx, _ uint64, s *action.Settlement) error {
	m.settlements = append(m.settlements, new(*s))
	return nil
}

func (m *memory) DropSettlements(_ ctx, length uint64) error {
	m.settlements = m.settlements[:length]
	return nil
}

func (m *memory) Settlements(_ ctx, from, to uint64) ([]*action.Settlement, error) {
	length := uint64(len(m.settlements))
	return slices.Clone(m.settlements[min(from, length):min(to, length)]), nil
}

func (m *memory) SettlementsBefore(_ ctx, block uint64) (n uint64, _ error) {
	for n < uint64(len(m.settlements)) && m.settlements[n].Block < block {
		n++
	}
	return n, nil
}

func (m *memory) SettlementAt(_ ctx, session common.Hash, nonce protocol.Nonce) (*action.Settlement, error) {
	return one(m.settlements, func(s *action.Settlement) bool { return s.IntentHash == session && s.Nonce == nonce })
}

func (m *memory) Executed(_ ctx, key action.Reference, target common.Address, _ string) ([]*action.Settlement, error) {
	return where(m.settlements, func(s *action.Settlement) bool { return s.Target == target && s.Reference() == key })
}

func (m *memory) NextSequence(_ ctx, session common.Hash, lane protocol.Lane) (next uint64, _ error) {
	for _, s := range m.settlements {
		if s.IntentHash == session && s.Nonce.Lane == lane {
			next++
		}
	}
	return next, nil
}

// journal is a books.Journal.
type journal struct {
	handovers []*books.Handover
	blocked   map[common.Address]time.Time
	rejected  []common.Address
	clock     func() time.Time
}

func (j *journal) copy() *journal {
	return &journal{slices.Clone(j.handovers), maps.Clone(j.blocked), slices.Clone(j.rejected), j.clock}
}

func (j *journal) Add(h *books.Handover) error {
	return put(&j.handovers, h, func(old *books.Handover) bool { return old.Batch == h.Batch })
}

func (j *journal) Remove(batch common.Hash) error {
	j.handovers = slices.DeleteFunc(j.handovers, func(h *books.Handover) bool { return h.Batch == batch })
	return nil
}

func (j *journal) Handovers() ([]*books.Handover, error) { return slices.Clone(j.handovers), nil }

func (j *journal) BlockedAt(address common.Address) (time.Time, error) {
	return j.blocked[address], nil
}

func (j *journal) SetBlocked(address common.Address, blocked bool) error {
	if delete(j.blocked, address); blocked {
		j.blocked[address] = j.clock()
	}
	return nil
}

func (j *journal) Reject(a *action.Action) error {
	j.rejected = append(j.rejected, a.Action.Target)
	return nil
}

func (j *journal) WasRejected(a *action.Action) (bool, error) {
	return slices.Contains(j.rejected, a.Action.Target), nil
}

// The simulation buys nothing.
func (j *journal) SetUndelivered(common.Hash, string) error { return errors.ErrUnsupported }
func (j *journal) Undelivered(common.Hash) (string, error)  { return "", errors.ErrUnsupported }
