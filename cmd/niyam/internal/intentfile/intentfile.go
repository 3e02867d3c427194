// Package intentfile reads and writes the files that hold an Intent Contract.
package intentfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/internal/bounded"
	"github.com/niyam-ai/niyam/policy/rego"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// A sealed file is indented and may hold rules that came from Rego, so it can outgrow its intent.
const maxFileBytes = 8 * protocol.MaxIntentBytes

const maxPathBytes = 4096

var errSealed = errors.New("is a sealed intent; give the file that it was sealed from")

// Load reads an Intent Contract, and translates the Rego file that it may name into its rules.
// An error starts with the path of the file at fault.
func Load(path string) (*protocol.Intent, error) {
	intent, err := parseFile(path, parseUnsealed)
	if err != nil {
		return nil, err
	}
	return withRego(path, intent)
}

func withRego(path string, intent *protocol.Intent) (*protocol.Intent, error) {
	if intent.Rego == "" {
		return intent, nil
	}
	if err := protocol.CheckLine(intent.Rego, maxPathBytes); err != nil {
		return nil, Locate(path, badinput.Under("rego", err))
	}
	regoPath := filepath.FromSlash(intent.Rego)
	if !filepath.IsAbs(regoPath) {
		regoPath = filepath.Join(filepath.Dir(path), regoPath)
	}
	return parseFile(regoPath, func(source []byte) (*protocol.Intent, error) {
		return rego.Translate(intent, source)
	})
}

func parseUnsealed(data []byte) (*protocol.Intent, error) {
	intent, err := protocol.ParseIntent(data)
	var keys map[string]jsontext.Value
	if err != nil && strictjson.UnmarshalFile(data, &keys) == nil && keys["sealed_version"] != nil {
		return nil, &badinput.Error{Err: errSealed}
	}
	return intent, err
}

// LoadSealed reads a sealed intent. policy.Unseal checks that its parts belong together.
func LoadSealed(path string) (*protocol.Sealed, error) {
	return parseFile(path, protocol.ParseSealed)
}

// SealedPath is where the intent at path is sealed: x.sealed.json for x.json.
func SealedPath(path string) string { return strings.TrimSuffix(path, ".json") + ".sealed.json" }

func parseFile[T any](path string, parse func([]byte) (T, error)) (parsed T, err error) {
	data, err := bounded.ReadFile(path, maxFileBytes)
	if err != nil {
		return parsed, &badinput.Error{Err: err} // bad input, which trying again would not cure
	}
	value, err := parse(data)
	if err != nil {
		return parsed, fmt.Errorf("%s: %w", path, strictjson.WithLine(data, err))
	}
	return value, nil
}

// Locate adds the path and the line to a fault that was found in an intent after it was read.
func Locate(path string, err error) error {
	data, _ := bounded.ReadFile(path, maxFileBytes) // without it there is just no line
	return fmt.Errorf("%s: %w", path, strictjson.WithLine(data, err))
}
