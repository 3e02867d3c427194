// Package jsonfile reads and writes the JSON files that niyam keeps.
package jsonfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/renameio/v2"

	"github.com/niyam-ai/niyam/internal/bounded"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Write writes indented JSON that only its owner can read, and makes its folder. A crash leaves no partial file.
func Write(path string, value any) error {
	data, err := json.Marshal(value, jsontext.WithIndent("  "), json.Deterministic(true))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(path, append(data, '\n'), 0o600)
}

// maxBytes is far above any record or transcript. A ceremony's folder may be someone else's.
const maxBytes = 4 << 20

// Read undoes Write.
func Read(path string, into any) error {
	data, err := bounded.ReadFile(path, maxBytes)
	if errors.Is(err, bounded.ErrTooLarge) {
		return &badinput.Error{Err: err}
	}
	if err != nil {
		return err
	}
	if err := strictjson.UnmarshalFile(data, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
