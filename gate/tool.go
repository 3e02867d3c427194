package gate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// The gate remembers an agent's latest tool results, up to this many and this much in all.
const (
	keptResults     = 32
	keptResultBytes = 2 * api.MaxResultBytes
)

// ownTool returns one of the caller's tool calls.
func (g *Gate) ownTool(ctx context.Context, caller *store.Token, id string) (*store.Action, error) {
	action, err := g.visibleAction(ctx, caller, id)
	if err == nil && (caller.Role != api.Agent || action.Action.Kind != protocol.KindTool) {
		err = api.Errorf(http.StatusForbidden, "only an agent's token can do this, and only for a tool call")
	}
	return action, err
}

// Claim hands a tool call to an executor, once ever, with all that it needs to check the call for itself.
func (g *Gate) Claim(ctx context.Context, caller *store.Token, id string, request api.ClaimRequest) (*api.Claim, error) {
	action, err := g.ownTool(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	if request.AtTerminal && (!caller.Executor || action.Record.Tool != protocol.ToolShell) {
		return nil, api.Errorf(http.StatusForbidden, "a yes at a terminal counts only for a shell command, and only from an executor's token; use niyam approve")
	}
	receipt, err := g.Receipt(ctx, caller, id, time.Minute)
	if err != nil {
		return nil, err
	}
	conversation, err := g.DB.Conversation(ctx, id)
	if err != nil {
		return nil, err
	}
	now := g.follower.last.Load().now
	err = g.write(ctx, func(b *books) (err error) {
		if action, err = b.Action(ctx, id); err != nil {
			return err
		}
		confirmed := request.AtTerminal && action.State == api.AwaitingApproval
		if action.Claimed || action.State != api.Done && !confirmed || now > action.Action.Deadline {
			return api.Errorf(http.StatusConflict, "a tool call runs once, after it is allowed and before its deadline; this one cannot run now")
		}
		if err := checkStillPossible(ctx, b, action, now); err != nil {
			return err
		}
		if action.Claimed = true; confirmed {
			return b.move(ctx, action, api.Done, fmt.Sprintf("The request to %s was confirmed at the executor's terminal.", action.Summary))
		}
		return b.save(ctx, action)
	})
	return &api.Claim{Action: *g.viewFor(caller, action), Receipt: *receipt, Record: action.Record, Conversation: *conversation, Consent: action.Signature}, err
}

// Report takes what a tool call gave back. The Judge reads it with that agent's next requests, whether
// or not the agent sends it along. Each call has one result, so old ones can be pushed out only by new calls.
func (g *Gate) Report(ctx context.Context, caller *store.Token, id string, report api.Report) error {
	if _, err := g.ownTool(ctx, caller, id); err != nil {
		return err
	}
	if len(report.Result) > api.MaxResultBytes {
		return api.Invalidf("result", "has %d bytes; at most %d are allowed", len(report.Result), api.MaxResultBytes)
	}
	return g.write(ctx, func(b *books) error {
		action, err := b.Action(ctx, id)
		if err != nil {
			return err
		}
		if action.State != api.Done || action.Reported {
			return api.Errorf(http.StatusConflict, "a result is reported once, for a tool call that is done")
		}
		if !caller.Executor && action.TokenDigest != caller.Digest {
			return api.Errorf(http.StatusForbidden, "the result of a call is reported by the token that asked for it")
		}
		seen := store.Seen{Observation: protocol.Observation{Tool: action.Record.Tool, Result: report.Result}}
		if caller.Executor && action.Record.Tool == protocol.ToolShell && report.ExitCode != nil && *report.ExitCode == 0 {
			// Its age counts from when it was asked for, so that it never seems fresher than it is.
			seen.At = action.Action.Issued
			if seen.Command, err = shellCommand([]byte(action.Record.Arguments)); err != nil {
				return err
			}
		}
		action.Reported = true
		if err := b.save(ctx, action); err != nil {
			return err
		}
		return b.observe(ctx, action.Agent, seen)
	})
}

func (b *books) observe(ctx context.Context, agent string, seen store.Seen) error {
	return b.AddObservation(ctx, agent, seen, keptResults, keptResultBytes)
}

// withSeen adds to the context that an agent gave the results that it left out.
func withSeen(given []protocol.Observation, seen []*store.Seen) []protocol.Observation {
	for _, result := range seen {
		if !slices.Contains(given, result.Observation) {
			given = append(slices.Clip(given), result.Observation)
		}
	}
	return given
}

func evidenceIn(seen []*store.Seen, now protocol.Time) (evidence []protocol.Evidence) {
	for _, result := range seen {
		if result.Command != "" && result.At <= now && now <= result.At.Add(protocol.MaxEvidenceAge) {
			evidence = append(evidence, protocol.Evidence{Command: result.Command, Age: uint32(now - result.At), Output: sha256.Sum256([]byte(result.Result))})
		}
	}
	return evidence
}
