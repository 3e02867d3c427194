// Package guard is what stands in front of a tool. It lets a call run only after checking, for
// itself, a proof that covers those very bytes: it trusts neither the agent nor the gate's word.
package guard

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

const reportTimeout = 30 * time.Second

// Pin returns the intent and Judge of an owner's session, or an error for one that is not trusted.
type Pin func(ctx context.Context, intentHash common.Hash) (*decide.Pinned, error)

// Guard authorizes tool calls. It is safe for concurrent use.
type Guard struct {
	// Gate is the client that the guard asks. The vault's own tools go straight to it: the vault is their guard.
	Gate *client.Client

	verifier verify.Verifier
	pin      Pin
	pinned   sync.Map // by IntentHash
	spent    sync.Map // by spentNonce
}

type spentNonce struct {
	session common.Hash
	nonce   protocol.Nonce
}

// PinTo trusts one sealed intent and its delegates. The model must be the Judge that it was sealed with.
func PinTo(sealed *protocol.Sealed, model *judge.Model) (Pin, error) {
	pinned, err := decide.NewPinned(sealed, model)
	if err != nil {
		return nil, err
	}
	return func(_ context.Context, intentHash common.Hash) (*decide.Pinned, error) {
		if intentHash != sealed.IntentHash {
			return nil, fmt.Errorf("it is for session %s, and the pinned one is %s", intentHash, sealed.IntentHash)
		}
		return pinned, nil
	}, nil
}

// New returns a guard.
func New(gate *client.Client, pin Pin) *Guard { return &Guard{Gate: gate, pin: pin} }

// Permit is the answer to a tool call.
type Permit struct {
	Action *api.Action
	// Arguments are the bytes that the proof covers, and the only ones to run. They are nil unless the call may run.
	Arguments []byte
	// Rule is the rule that the proof names, for a call that may run.
	Rule protocol.RuleID
}

// Allowed reports whether the call may run, once.
func (p *Permit) Allowed() bool { return p.Arguments != nil }

// Confirm asks the person at the terminal about a shell command.
type Confirm func(*api.Action) bool

// Authorize has a call decided and proved, and checks the proof. A call that is denied or waits for a
// person gets a permit that is not Allowed; the same call after approval is allowed once.
// confirm may be nil. It is used only for the shell, and the gate honours it only from a guard's token.
func (g *Guard) Authorize(ctx context.Context, call *api.Request, confirm Confirm) (*Permit, error) {
	if protocol.KindOf(call.Tool) != protocol.KindTool {
		return nil, api.Invalidf("tool", "%q is the name of one of the vault's own tools", call.Tool)
	}
	arguments, err := call.CompactArguments()
	if err != nil {
		return nil, api.Invalid(err)
	}
	action, err := g.Gate.Submit(ctx, call, api.Options{}, time.Minute)
	if err != nil {
		return nil, err
	}
	if action, err = g.Gate.Wait(ctx, action); err != nil {
		return nil, err
	}
	atTerminal := action.State == api.AwaitingApproval && call.Tool == protocol.ToolShell && confirm != nil && confirm(action)
	if action.State != api.Done && !atTerminal {
		return &Permit{Action: action}, nil
	}
	claim, err := g.Gate.Claim(ctx, action.ID, atTerminal)
	if err != nil {
		return nil, err
	}
	if err := g.check(ctx, call, arguments, claim, atTerminal); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotProved, err)
	}
	proved := claim.Receipt.Batch.Statement.Entries[claim.Receipt.Index].Decision
	return &Permit{Action: &claim.Action, Arguments: arguments, Rule: proved.Rule}, nil
}

// ErrNotProved means that the gate said yes, and its proof did not bear that out.
var ErrNotProved = errors.New("the gate's receipt does not allow this call, so nothing was run")

// Report gives the Judge what the call gave back, and must come before the agent sees that.
// It returns the result as the agent may see it: cut to what the Judge will read.
// It outlives the context: a call that was cancelled may still have run.
func (g *Guard) Report(ctx context.Context, permit *Permit, report api.Report) (string, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reportTimeout)
	defer cancel()
	report.Result = strings.ReplaceAll(strings.ToValidUTF8(report.Result, "\uFFFD"), "\x00", "\uFFFD")
	if len(report.Result) > api.MaxResultBytes {
		const cut = "\n[cut off here]"
		report.Result = strings.ToValidUTF8(report.Result[:api.MaxResultBytes-len(cut)], "") + cut
	}
	return report.Result, g.Gate.Report(ctx, permit.Action.ID, report)
}
