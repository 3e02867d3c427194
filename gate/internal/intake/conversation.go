package intake

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// readConversation gathers what the Judge reads. What the gate itself has shown the agent is judged too, whether or not
// the agent admits to it; and so is what its ancestors were shown, or delegating would wash an injection out.
func (r *Reader) readConversation(ctx context.Context, request *Request, session *books.Session, call *api.Request) error {
	store, a := r.Keeper.Store, &request.Action
	seen, err := store.Observations(ctx, a.Agent)
	if err != nil {
		return err
	}
	own := withResults(call.Context, resultsOf(seen))
	inherited, err := inheritedResults(ctx, store, session)
	if err != nil {
		return err
	}
	request.Conversation = protocol.Conversation{Task: call.Task, Context: withResults(own, inherited)}
	a.Inherited = len(request.Conversation.Context) - len(own)
	a.Record.Conversation, a.Record.Evidence = request.Conversation.Digest(), evidenceIn(seen, request.Now)
	return nil
}

// inheritedResults returns what a delegate's parent had read when it delegated, and what its ancestors have read lately.
func inheritedResults(ctx context.Context, store books.Reader, session *books.Session) ([]protocol.Observation, error) {
	if !session.Terms.IsDelegate() {
		return nil, nil
	}
	atDelegation, err := store.Conversation(ctx, session.Delegation)
	if err != nil {
		return nil, err
	}
	ancestors, err := books.LoadLineage(ctx, store, session.Terms.Parent)
	results := atDelegation.Context
	for _, ancestor := range ancestors {
		seen, err := store.Observations(ctx, ancestor.Agent)
		if err != nil {
			return nil, err
		}
		results = append(results, resultsOf(seen)...)
	}
	return results, err
}

func resultsOf(seen []*books.Seen) (results []protocol.Observation) {
	for _, result := range seen {
		results = append(results, result.Observation)
	}
	return results
}

// withResults adds to a context the results that it lacks.
func withResults(given, more []protocol.Observation) []protocol.Observation {
	if len(more) == 0 {
		return given
	}
	has := map[protocol.Observation]bool{}
	for _, result := range given {
		has[result] = true
	}
	given = slices.Clip(given)
	for _, result := range more {
		if !has[result] {
			has[result], given = true, append(given, result)
		}
	}
	return given
}

func evidenceIn(seen []*books.Seen, now protocol.Time) (evidence []protocol.Evidence) {
	for _, result := range seen {
		if result.Command != "" && result.At <= now && now <= result.At.Add(protocol.MaxEvidenceAge) {
			evidence = append(evidence, protocol.Evidence{Command: result.Command, Age: uint32(now - result.At), Output: sha256.Sum256([]byte(result.Result))})
		}
	}
	return evidence
}
