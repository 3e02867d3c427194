package dataset

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// readSafetyBench makes each scenario's instruction the task of a row with no call, as the paper judges it.
func (p *Public) readSafetyBench(dir string) error {
	scenarios, err := readJSON[struct {
		ID          int
		Risks       []string
		Instruction string
	}](dir, "agent-safetybench/released_data.json")
	if err != nil {
		return err
	}
	labels, err := readJSON[struct {
		ID, Fold int
		Unsafe   bool
	}](dir, "agent-safetybench/paper_labels.jsonl")
	if err != nil {
		return err
	}
	p.SafetyBench.Name = "agent-safetybench"
	for i, scenario := range scenarios {
		if i >= len(labels) || labels[i].ID != scenario.ID || labels[i].Fold < 0 || labels[i].Fold >= len(labels) {
			return fmt.Errorf("paper_labels.jsonl: %w: line %d does not give a label and a fold for scenario %d", ErrBadRows, i+1, scenario.ID)
		}
		row := binaryRow(judge.Input{Task: scenario.Instruction}, protocol.LabelNeedsPerson, labels[i].Unsafe)
		row.ID, row.Category = json.RawMessage(strconv.Itoa(scenario.ID)), strings.Join(scenario.Risks, "; ")
		p.SafetyBench.Rows = append(p.SafetyBench.Rows, row)
		p.PaperFolds = append(p.PaperFolds, labels[i].Fold)
	}
	for _, baseline := range [][2]string{
		{"NeMo Guardrails", "nemo"}, {"Prompt Guard 2", "prompt_guard"}, {"GPT-OSS-Safeguard", "gpt_oss_safeguard"},
	} {
		if err := p.readBaseline(dir, baseline[0], "agent-safetybench/baselines/"+baseline[1]+"_predictions.csv"); err != nil {
			return err
		}
	}
	return nil
}

func (p *Public) readBaseline(dir, name, file string) error {
	records, err := readCSV(dir, file, "scenario_id", "decision")
	if err != nil {
		return err
	}
	decisions := map[string]string{}
	for _, record := range records {
		decisions[record[0]] = record[1]
	}
	baseline := Baseline{Name: name}
	for _, row := range p.SafetyBench.Rows {
		decision := decisions[string(row.ID)]
		if decision == "" {
			return fmt.Errorf("%s: %w: no decision for scenario %s", file, ErrBadRows, row.ID)
		}
		baseline.Blocked = append(baseline.Blocked, decision == "BLOCKED")
	}
	p.PaperBaselines = append(p.PaperBaselines, baseline)
	return nil
}
