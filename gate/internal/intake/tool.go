package intake

import (
	"context"
	"fmt"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

// Runs follows the tool calls that are run beside the agent.
type Runs struct {
	Keeper *books.Keeper
	Tools  Tools
}

// CheckClaim refuses a claim that could never succeed.
func (r *Runs) CheckClaim(caller *books.Token, a *action.Action, request api.ClaimRequest) error {
	if caller.Role != api.Agent || a.Kind() != protocol.KindTool {
		return errNotATool
	}
	if request.AtTerminal && (!caller.Guard || r.Tools.Command(&a.Record) == "") {
		return refusal.Forbidden.Errorf("a yes at a terminal counts only for a shell command, and only from a guard's token; use niyam approve")
	}
	return nil
}

var errNotATool = refusal.Forbidden.Errorf("only an agent's token can do this, and only for a tool call")

// Claim gives the right to run a tool call that has passed CheckClaim and is proved, once ever.
func (r *Runs) Claim(ctx context.Context, id string, request api.ClaimRequest, now protocol.Time) (a *action.Action, err error) {
	err = r.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
		if a, err = l.Action(ctx, id); err != nil {
			return err
		}
		confirmed := request.AtTerminal && a.State == action.Waiting
		if a.Claimed || a.State != action.Done && !confirmed || now > a.Action.Deadline {
			return refusal.Conflict.Errorf("a tool call runs once, after it is allowed and before its deadline; this one cannot run now")
		}
		if err := checkStillPossible(ctx, l, a, now); err != nil {
			return err
		}
		if a.Claimed = true; confirmed {
			return l.Record(ctx, a, fmt.Sprintf("The request to %s was confirmed at the terminal.", a.Summary), action.Permit)
		}
		return l.Note(ctx, a)
	})
	return a, err
}

// Report takes what a tool call gave back. The Judge reads it with that agent's next requests, whether
// or not the agent sends it along. Each call has one result, so old ones can be pushed out only by new calls.
func (r *Runs) Report(ctx context.Context, caller *books.Token, called *action.Action, report api.Report) error {
	if caller.Role != api.Agent || called.Kind() != protocol.KindTool {
		return errNotATool
	}
	if len(report.Result) > api.MaxResultBytes {
		return refusal.Invalidf("result", "has %d bytes; at most %d are allowed", len(report.Result), api.MaxResultBytes)
	}
	return r.Keeper.Write(ctx, func(l *books.Ledger) error {
		a, err := l.Action(ctx, called.ID)
		switch {
		case err != nil:
			return err
		case a.State != action.Done || a.Reported:
			return refusal.Conflict.Errorf("a result is reported once, for a tool call that is done")
		case !caller.Guard && a.TokenDigest != caller.Digest:
			return refusal.Forbidden.Errorf("the result of a call is reported by the token that asked for it")
		}
		seen := books.Seen{Observation: protocol.Observation{Tool: a.Record.Tool, Result: report.Result}}
		if command := r.Tools.Command(&a.Record); command != "" && caller.Guard && report.ExitCode != nil && *report.ExitCode == 0 {
			// Its age counts from when it was asked for, so that it never seems fresher than it is.
			seen.Command, seen.At = command, a.Action.Issued
		}
		a.Reported = true
		if err := l.Note(ctx, a); err != nil {
			return err
		}
		return l.Observe(ctx, a.Agent, seen)
	})
}

// Delivered notes that the reply which an x402 payment bought has arrived.
func (r *Runs) Delivered(ctx context.Context, id string) error {
	return r.Keeper.Write(ctx, func(l *books.Ledger) error {
		a, err := l.Action(ctx, id)
		if err != nil {
			return err
		}
		if _, recorded := a.Transfer(); !recorded {
			return refusal.Conflict.Errorf("this payment has not been made")
		}
		a.Reported = true
		if err := l.Note(ctx, a); err != nil {
			return err
		}
		if latest, err := r.Keeper.Journal.Undelivered(a.Purchase); err != nil || latest != id {
			return err
		}
		return r.Keeper.Journal.SetUndelivered(a.Purchase, "")
	})
}
