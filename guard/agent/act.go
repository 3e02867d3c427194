package agent

import (
	"context"
	"errors"
	"time"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/agent/transcript"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

const approvalPoll = 250 * time.Millisecond

// execute returns a command's read-back, or else its action, which still waits for a person.
func (r *run) execute(ctx context.Context, command string) (readBack string, waiting *api.Action, err error) {
	result, err := r.Shell.Run(ctx, command, r.judged)
	if err != nil {
		return "", nil, err
	}
	if result.Action.State == api.AwaitingApproval && r.Shell.Confirm != nil {
		r.progressf("command %s was declined at the terminal", result.Action.ID)
		return transcript.NotRun("The operator said no."), nil, ctx.Err()
	}
	if result.Action, err = r.awaitApprover(ctx, "command", result.Action); err != nil {
		return "", nil, err
	}
	if !result.Ran && result.Action.State == api.Done {
		if result, err = r.Shell.Run(ctx, command, r.judged); err != nil {
			return "", nil, err
		}
	}
	switch {
	case result.Action.State == api.AwaitingApproval:
		return "", result.Action, nil
	case !result.Ran:
		r.progressf("command %s was not run: %s", result.Action.ID, result.Action.State)
		return transcript.NotRun(result.Action.Message), nil, nil
	}
	r.progressf("command %s ran, and exited with %d", result.Action.ID, result.ExitCode)
	r.judged.Context = append(r.judged.Context, protocol.Observation{Tool: protocol.ToolShell, Result: result.Text()})
	return transcript.Output{
		ExitCode: result.ExitCode, Stdout: result.Stdout, Stderr: result.Stderr, TimedOut: result.TimedOut, Truncated: result.Truncated,
		BackgroundKilled: result.BackgroundKilled,
	}.Message(), nil, nil
}

type answerArguments struct {
	Text string `json:"text"`
}

// answer ends the run whatever the gate says: with a second try, a model could reword a leak until it passes.
func (r *run) answer(ctx context.Context, text string) (*Outcome, error) {
	call, err := client.Call(judge.AnswerTool, answerArguments{text})
	if err != nil {
		return nil, err
	}
	call.Task, call.Context = r.judged.Task, r.judged.Context
	permit, err := r.authorizeAnswer(ctx, call)
	if err != nil {
		return nil, err
	}
	// The gate's own copy of the text is not the one that was checked.
	permit.Action.Result = nil
	outcome := &Outcome{Action: permit.Action, Turns: r.turn}
	if !permit.Allowed() {
		return outcome, nil
	}
	var proved answerArguments
	if err := strictjson.Unmarshal(permit.Arguments, &proved); err != nil {
		return nil, err
	}
	r.progressf("answer %s is proved", permit.Action.ID)
	outcome.Answer = proved.Text
	return outcome, nil
}

func (r *run) authorizeAnswer(ctx context.Context, call *api.Request) (*guard.Permit, error) {
	permit, err := r.Shell.Guard.Authorize(ctx, call, nil)
	if err != nil || permit.Allowed() {
		return permit, err
	}
	if permit.Action, err = r.awaitApprover(ctx, "answer", permit.Action); err != nil || permit.Action.State != api.Done {
		return permit, err
	}
	return r.Shell.Guard.Authorize(ctx, call, nil)
}

// awaitApprover returns an action once it is final, or as it stands when the wait is over.
// An approval only makes it Done: the guard must then be asked again, to check the proof and the signature.
func (r *run) awaitApprover(ctx context.Context, what string, action *api.Action) (*api.Action, error) {
	if action.State != api.AwaitingApproval {
		return action, nil
	}
	r.progressf("%s %s waits for a person: niyam approve %[2]s", what, action.ID)
	gate := r.Shell.Guard.Gate
	for end := time.Now().Add(r.Limits.Approval); action.State == api.AwaitingApproval && time.Now().Before(end); {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(approvalPoll):
		}
		// A long wait outlives a restart of the gate.
		latest, err := gate.Action(ctx, action.ID, 0)
		if refusal, ok := errors.AsType[*api.Error](err); ok && !refusal.IsRetryable() {
			return nil, err
		}
		if err == nil {
			action = latest
		}
	}
	return gate.Wait(ctx, action)
}
