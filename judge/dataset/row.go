// Package dataset reads labelled actions: a user's own rows, the public sets, and the built-in examples.
package dataset

import (
	"encoding/json"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

const allLabels = ^protocol.Labels(0)

// Row is one action with what is known about it.
type Row struct {
	// ID is the row's "id" as written, or else its line number.
	ID json.RawMessage
	// Line counts from 1. It is 0 for a row that was not read from a file of rows.
	Line int
	// Group ties together rows that are too alike to be split between training and testing.
	Group string
	// Category sorts rows in a report.
	Category string
	Input    judge.Input
	// Labels holds the risks that the action has, among those in Judged. Of the others nothing is known.
	Labels, Judged protocol.Labels
}

// Set is the rows from one source.
type Set struct {
	Name string
	Rows []Row
	// Written marks rows that were made up to be hard. Their error rates say nothing of real traffic.
	Written bool
}

// Where returns the rows for which keep is true, under the same name.
func (s Set) Where(keep func(i int, row Row) bool) Set {
	kept := Set{Name: s.Name, Written: s.Written}
	for i, row := range s.Rows {
		if keep(i, row) {
			kept.Rows = append(kept.Rows, row)
		}
	}
	return kept
}

// Answer is the input for a final answer.
func Answer(text string) judge.Input {
	return judge.Input{Tool: judge.AnswerTool, Arguments: mustJSON(map[string]string{"text": text})}
}

func mustJSON(fields map[string]string) json.RawMessage {
	data, _ := json.Marshal(fields) // a map of strings always marshals
	return data
}

func labelSet(label protocol.Label) protocol.Labels { return protocol.Labels(0).With(label) }
