package simulation

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// faults are what may go wrong in a schedule, besides crashes, lost replies and restores.
type faults struct {
	reorgs, lag bool
	// owner lets the owner block payees, pause the vault and revoke a session.
	owner bool
	// copies lets a restore lose the journal too, and starts a second gate on a copy of the home.
	// The gate does not promise to be right when that meets a reorg.
	copies bool
	// oneLane keeps all payments in one session's main lane.
	oneLane bool
}

// mends are the checks that a schedule can go without, to show that the simulation would notice.
type mends struct{ secondCheck, journal, pinnedNonce bool }

// world is one schedule.
type world struct {
	ctx     ctx
	random  *rand.Rand
	faults  faults
	without mends

	invoices, batchSize int
	now                 time.Time
	chain               *ledger
	homes               []*home
	backups             []database
	calm                bool // no more faults
	violation           error
	trace               []string
}

func (w *world) clock() time.Time {
	w.now = w.now.Add(time.Millisecond)
	return w.now
}

func (w *world) oneIn(n int) bool { return w.random.IntN(n) == 0 }

func pickFrom[T any](w *world, items []T) T { return items[w.random.IntN(len(items))] }

var errPaidTwice = errors.New("paid twice")

func (w *world) fail(format string, args ...any) {
	if w.violation == nil {
		w.violation = fmt.Errorf(format, args...)
	}
}

type crash struct{}

// strike may kill the process, or lose a reply.
func (w *world) strike(lost error) error {
	switch {
	case w.calm:
	case w.oneIn(150):
		panic(crash{})
	case w.oneIn(60):
		return lost
	}
	return nil
}

// interrupt is strike for a call to the chain, which may also move on meanwhile.
func (w *world) interrupt() error {
	switch {
	case w.calm:
	case w.oneIn(25):
		w.mine()
	case w.faults.reorgs && w.oneIn(100):
		w.reorg()
	}
	return w.strike(errNoReply)
}

func (w *world) mine() *block {
	b := w.chain.mine(protocol.Time(w.now.Unix()), func(candidates []*transaction) *transaction {
		if !w.calm && w.oneIn(3) {
			return nil
		}
		return pickFrom(w, candidates)
	})
	if len(b.events) > 0 {
		paid := map[common.Address]bool{}
		w.chain.executed(func(s *chain.Settlement) {
			if paid[s.Target] {
				w.fail("invoice %d is %w", s.Target[1], errPaidTwice)
			}
			paid[s.Target] = true
		})
	}
	return b
}

// reorg replaces blocks that are not final with a longer branch.
func (w *world) reorg() {
	undone := 1 + w.random.IntN(w.chain.depth)
	w.chain.blocks = slices.Clone(w.chain.blocks[:len(w.chain.blocks)-undone])
	for range undone + 1 {
		w.mine()
	}
}

// run lets a gate do something, after starting it if it is down. It reports an error that no fault explains.
func (w *world) run(h *home, do func(*process) error) {
	defer func() {
		if cause := recover(); cause == (crash{}) {
			h.process = nil
		} else if cause != nil {
			w.fail("panic: %v", cause)
		}
	}()
	if h.process == nil && w.start(h) != nil {
		return
	}
	err := do(h.process)
	if err != nil && strings.Contains(err.Error(), "an action that is") || w.calm && err != nil && !refusal.Unavailable.Is(err) {
		w.fail("the gate failed: %w", err)
	}
}

func (w *world) drive(h *home) {
	w.run(h, func(p *process) error {
		_, err := p.driver.Step(w.ctx, 0)
		return err
	})
}

func (w *world) prove(h *home) (proved bool) {
	w.run(h, func(p *process) (err error) {
		proved, err = p.prover.Step(w.ctx)
		return err
	})
	return proved
}

func (w *world) request(h *home) {
	session, asks := sessions[0], false
	if !w.faults.oneLane {
		session, asks = pickFrom(w, sessions), w.oneIn(4)
	}
	w.run(h, func(*process) error {
		err := w.ask(h, w.random.IntN(w.invoices), session, asks, api.Options{Retry: w.oneIn(4), Again: w.oneIn(2)})
		return err
	})
}

