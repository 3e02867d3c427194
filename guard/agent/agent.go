// Package agent is the hard-yield loop. A model states what it believes and how to check it, names one
// command, and is cut off. All that it learns of the machine comes from commands that the gate allowed,
// and all that it says to the user is an answer that the gate allowed.
package agent

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/guard/agent/chat"
	"github.com/niyam-ai/niyam/guard/agent/transcript"
	"github.com/niyam-ai/niyam/guard/shell"
	"github.com/niyam-ai/niyam/protocol"
)

// Prompt is the system prompt.
//
//go:embed prompt.txt
var Prompt string

// ErrGaveUp means that the model did not come to an answer within the limits.
var ErrGaveUp = errors.New("the model gave no answer")

// Limits bound a run.
type Limits struct {
	// Turns counts refused turns too.
	Turns     int
	TurnBytes int
	// Refusals is how many turns in a row the model may write again.
	Refusals int
	// Approval is how long to wait for an approver.
	Approval time.Duration
}

// Agent works on tasks with a model and a shell.
type Agent struct {
	Model *chat.Client
	// Shell runs the commands, and its guard checks the answer. Give it a Confirm only
	// where a person will be asked: a false from it is told to the model as their no.
	Shell  *shell.Runner
	Limits Limits
	// Progress gets no word of the model's and no output of a command, since no Judge has passed those.
	Progress io.Writer
}

// Outcome is how a run ended.
type Outcome struct {
	// Answer is empty unless its proof has verified.
	Answer string `json:"answer,omitempty"`
	// Action is the answer's, or that of a command that still waits for a person.
	Action *api.Action `json:"action"`
	Turns  int         `json:"turns"`
}

// run is one task in hand.
type run struct {
	*Agent
	turn     int
	messages []chat.Message
	// judged is all that the model has read, for the Judge. The gate by itself keeps only the latest results.
	judged protocol.Conversation
}

// Run works on a task until the model answers or a command is left waiting for a person.
func (a *Agent) Run(ctx context.Context, task string) (*Outcome, error) {
	r := &run{Agent: a, judged: protocol.Conversation{Task: task}}
	r.say(chat.System, Prompt)
	r.say(chat.User, task)
	refusals := 0
	for r.turn = 1; r.turn <= a.Limits.Turns; r.turn++ {
		turn, err := r.listen(ctx)
		if violation, ok := errors.AsType[transcript.Violation](err); ok {
			r.progressf("refused: %s", violation)
			if refusals++; refusals > a.Limits.Refusals {
				return nil, fmt.Errorf("%w: %d turns in a row were refused", ErrGaveUp, refusals)
			}
			// Its words are left out, or it would take its own forgery for a fact. Chat templates need the roles to alternate.
			r.say(chat.Assistant, "(discarded)")
			r.say(chat.User, violation.Message())
			continue
		}
		if err != nil {
			return nil, err
		}
		if turn.Command == "" {
			return r.answer(ctx, turn.Answer)
		}
		refusals = 0
		readBack, waiting, err := r.execute(ctx, turn.Command)
		if err != nil {
			return nil, err
		}
		if waiting != nil {
			return &Outcome{Action: waiting, Turns: r.turn}, nil
		}
		r.say(chat.Assistant, turn.String())
		r.say(chat.User, readBack)
	}
	return nil, fmt.Errorf("%w in %d turns", ErrGaveUp, a.Limits.Turns)
}

// listen reads one turn, and cuts the stream before anything is done about it.
func (r *run) listen(ctx context.Context) (*transcript.Turn, error) {
	stream := r.Model.Stream(ctx, r.messages)
	defer stream.Close()
	turn, err := transcript.Read(stream, r.Limits.TurnBytes)
	if errors.Is(err, chat.ErrUnfinished) {
		err = transcript.Violation(err.Error())
	}
	return turn, err
}

func (r *run) say(role chat.Role, content string) {
	r.messages = append(r.messages, chat.Message{Role: role, Content: content})
}

func (r *run) progressf(format string, args ...any) {
	fmt.Fprintf(r.Progress, "turn %d: %s\n", r.turn, fmt.Sprintf(format, args...))
}
