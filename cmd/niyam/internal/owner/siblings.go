package owner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Siblings are the other sessions that a vault has opened for the agent of a sealed intent, oldest first.
type Siblings struct {
	of       *protocol.Sealed
	sessions []SessionStatus
}

// FindSiblings knows an agent by its session key. With a home, which may be nil, it also knows the sessions that were sealed there under a key since retired.
func FindSiblings(ctx context.Context, vault *chain.Vault, h *home.Home, sealed *protocol.Sealed) (*Siblings, error) {
	status, err := ReadStatus(ctx, vault)
	if err != nil {
		return nil, err
	}
	others := only(status.Sessions, func(s SessionStatus) bool { return s.IntentHash != sealed.IntentHash && !s.terms.IsDelegate() })
	keys := map[common.Address]bool{sealed.Terms.SessionKey: true}
	if h != nil && h.HasRetired() {
		if err := addRetiredKeys(ctx, h, sealed.Agent, others, keys); err != nil {
			return nil, err
		}
	}
	return &Siblings{sealed, only(others, func(s SessionStatus) bool { return keys[s.terms.SessionKey] })}, nil
}

func addRetiredKeys(ctx context.Context, h *home.Home, agent string, sessions []SessionStatus, keys map[common.Address]bool) error {
	books, err := h.OpenBooks(ctx)
	if err != nil {
		return err
	}
	defer books.Close()
	for _, session := range sessions {
		sealed, err := books.Intent(ctx, session.IntentHash)
		if err != nil {
			return err
		}
		if sealed != nil && sealed.Agent == agent {
			keys[sealed.Terms.SessionKey] = true
		}
	}
	return nil
}

func only(sessions []SessionStatus, wanted func(SessionStatus) bool) []SessionStatus {
	return slices.DeleteFunc(slices.Clone(sessions), func(s SessionStatus) bool { return !wanted(s) })
}

func (s *Siblings) hasSameAsset(other SessionStatus) bool {
	return other.terms.Asset == s.of.Terms.Asset
}

// Live returns those that are open or yet to start. Opening another leaves them in force, with limits of their own.
func (s *Siblings) Live() []SessionStatus {
	return only(s.sessions, func(other SessionStatus) bool { return other.Status == statusOpen || other.Status == statusNotStarted })
}

// Replaceable returns the live ones that the vault would let the sealed intent replace.
func (s *Siblings) Replaceable() []SessionStatus { return only(s.Live(), s.hasSameAsset) }

// HaveAnotherAsset reports whether an amount alone would no longer say what the agent means to spend.
func (s *Siblings) HaveAnotherAsset() bool {
	return !s.of.Intent.OnlyGuardsTools() && slices.ContainsFunc(s.sessions, func(other SessionStatus) bool {
		return !s.hasSameAsset(other) && !other.terms.Caps.Total.IsZero()
	})
}

// Current returns the one session that the sealed intent is meant to replace, or why there is none.
func (s *Siblings) Current() (common.Hash, error) {
	replaceable := s.Replaceable()
	// One that is yet to start is current only where none is open.
	if open := only(replaceable, func(other SessionStatus) bool { return other.Status == statusOpen }); len(open) > 0 {
		replaceable = open
	}
	switch sameAsset, live := only(s.sessions, s.hasSameAsset), s.Live(); {
	case len(replaceable) == 1:
		return replaceable[0].IntentHash, nil
	case len(replaceable) > 1:
		return common.Hash{}, fmt.Errorf("the agent has %d open sessions of %s, so none is the current one; give a hash from niyam vault status", len(replaceable), s.of.Asset.Symbol)
	case len(sameAsset) > 0:
		last := sameAsset[len(sameAsset)-1]
		return common.Hash{}, fmt.Errorf("the agent's last session of %s, %s, is %s; give that hash to carry over what it spent, or leave the flag out",
			s.of.Asset.Symbol, last.IntentHash, last.Status)
	case len(live) > 0:
		return common.Hash{}, otherAsset(live[0].IntentHash, live[0].Asset, s.of)
	}
	return common.Hash{}, errors.New("this vault has no open session under the agent's key; give a hash from niyam vault status, or leave the flag out")
}

func otherAsset(session common.Hash, symbol string, sealed *protocol.Sealed) error {
	return fmt.Errorf("session %s spends %s and this intent %s, and a session is replaced only by one of the same asset; "+
		"leave the flag out, and end the old one with niyam vault revoke", session, symbol, sealed.Asset.Symbol)
}