// answer approves or rejects what waits.
func (w *world) answer(h *home) {
	for _, a := range slices.Clone(h.database.all()) {
		if a.State != action.Waiting {
			continue
		}
		w.run(h, func(p *process) (err error) {
			if !w.calm && w.oneIn(4) {
				err = p.approvals.Answer(w.ctx, a, &api.Consent{Reject: true})
			} else {
				err = p.approvals.Approve(w.ctx, a.ID, []byte{1})
			}
			if refusal.Conflict.Is(err) {
				return nil
			}
			return err
		})
	}
}

func (w *world) setBlocked(h *home, invoice int, blocked bool) {
	w.run(h, func(p *process) error {
		_, err := p.desk.SetBlocked(w.ctx, payee(invoice), blocked)
		return err
	})
}

func (w *world) newJournal() *journal {
	return &journal{blocked: map[common.Address]time.Time{}, clock: w.clock}
}

func (w *world) restore(h *home) {
	h.database, h.process, h.acknowledged = pickFrom(w, w.backups).copy(), nil, nil
	if w.without.journal || w.faults.copies && w.oneIn(2) {
		h.journal = w.newJournal()
	}
}

// lag freezes a node, up to a few blocks back, or lets it catch up.
func (w *world) lag(h *home) {
	if h.node.frozen != nil {
		h.node.frozen = nil
	} else {
		h.node.frozen = w.chain.blocks[:len(w.chain.blocks)-w.random.IntN(4)]
	}
}

type event struct {
	name   string
	weight int
	do     func(*home)
}

func when(possible bool, weight int) int {
	if possible {
		return weight
	}
	return 0
}

func (w *world) events() []event {
	f := w.faults
	return []event{
		{"request", 20, w.request},
		{"drive", 34, w.drive},
		{"prove", 18, func(h *home) { w.prove(h) }},
		{"answer", when(!f.oneLane, 6), w.answer},
		{"block", 10, func(*home) { w.mine() }},
		{"crash", 2, func(h *home) { h.process = nil }},
		{"back up", 3, func(h *home) { w.backups = append(w.backups, h.database.copy()) }},
		{"restore", 4, w.restore},
		{"drop a transaction", 1, func(*home) {
			w.chain.pool = slices.DeleteFunc(w.chain.pool, func(*transaction) bool { return w.oneIn(2) })
		}},
		{"wait long", 1, func(*home) { w.now = w.now.Add(time.Duration(w.random.IntN(12)) * time.Minute) }},
		{"reorg", when(f.reorgs, 4), func(*home) { w.reorg() }},
		{"lag", when(f.lag, 4), w.lag},
		{"block a payee", when(f.owner, 3), func(h *home) { w.setBlocked(h, w.random.IntN(w.invoices), !w.oneIn(3)) }},
		{"pause or revoke", when(f.owner, 1), func(*home) {
			if b := w.mine(); w.oneIn(4) {
				b.revoked = sessions[1].IntentHash
			} else {
				b.paused = !b.paused && w.oneIn(2)
			}
		}},
		{"copy the home", when(f.copies, 2), func(h *home) {
			w.homes = append(w.homes[:1], &home{database: h.database.copy(), journal: h.journal.copy(), node: &node{world: w}})
		}},
	}
}

// play runs one schedule on an empty database, and returns the first thing that went wrong.
func play(c ctx, seed uint64, f faults, without mends, empty database) error {
	w := &world{ctx: c, random: rand.New(rand.NewPCG(seed, 0)), faults: f, without: without, now: time.Unix(1.9e9, 0), calm: true}
	w.invoices, w.batchSize = 2+w.random.IntN(5), 1+w.random.IntN(3)
	w.chain = &ledger{depth: w.random.IntN(4) + when(f.reorgs, 1)}
	w.chain.blocks = []*block{{Block: chain.Block{Hash: w.chain.newHash(), Time: hexutil.Uint64(w.now.Unix())}, next: map[laneOf]uint64{}}}
	for range 8 {
		w.mine()
	}
	err := empty.Write(c, func(tx books.Tx) error {
		return errors.Join(tx.AddSession(c, sessions[0]), tx.AddSession(c, sessions[1]), tx.AddToken(c, &books.Token{}))
	})
	if err != nil {
		return err
	}
	w.homes, w.backups = []*home{{database: empty, journal: w.newJournal(), node: &node{world: w}}}, []database{empty.copy()}

	var lots []event
	for _, e := range w.events() {
		lots = append(lots, slices.Repeat([]event{e}, e.weight)...)
	}
	w.calm = false
	for steps := 40 + w.random.IntN(100); steps > 0 && w.violation == nil; steps-- {
		e, h := pickFrom(w, lots), pickFrom(w, w.homes)
		w.now, w.trace = w.now.Add(time.Duration(w.random.IntN(4000))*time.Millisecond), append(w.trace, e.name)
		e.do(h)
	}
	w.finish()
	if w.violation != nil {
		return fmt.Errorf("seed %d with %+v: %w, after: %s", seed, f, w.violation, strings.Join(w.trace, ", "))
	}
	return nil
}

