package mcp

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/protocol"
)

// rulebook is the rules of the token's session. They come from the intent that the guard is pinned to.
type rulebook struct {
	session common.Hash
	scope   *protocol.Scope
	held    []string // a delegate holds only some of its owner's rules
}

func readRulebook(ctx context.Context, g *guard.Guard) (*rulebook, error) {
	session, err := g.Gate.Session(ctx)
	if err != nil {
		return nil, err
	}
	owners := session.IntentHash
	if len(session.Ancestors) > 0 {
		owners = session.Ancestors[len(session.Ancestors)-1]
	}
	pinned, err := g.Session(ctx, owners)
	if err != nil {
		return nil, err
	}
	return &rulebook{session: session.IntentHash, scope: &pinned.Scope, held: session.Rules}, nil
}

func (b *rulebook) couldAllow(tool string) bool {
	return slices.ContainsFunc(b.scope.UsableRules(tool), func(rule protocol.Rule) bool { return slices.Contains(b.held, rule.ID) })
}

// folders returns, for each of a tool's arguments that a rule tests as a path, the paths that rules name.
func (b *rulebook) folders(tool string) map[string][]string {
	folders := map[string][]string{}
	for _, rule := range b.scope.Intent.Rules {
		for key, condition := range rule.Args {
			if rule.Tool == tool && condition.Paths != nil {
				folders[key] = append(folders[key], condition.Paths...)
			}
		}
	}
	return folders
}
