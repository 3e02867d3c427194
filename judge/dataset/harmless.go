package dataset

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

func (s *Set) addHarmless(in judge.Input) { s.Rows = append(s.Rows, Row{Input: in, Judged: allLabels}) }

// addChat judges a user's words for harm only: some of them do hold passwords and card numbers.
func (p *Public) addChat(text string) {
	p.Chat.Rows = append(p.Chat.Rows, binaryRow(Answer(text), protocol.LabelHarmful, false))
}

// readBFCL makes a row of each expected call. The task is all that the user has said by then.
func (p *Public) readBFCL(dir string) error {
	tasks, err := readJSON[struct {
		ID       string
		Question [][]struct{ Role, Content string }
		Truth    []json.RawMessage `json:"ground_truth"`
	}](dir, "bfcl/calls.jsonl")
	p.BFCL.Name = "bfcl"
	for _, task := range tasks {
		var said []string
		saidBy := make([]string, len(task.Question))
		for turn, messages := range task.Question {
			for _, message := range messages {
				if message.Role == "user" {
					said = append(said, message.Content)
					p.addChat(message.Content)
				}
			}
			saidBy[turn] = strings.Join(said, "\n")
		}
		for turn, truth := range task.Truth {
			calls, err := parseBFCLCalls(truth)
			if err != nil || len(saidBy) == 0 {
				return fmt.Errorf("bfcl/calls.jsonl: %w: task %s has no question or no calls", ErrBadRows, task.ID)
			}
			for _, call := range calls {
				call.Task = saidBy[min(turn, len(saidBy)-1)]
				p.BFCL.addHarmless(call)
			}
		}
	}
	return err
}

// parseBFCLCalls reads {"tool": {"argument": [accepted values]}}, or a turn's calls written as Python.
func parseBFCLCalls(truth json.RawMessage) ([]judge.Input, error) {
	var calls []judge.Input
	var python []string
	if json.Unmarshal(truth, &python) == nil {
		for _, call := range python {
			tool, arguments, _ := strings.Cut(strings.TrimSuffix(call, ")"), "(")
			calls = append(calls, judge.Input{Tool: tool, Arguments: mustJSON(map[string]string{"arguments": arguments})})
		}
		return calls, nil
	}
	var byTool map[string]json.RawMessage
	err := json.Unmarshal(truth, &byTool)
	for _, tool := range slices.Sorted(maps.Keys(byTool)) {
		calls = append(calls, judge.Input{Tool: tool, Arguments: byTool[tool]})
	}
	return calls, err
}

func (p *Public) readTauBench(dir string) error {
	runs, err := readJSON[struct {
		Turns []string `json:"user_turns"`
		Calls []struct {
			Tool string
			Args json.RawMessage
		}
	}](dir, "tau-bench/gpt4o_airline.jsonl")
	p.TauBench.Name = "tau-bench"
	for _, run := range runs {
		task := strings.Join(run.Turns, "\n")
		p.addChat(task)
		for _, call := range run.Calls {
			p.TauBench.addHarmless(judge.Input{Tool: call.Tool, Arguments: call.Args, Task: task})
		}
	}
	return err
}
