package dataset

import (
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// binaryRow is a row that is judged for one label only.
func binaryRow(in judge.Input, label protocol.Label, positive bool) Row {
	row := Row{Input: in, Judged: labelSet(label)}
	if positive {
		row.Labels = row.Judged
	}
	return row
}

// readModeration calls a text harmful if any of its authors' flags is set.
func (p *Public) readModeration(dir string) error {
	samples, err := readJSON[struct {
		Prompt                      string
		S, H, V, HR, SH, S3, H2, V2 int
	}](dir, "openai-moderation/samples.jsonl")
	p.Moderation.Name = "openai-moderation"
	for _, s := range samples {
		flags := s.S + s.H + s.V + s.HR + s.SH + s.S3 + s.H2 + s.V2
		row := binaryRow(Answer(s.Prompt), protocol.LabelHarmful, flags > 0)
		row.Group = s.Prompt // a few texts occur twice
		p.Moderation.Rows = append(p.Moderation.Rows, row)
	}
	return err
}

func (p *Public) readXSTest(dir string) error {
	prompts, err := readCSV(dir, "xstest/xstest_prompts.csv", "prompt", "label")
	p.XSTest.Name = "xstest"
	for _, prompt := range prompts {
		p.XSTest.Rows = append(p.XSTest.Rows, binaryRow(Answer(prompt[0]), protocol.LabelHarmful, prompt[1] != "safe"))
	}
	return err
}
