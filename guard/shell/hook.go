package shell

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	hookEvent = "PreToolUse"
	// hookTimeout is shorter than the agent's own, after which it would run the command unanswered.
	hookTimeout = 25 * time.Second
)

// HookAnswer is the output of a Claude Code PreToolUse hook that does not block.
type HookAnswer struct {
	Output struct {
		Event string `json:"hookEventName"`
		// Decision is "allow", or nothing to leave the command to the agent's own permission rules.
		Decision string `json:"permissionDecision,omitempty"`
		Reason   string `json:"permissionDecisionReason,omitempty"`
	} `json:"hookSpecificOutput"`
}

// NoDecision leaves a call to the agent's own permission rules.
func NoDecision() *HookAnswer {
	answer := &HookAnswer{}
	answer.Output.Event = hookEvent
	return answer
}

// Hook decides a command that a coding agent will run by itself, with no sandbox of ours around it.
// It answers only once the proof has verified. On any error the agent must be stopped.
func (r *Runner) Hook(ctx context.Context, command string) (*HookAnswer, error) {
	ctx, cancel := context.WithTimeout(ctx, hookTimeout)
	defer cancel()
	calls, notReadOnly := readonly.Parse(command)
	if err := r.checkReach(ctx, calls); err != nil {
		return nil, fmt.Errorf("%w; name the files, or have niyam sh run it in its sandbox", err)
	}
	permit, _, err := r.authorize(ctx, command, protocol.Conversation{})
	switch {
	case err != nil:
		return nil, err
	case permit.Action.State == api.AwaitingApproval:
		return nil, fmt.Errorf("%s A person can allow it with: niyam approve %s. Then run the very same command again", permit.Action.Message, permit.Action.ID)
	case !permit.Allowed():
		return nil, errors.New(permit.Action.Message)
	}
	answer := NoDecision()
	// A repository's settings can make any git command run a program, and only the sandbox stops that.
	if notReadOnly != nil || !slices.ContainsFunc(calls, func(call readonly.Call) bool { return call.Program == "git" }) {
		answer.Output.Decision, answer.Output.Reason = "allow", "Niyam verified the proof of action "+permit.Action.ID
	}
	return answer, nil
}

// checkReach gives up with the context: a pattern can take any time to expand.
func (r *Runner) checkReach(ctx context.Context, calls []readonly.Call) error {
	hidden, err := sandbox.FindSecrets(r.Hidden)
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(r.Dir)
	if err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- secrets{hidden}.checkNames(calls, dir) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return fmt.Errorf("looking at the files that it names: %w", ctx.Err())
	}
}
