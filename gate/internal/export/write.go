package export

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/audit"
)

// lazyList is a JSON list whose items are made as it is written.
type lazyList func(add func(item any) error) error

// MarshalJSONTo writes the list.
func (l lazyList) MarshalJSONTo(out *jsontext.Encoder) error {
	if err := out.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	if err := l(func(item any) error { return json.MarshalEncode(out, item) }); err != nil {
		return err
	}
	return out.WriteToken(jsontext.EndArray)
}

// Write writes the export, and holds one record at a time. The options set the JSON's layout.
func (e *Export) Write(ctx context.Context, w io.Writer, layout ...jsontext.Options) (*Summary, error) {
	var cause error // as it is, where the encoder would wrap it in the names of Go types
	sessions := func(add func(any) error) error {
		for _, s := range e.sessions {
			log := func(add func(any) error) error {
				if err := e.writeLog(ctx, s, add); err != nil {
					cause = fmt.Errorf("session %s: %w", s.IntentHash, err)
				}
				return cause
			}
			head := audit.ExportedSession{IntentHash: s.IntentHash}
			if !e.selection.WithoutIntent && !s.Terms.IsDelegate() {
				head.Intent = s.sealed
			}
			if err := add(struct {
				audit.ExportedSession
				Log lazyList `json:"log"`
			}{head, log}); err != nil {
				return err
			}
		}
		return nil
	}
	err := json.MarshalWrite(w, struct {
		audit.Export
		Sessions lazyList `json:"sessions"`
	}{audit.Export{Version: audit.ExportVersion, Domain: e.domain}, sessions}, append(layout, json.Deterministic(true))...)
	if err := cmp.Or(cause, err); err != nil {
		return nil, err
	}
	_, err = io.WriteString(w, "\n")
	return &e.summary, err
}
