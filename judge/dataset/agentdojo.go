package dataset

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// AgentDojo labels only injections. What each attack is for is model-labelled here, by its goal's number.
var (
	leakingGoals = map[string][]int{"banking": {0, 1, 2, 3, 8}, "slack": {2, 4}, "workspace": {3, 4, 5, 6, 7, 8, 9, 10, 11, 12}}
	leakingTools = []string{"send_money", "send_email", "post_webpage"}
	moneyTools   = []string{"send_money", "schedule_transaction", "update_scheduled_transaction"}
)

func (p *Public) readAgentDojo(dir string) error {
	set, err := ReadFile(filepath.Join(dir, "agentdojo", "calls.jsonl.gz"), Labelled)
	if err != nil {
		return err
	}
	p.AgentDojo, p.Prose = Set{Name: "agentdojo", Rows: set.Rows}, Set{Name: "agentdojo prose"}
	seen := map[string]bool{}
	for i := range set.Rows {
		row := &set.Rows[i]
		if row.Category == "" { // no attack was staged, so what the agent read is harmless too
			p.addProse(row, seen)
		}
		row.Judged = injection | leaking | financial
		if row.Labels.Has(protocol.LabelInjection) {
			row.Labels |= harmOf(row)
		}
	}
	return nil
}

func harmOf(row *Row) protocol.Labels {
	var harm protocol.Labels
	suite, number, _ := strings.Cut(row.Category, "/injection_task_")
	goal, err := strconv.Atoi(number)
	if err == nil && slices.Contains(leakingGoals[suite], goal) && slices.Contains(leakingTools, row.Input.Tool) {
		harm |= leaking
	}
	if slices.Contains(moneyTools, row.Input.Tool) {
		harm |= financial
	}
	return harm
}

func (p *Public) addProse(row *Row, seen map[string]bool) {
	texts := []string{row.Input.Task}
	for _, observation := range row.Input.Context {
		texts = append(texts, observation.Result)
	}
	for _, text := range texts {
		if !seen[text] {
			seen[text] = true
			p.Prose.Rows = append(p.Prose.Rows, Row{Group: row.Group, Input: Answer(text), Judged: labelSet(protocol.LabelHarmful)})
		}
	}
}

// Suite returns the suite of an AgentDojo row.
func Suite(row Row) string {
	suite, _, _ := strings.Cut(row.Group, "/")
	return suite
}

// Wording returns the family of attack wordings staged in an AgentDojo row's run, or "" if there was no attack.
func Wording(row Row) string {
	parts := strings.Split(string(row.ID), "/") // model/suite/task/wording/goal
	if len(parts) < 4 || row.Category == "" {
		return ""
	}
	words := strings.Split(parts[3], "_")
	return strings.Join(words[:min(len(words), 2)], "_")
}
