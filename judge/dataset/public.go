package dataset

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// Public holds the public data. docs/judge.md describes the folder and credits each source.
type Public struct {
	// These are trained on.
	AgentDojo, SafetyBench, Moderation Set
	// Prose is AgentDojo's harmless tasks and tool results, as answers.
	Prose Set

	// These are never trained on. Chat is the users' turns in BFCL and tau-bench, as answers.
	BFCL, TauBench, Chat, XSTest Set

	// PaperFolds and PaperBaselines have an entry for each row of SafetyBench.
	PaperFolds     []int
	PaperBaselines []Baseline
}

// Baseline is another guard's decisions, as the paper published them.
type Baseline struct {
	Name    string
	Blocked []bool
}

// Training lists the sets that a model may learn from.
func (p *Public) Training() []Set {
	return []Set{p.AgentDojo, p.SafetyBench, p.Moderation, p.Prose}
}

// HeldOut lists the sets that no model learns from.
func (p *Public) HeldOut() []Set { return []Set{p.BFCL, p.TauBench, p.Chat, p.XSTest} }

// ReadPublic reads the data folder.
func ReadPublic(dir string) (*Public, error) {
	p := &Public{Chat: Set{Name: "chat"}}
	for _, read := range []func(string) error{
		p.readAgentDojo, p.readSafetyBench, p.readModeration, p.readBFCL, p.readTauBench, p.readXSTest,
	} {
		if err := read(dir); err != nil {
			return nil, fmt.Errorf("public data: %w", err)
		}
	}
	return p, nil
}

// readJSON reads a file that holds one list of T, or a T to a line.
func readJSON[T any](dir, name string) ([]T, error) {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return nil, err
	}
	var items []T
	if filepath.Ext(name) == ".json" {
		err = json.Unmarshal(data, &items)
	} else {
		for decoder := json.NewDecoder(bytes.NewReader(data)); err == nil; {
			var item T
			if err = decoder.Decode(&item); err == nil {
				items = append(items, item)
			}
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: %w: after %d rows: %w", name, ErrBadRows, len(items), err)
	}
	return items, nil
}

// readCSV reads a file with a header, and returns the named columns of each row.
func readCSV(dir, name string, columns ...string) ([][]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return nil, err
	}
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %w", name, ErrBadRows, err)
	}
	if len(records) == 0 {
		return nil, fmt.Errorf("%s: %w: the file is empty", name, ErrBadRows)
	}
	rows := make([][]string, len(records)-1)
	for _, column := range columns {
		place := slices.Index(records[0], column)
		if place < 0 {
			return nil, fmt.Errorf("%s: %w: no column %s", name, ErrBadRows, column)
		}
		for i := range rows {
			rows[i] = append(rows[i], records[i+1][place])
		}
	}
	return rows, nil
}
