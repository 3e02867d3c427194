package settle

import (
	"cmp"
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// origin is what the gate can tell of the session that a settlement came from.
type origin struct {
	asset  common.Address
	known  bool                // the books have the session
	payees *protocol.Directory // nil if they lack its intent
	// otherKey is the key of its owner's session, if no agent of this gate has that.
	otherKey *common.Address
}

// origins holds those of the sessions that the books have, since these never change.
type origins map[common.Hash]*origin

// describe adds to the vault's events what their sessions tell of them.
func (f *Follower) describe(ctx context.Context, events []chain.Settlement) ([]*action.Settlement, error) {
	finder := originFinder{Follower: f, unknown: origins{}}
	settlements := make([]*action.Settlement, len(events))
	for i, event := range events {
		from, err := finder.find(ctx, event.IntentHash)
		if err != nil {
			return nil, err
		}
		s := &action.Settlement{Settlement: event, Asset: &from.asset, SessionUnknown: !from.known, IntentUnknown: from.payees == nil, OtherKey: from.otherKey}
		if from.payees != nil && event.Kind.Spends() {
			s.Payee = protocol.FoldName(from.payees.Name(event.Target))
		}
		settlements[i] = s
	}
	return settlements, nil
}

// originFinder holds what one sync has learned of the sessions that only the chain knows.
type originFinder struct {
	*Follower
	unknown origins
	opened  map[common.Hash]protocol.Terms
}

func (f *originFinder) find(ctx context.Context, intentHash common.Hash) (*origin, error) {
	if found := cmp.Or(f.origins[intentHash], f.unknown[intentHash]); found != nil {
		return found, nil
	}
	session, err := f.keeper.Store.Session(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if session == nil {
		found, err := f.findOnChain(ctx, intentHash)
		f.unknown[intentHash] = found
		return found, err
	}
	found := &origin{asset: session.Terms.Asset, known: true}
	if session.Terms.IsDelegate() {
		root, err := f.find(ctx, session.Root())
		if err != nil {
			return nil, err
		}
		found.payees = root.payees
	} else if sealed, err := f.keeper.Store.Intent(ctx, intentHash); err != nil {
		return nil, err
	} else if sealed != nil {
		found.payees = sealed.Intent.Directory()
	}
	f.origins[intentHash] = found
	return found, nil
}

func (f *originFinder) findOnChain(ctx context.Context, intentHash common.Hash) (*origin, error) {
	if f.opened == nil {
		openings, err := f.chain.Openings(ctx)
		if err != nil {
			return nil, err
		}
		f.opened = map[common.Hash]protocol.Terms{}
		for _, opening := range openings {
			f.opened[opening.IntentHash] = opening.Terms
		}
	}
	terms, shown := f.opened[intentHash]
	if !shown {
		return nil, fmt.Errorf("the node's logs show actions of session %s, and not its opening", intentHash)
	}
	if terms.IsDelegate() {
		parent, err := f.find(ctx, terms.Parent)
		if err != nil {
			return nil, err
		}
		return &origin{asset: terms.Asset, payees: parent.payees, otherKey: parent.otherKey}, nil
	}
	found := &origin{asset: terms.Asset}
	ours, err := f.isOurKey(ctx, terms.SessionKey)
	if !ours {
		found.otherKey = &terms.SessionKey
	}
	return found, err
}

// isOurKey reports whether the secret gives this session key to an agent that the books know.
func (f *Follower) isOurKey(ctx context.Context, key common.Address) (bool, error) {
	sessions, err := f.keeper.Store.AllSessions(ctx)
	labels := map[secret.KeyLabel]bool{secret.AgentKey(secret.DefaultAgent): true}
	for _, session := range sessions {
		labels[secret.AgentKey(action.Family(session.Agent))] = true
	}
	for label := range labels {
		if f.keeper.Secret.KeyOf(label, key) != nil {
			return true, err
		}
	}
	return false, err
}
