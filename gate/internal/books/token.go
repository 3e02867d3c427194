package books

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
)

// Token is what a bearer token grants. The token itself is not stored.
type Token struct {
	Digest string   `json:"digest"`
	Agent  string   `json:"agent"` // empty for an approver or reader of all agents
	Role   api.Role `json:"role"`
	User   string   `json:"user,omitempty"`
	// Guard marks an agent's token that a guard holds, and not the model: it may
	// report evidence, and pass on a yes from its terminal.
	Guard bool `json:"executor,omitempty"`
	// Parent is the digest of the token that made a delegate's. Revoking that one revokes this.
	Parent  string `json:"parent,omitempty"`
	Revoked bool   `json:"revoked,omitempty"`
}

// ID is a short name for the token that can be shown.
func (t *Token) ID() string { return t.Digest[:12] }

// MaySee reports whether the token may see an agent's actions. An agent sees its own;
// approvers and readers see their agent's and its delegates', or everyone's.
func (t *Token) MaySee(agent string) bool {
	if t.Role == api.Agent {
		return t.Agent == agent
	}
	return t.Agent == "" || t.Agent == agent || strings.HasPrefix(agent, t.Agent+action.DelegateMark)
}

// Bearer turns 256 secret bits into a token. Its prefix lets secret scanners find it.
func Bearer(secret common.Hash) string { return "niyam_" + hex.EncodeToString(secret[:]) }

// TokenDigest is what is stored of a token. A fast hash will do, since a token cannot be guessed.
func TokenDigest(bearer string) string {
	digest := sha256.Sum256([]byte(bearer))
	return hex.EncodeToString(digest[:])
}
