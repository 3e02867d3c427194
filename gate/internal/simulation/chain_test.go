package simulation

import (
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

type laneOf struct {
	session common.Hash
	lane    protocol.Lane
}

// block holds the vault's state after it, and that of the one account that pays for gas.
type block struct {
	chain.Block
	events       []chain.Settlement
	accountNonce uint64
	actionCount  uint64
	next         map[laneOf]uint64
	revoked      common.Hash
	paused       bool
}

// runs is the vault's test of a batch.
func (b *block) runs(tx *transaction) bool {
	return !b.paused && b.revoked != tx.session && b.next[laneOf{tx.session, tx.statement.Nonce.Lane}] == tx.statement.Nonce.Sequence
}

type transaction struct {
	hash      common.Hash
	nonce     uint64
	session   common.Hash
	statement *protocol.Statement
}

// ledger is the true chain. Its pool is as unkind as a real network can be: it never forgets
// a transaction for having been replaced or mined, and any with the right nonce may be next.
type ledger struct {
	blocks []*block
	pool   []*transaction
	depth  int // of finality
	hashes uint64
}

func (l *ledger) head() *block { return l.blocks[len(l.blocks)-1] }

func (l *ledger) newHash() (hash common.Hash) {
	l.hashes++
	binary.BigEndian.PutUint64(hash[:], l.hashes)
	return hash
}

// mine adds a block. pick chooses among the transactions that could be next, and may choose none.
func (l *ledger) mine(now protocol.Time, pick func([]*transaction) *transaction) *block {
	parent := l.head()
	b := *parent
	b.Block, b.events = chain.Block{Number: parent.Number + 1, Hash: l.newHash(), Parent: parent.Hash, Time: max(parent.Time, hexutil.Uint64(now))}, nil
	for {
		var candidates []*transaction
		for _, tx := range l.pool {
			if tx.nonce == b.accountNonce {
				candidates = append(candidates, tx)
			}
		}
		if len(candidates) == 0 {
			break
		}
		tx := pick(candidates)
		if tx == nil {
			break
		}
		if b.accountNonce++; b.runs(tx) {
			b.settle(tx)
		}
	}
	l.blocks = append(l.blocks, &b)
	return &b
}

func (b *block) settle(tx *transaction) {
	statement := tx.statement
	b.next = maps.Clone(b.next)
	b.next[laneOf{tx.session, statement.Nonce.Lane}] += uint64(len(statement.Entries))
	for i, hash := range statement.ActionHashes() {
		a := &statement.Entries[i].Action
		event := chain.Settlement{
			IntentHash: tx.session, ActionHash: hash, Nonce: statement.Nonce.Plus(i), Kind: a.Kind, Target: a.Target, Amount: a.Amount, Ref: a.Ref,
			Issued: a.Issued, Deadline: a.Deadline, Consent: a.Consent, Payload: a.Payload, Tx: tx.hash, Block: uint64(b.Number), BlockHash: b.Hash,
		}
		if protocol.Time(b.Time) > a.Deadline {
			event.Outcome = protocol.OutcomeExpired
		}
		b.events, b.actionCount = append(b.events, event), b.actionCount+1
	}
}

// executed visits what the vault has paid.
func (l *ledger) executed(visit func(*chain.Settlement)) {
	for _, b := range l.blocks {
		for i := range b.events {
			if b.events[i].Outcome == protocol.OutcomeExecuted {
				visit(&b.events[i])
			}
		}
	}
}

var errNoReply = errors.New("the node did not answer")

// node is one gate's way to the chain, as settle.Chain. While it lags it shows the chain as it once was.
type node struct {
	world  *world
	frozen []*block
}

func (n *node) blocks() []*block {
	if n.frozen != nil {
		return n.frozen
	}
	return n.world.chain.blocks
}

func (n *node) head() *block { return n.blocks()[len(n.blocks())-1] }

func (n *node) byHash(hash common.Hash) (*block, error) {
	for _, b := range slices.Backward(n.blocks()) {
		if b.Hash == hash {
			return b, nil
		}
	}
	return nil, errors.New("unknown block")
}

func (n *node) Now(ctx) (protocol.Time, error) {
	err := n.world.interrupt()
	return protocol.Time(n.head().Time), err
}

func (n *node) Block(_ ctx, number rpc.BlockNumber) (*chain.Block, error) {
	err := n.world.interrupt()
	if number == rpc.LatestBlockNumber {
		return &n.head().Block, err
	}
	if int(number) >= len(n.blocks()) {
		return nil, errors.New("no such block")
	}
	return &n.blocks()[number].Block, err
}

func (n *node) State(_ ctx, hash common.Hash, sessions []common.Hash, _ ...common.Address) (*chain.State, error) {
	lost := n.world.interrupt()
	b, err := n.byHash(hash)
	if err = errors.Join(lost, err); err != nil {
		return nil, err
	}
	state := &chain.State{Paused: b.paused, ActionCount: b.actionCount, Meters: map[common.Hash]chain.Meter{}}
	for _, session := range sessions {
		if state.Meters[session] = (chain.Meter{Status: chain.Open}); session == b.revoked {
			state.Meters[session] = chain.Meter{Status: chain.Revoked}
		}
	}
	return state, nil
}

func (n *node) Settlements(_ ctx, from, to uint64) (events []chain.Settlement, err error) {
	err = n.world.interrupt()
	for blocks := n.blocks(); from <= to && from < uint64(len(blocks)); from++ {
		events = append(events, blocks[from].events...)
	}
	return events, err
}

func (n *node) Openings(ctx, ...common.Hash) ([]chain.Opening, error) { return nil, nil }

// relay does what relayer.Relay promises, with one transaction in flight.
type relay struct {
	relayer.Relay
	node   *node
	flight *transaction
}

func (r *relay) Account(ctx) (common.Address, error) { return common.Address{1}, nil }

func (r *relay) Submit(_ ctx, batch *protocol.Batch, checked common.Hash) (common.Hash, error) {
	w := r.node.world
	if err := w.interrupt(); err != nil {
		return common.Hash{}, err
	}
	head, statement := r.node.head(), &batch.Statement
	if r.flight == nil || r.flight.nonce != head.accountNonce {
		r.flight = nil
		then, err := r.node.byHash(checked)
		if err == nil && then.accountNonce != head.accountNonce {
			err = relayer.ErrStale
		}
		if err != nil && !w.without.pinnedNonce {
			return common.Hash{}, err
		}
		tx := &transaction{hash: w.chain.newHash(), nonce: head.accountNonce, session: statement.IntentHash(), statement: statement}
		if !head.runs(tx) {
			return common.Hash{}, &relayer.RefusedError{Reason: "the vault refuses the batch"}
		}
		r.flight = tx
	}
	if !slices.Contains(w.chain.pool, r.flight) {
		w.chain.pool = append(w.chain.pool, r.flight)
	}
	if err := w.interrupt(); err != nil {
		return common.Hash{}, err
	}
	if sent := r.flight.statement; sent.Nonce != statement.Nonce || sent.LogBefore != statement.LogBefore || sent.Digest() != statement.Digest() {
		return common.Hash{}, relayer.ErrBusy
	}
	return r.flight.hash, nil
}