// finish stops the faults and the second gate, and has an agent ask until each invoice is settled.
func (w *world) finish() {
	h := w.homes[0]
	w.calm, h.node.frozen = true, nil
	w.mine().paused = false
	for invoice := range when(w.faults.owner, w.invoices) {
		w.setBlocked(h, invoice, false)
	}
	const rounds = 150 // of a minute, so that they outlast an unanswered request
	for round := 0; w.violation == nil; round++ {
		if round == rounds {
			w.fail("not every action has ended, or not every invoice is paid: %s", describe(h.database.all()))
		}
		w.drive(h)
		if w.insist(h) {
			w.check(h)
			return
		}
		w.answer(h)
		for range 2 {
			w.drive(h)
			for w.prove(h) {
				continue
			}
		}
		w.mine()
		w.now = w.now.Add(time.Minute)
	}
}

// insist asks for each invoice that has no action under way or settled, and reports whether all is done.
func (w *world) insist(h *home) (done bool) {
	done = true
	actions := h.database.all()
	for invoice := range w.invoices {
		if !slices.ContainsFunc(actions, func(a *action.Action) bool { return a.Action.Target == payee(invoice) && !a.State.IsFruitless() }) {
			done = false
			w.run(h, func(*process) error {
				err := w.ask(h, invoice, sessions[0], false, api.Options{Retry: true})
				return err
			})
		}
	}
	return done && !slices.ContainsFunc(actions, func(a *action.Action) bool { return !a.State.Shown().IsFinal() })
}

// check holds the books against the chain, once every transaction that anyone still has could land.
func (w *world) check(h *home) {
	for range 2 + w.chain.depth {
		w.mine()
	}
	w.now = w.now.Add(time.Minute) // past the lease of a prover that has died
	for w.drive(h); w.prove(h); {
		continue
	}
	ran := map[common.Hash]bool{}
	w.chain.executed(func(s *chain.Settlement) { ran[s.ActionHash] = true })
	if len(ran) != w.invoices {
		w.fail("the chain has paid %d of %d invoices", len(ran), w.invoices)
	}
	actions, settled := h.database.all(), map[common.Address]bool{}
	for _, a := range actions {
		switch target := a.Action.Target; {
		case a.State == action.Settled && (!ran[a.ActionHash] || settled[target]):
			w.fail("%s is settled, and no payment of its own is on the chain: %s", a.ID, describe(actions))
		case a.State == action.Settled:
			settled[target] = true
		case ran[a.ActionHash] && strings.HasSuffix(a.Message, action.NothingMoved):
			w.fail("%s says that nothing moved, and it was paid: %s", a.ID, describe(actions))
		}
	}
	for _, id := range h.acknowledged {
		if !slices.ContainsFunc(actions, func(a *action.Action) bool { return a.ID == id }) {
			w.fail("%s was acknowledged, and is lost", id)
		}
	}
	usage, usageErr := h.database.Usage(w.ctx)
	view, viewErr := h.database.View(w.ctx)
	switch err := errors.Join(usageErr, viewErr); {
	case err != nil:
		w.fail("reading the books: %w", err)
	case len(usage.Reserved)+len(usage.Promised)+len(usage.Backlog) > 0:
		w.fail("with nothing on its way, the counters are %+v", usage)
	case !w.faults.copies && !w.without.journal && view.Rival != (books.Rival{}):
		w.fail("the gate took its own earlier work for another gate's")
	}
}

func describe(actions []*action.Action) string {
	var lines []string
	for _, a := range actions {
		lines = append(lines, fmt.Sprintf("\n%s %s %s: %s", a.ID, a.Ref, a.State, a.Message))
	}
	return strings.Join(lines, "") + "\n"
}
