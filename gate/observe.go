package gate

import (
	"context"
	"net/http"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// The gate remembers this many of the tool results that each agent was given, each up to this size.
const (
	keptObservations    = 16
	MaxObservationBytes = 128 << 10
)

func (b *books) observe(ctx context.Context, agent string, observation protocol.Observation) error {
	return b.AddObservation(ctx, agent, observation, keptObservations)
}

// ReportResult takes what a tool call that the gate allowed gave back. The Judge reads it with that
// agent's next requests, whether or not the agent sends it along. Each call has one result, so
// old results can be pushed out only by making new calls.
func (g *Gate) ReportResult(ctx context.Context, caller *store.Token, id, result string) error {
	if _, err := g.visibleAction(ctx, caller, id); err != nil {
		return err
	}
	if caller.Role != api.Agent {
		return api.Errorf(http.StatusForbidden, "only the agent's token can report a tool's result")
	}
	if len(result) > MaxObservationBytes {
		return api.Invalidf("result", "has %d bytes; at most %d are allowed", len(result), MaxObservationBytes)
	}
	return g.write(ctx, func(b *books) error {
		action, err := b.Action(ctx, id)
		if err != nil {
			return err
		}
		if action.State != api.Done || action.Reported {
			return api.Errorf(http.StatusConflict, "a result is reported once, for a tool call that is done")
		}
		action.Reported = true
		if err := b.save(ctx, action); err != nil {
			return err
		}
		return b.observe(ctx, action.Agent, protocol.Observation{Tool: action.Record.Tool, Result: result})
	})
}
