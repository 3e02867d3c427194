package shell

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/shell/readonly"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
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

// ParseHookEvent reads the command and its folder from the input of a PreToolUse hook.
func ParseHookEvent(input []byte) (command, dir string, err error) {
	// The event gains fields with each release, so only those that are used are held to a type.
	var event, toolInput map[string]json.RawMessage
	var name, tool string
	if err := errors.Join(strictjson.CheckObject(input), json.Unmarshal(input, &event)); err != nil {
		return "", "", fmt.Errorf("the hook's input: %w", err)
	}
	field := func(object map[string]json.RawMessage, key string, into any) {
		if value, ok := object[key]; ok {
			err = errors.Join(err, json.Unmarshal(value, into))
		}
	}
	name = hookEvent
	field(event, "hook_event_name", &name)
	field(event, "tool_name", &tool)
	field(event, "cwd", &dir)
	field(event, "tool_input", &toolInput)
	field(toolInput, "command", &command)
	if err != nil || name != hookEvent || tool != "Bash" || command == "" {
		return "", "", errors.New(`the hook's input is not a PreToolUse event with a command for the tool Bash; give the hook "matcher": "Bash"`)
	}
	return command, dir, nil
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
	answer := &HookAnswer{}
	answer.Output.Event = hookEvent
	// A repository's settings can make any git command run a program, and only the sandbox stops that.
	if notReadOnly != nil || !slices.ContainsFunc(calls, func(call readonly.Call) bool { return call.Program == "git" }) {
		answer.Output.Decision, answer.Output.Reason = "allow", "Niyam verified the proof of action "+permit.Action.ID
	}
	return answer, nil
}

// checkReach gives up with the context: a pattern can take any time to expand.
func (r *Runner) checkReach(ctx context.Context, calls []readonly.Call) error {
	hidden, err := r.findSecrets()
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(r.Dir)
	if err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- hidden.checkNames(calls, dir) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return fmt.Errorf("looking at the files that it names: %w", ctx.Err())
	}
}
