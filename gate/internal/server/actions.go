package server

import (
	"cmp"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/formats"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	pageSize = 100
	// waitPoll is how soon a wait sees a change by another process.
	waitPoll = 200 * time.Millisecond
)

// submit stores a decision before it answers, and then waits as action does.
func (s *Server) submit(r *request) (any, error) {
	p := r.params("wait", "dry_run", "retry", "again")
	wait := p.wait()
	options := api.Options{IdempotencyKey: r.Header.Get("Idempotency-Key"), DryRun: p.flag("dry_run"), Retry: p.flag("retry"), Again: p.flag("again")}
	body, err := r.body()
	if err = cmp.Or(p.err, err); err != nil {
		return nil, err
	}
	call, err := formats.ParseCall(body)
	if err != nil {
		return nil, refusal.Invalid(err)
	}
	start := time.Now()
	read, err := s.Reader.Read(r.Context(), r.caller, call, options)
	if err != nil {
		return nil, err
	}
	outcome, err := s.Desk.Admit(r.Context(), read)
	if err != nil {
		return nil, err
	}
	s.Metrics.DecisionSeconds.Observe(time.Since(start).Seconds())

	a := outcome.Action
	if a.State.Shown().IsMoving() && wait > 0 && !options.DryRun {
		if a, err = s.await(r, a.ID, wait, isAtRest); err != nil {
			return nil, err
		}
	}
	switch {
	case outcome.Repeated:
		a.Message = read.RepeatMessage(a)
	case options.DryRun:
		a.ID, a.Message = "", "Dry run; nothing was done. "+a.Message
	}
	view := s.Presenter.ActionFor(r.caller, a)
	view.Repeated, view.DryRun = outcome.Repeated, options.DryRun
	return view, nil
}

// waiting serves a route that takes ?wait=.
func waiting[T any](handle func(r *request, wait time.Duration) (T, error)) handler {
	return func(r *request) (any, error) {
		p := r.params("wait")
		wait := p.wait()
		if p.err != nil {
			return nil, p.err
		}
		return handle(r, wait)
	}
}

// visible answers alike for an action that does not exist and one that is someone else's.
func (s *Server) visible(r *request, id string) (a *action.Action, err error) {
	if protocol.CheckIdentifier(id) == nil {
		if a, err = s.Store.Action(r.Context(), id); err != nil {
			return nil, err
		}
	}
	if a == nil || !r.caller.MaySee(a.Agent) {
		return nil, refusal.NotFound.Errorf("there is no action %.40q", id)
	}
	return a, nil
}

// await reads an action until it is as wanted, or the wait is over.
func (s *Server) await(r *request, id string, wait time.Duration, wanted func(*action.Action) (bool, error)) (*action.Action, error) {
	changed, stop := s.Keeper.Signals.Watch(id)
	defer stop()
	for end := time.Now().Add(wait); ; {
		a, err := s.visible(r, id)
		if err != nil {
			return nil, err
		}
		if done, err := wanted(a); err != nil || done || !time.Now().Before(end) {
			return a, err
		}
		select {
		case <-changed:
		case <-time.After(min(time.Until(end), waitPoll)):
		case <-s.Closing:
			return a, nil
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
}

// isAtRest reports whether an action has ended or needs a person.
func isAtRest(a *action.Action) (bool, error) { return !a.State.Shown().IsMoving(), nil }

func (s *Server) action(r *request, wait time.Duration) (*api.Action, error) {
	a, err := s.await(r, r.PathValue("id"), wait, isAtRest)
	if err != nil {
		return nil, err
	}
	return s.Presenter.ActionFor(r.caller, a), nil
}

func (s *Server) list(r *request) (any, error) {
	p := r.params("state", "ref", "after")
	state, ref, after := api.State(p.values.Get("state")), p.values.Get("ref"), p.cursor("after")
	if state != "" && !slices.Contains(api.States, state) {
		p.fail("state", "must be one of %v", api.States)
	}
	if err := protocol.CheckLine(ref, api.MaxKeyBytes); err != nil && ref != "" {
		p.fail("ref", "%w", err)
	}
	if p.err != nil {
		return nil, p.err
	}
	actions, err := s.Store.Actions(r.Context(), store.ActionFilter{
		Agent: r.caller.Agent, Delegates: r.caller.Role != api.Agent, State: state, FoldedRef: protocol.FoldName(ref), After: after, Limit: pageSize + 1,
	})
	if err != nil {
		return nil, err
	}
	page := &api.Page{Actions: []api.Action{}, Next: after, More: len(actions) > pageSize}
	for _, a := range actions[:min(len(actions), pageSize)] {
		page.Actions, page.Next = append(page.Actions, *s.Presenter.ActionFor(r.caller, a)), a.Revision
	}
	return page, nil
}

func (s *Server) receipt(r *request, wait time.Duration) (*protocol.Receipt, error) {
	var batch *books.Batch
	a, err := s.await(r, r.PathValue("id"), wait, func(a *action.Action) (_ bool, err error) {
		if batch, err = s.Store.Batch(r.Context(), a.Batch); batch != nil && !batch.Proved && batch.Urgency != books.Awaited {
			err = s.Desk.Hasten(r.Context(), batch.ID)
		}
		return batch != nil && batch.Proved || batch == nil && !a.State.IsPending(), err
	})
	switch {
	case err != nil:
		return nil, err
	case batch == nil && !a.State.IsPending():
		return nil, refusal.NotFound.Errorf("this gate learned of the action from the chain; its proof is in transaction %s", a.Tx)
	case batch == nil || !batch.Proved:
		return nil, refusal.Unavailable.Errorf("the action is not proved yet; ask again, or with ?wait=")
	}
	return s.Presenter.Receipt(r.Context(), a, batch)
}
