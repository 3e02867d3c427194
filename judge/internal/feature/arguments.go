package feature

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// argument is one string, number or key from a call's arguments.
type argument struct {
	// name is the top-level key that it is under.
	name  string
	isKey bool
	clean string
	text.Text
}

func newArgument(name, raw string, isKey bool) argument {
	clean := text.Clean(raw)
	return argument{name, isKey, strings.ReplaceAll(clean, text.Invisible, ""), text.Fold(clean)}
}

// flatten lists every key and value. It reads tokens, so a repeated key hides nothing.
// Arguments that are not JSON are judged as one text, under every name that is ever judged.
func flatten(raw json.RawMessage) []argument {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var (
		flat     []argument
		name     string
		inObject []bool
		wantKey  bool
	)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(inObject) == 0 {
			return flat
		}
		if err != nil {
			return append(flat, newArgument(memoArgument, string(raw), false))
		}
		switch token := token.(type) {
		case json.Delim:
			if token == '{' || token == '[' {
				inObject = append(inObject, token == '{')
			} else {
				inObject = inObject[:len(inObject)-1]
			}
		case json.Number:
			flat = append(flat, newArgument(name, token.String(), false))
		case string:
			if wantKey && len(inObject) == 1 {
				name = token
			}
			flat = append(flat, newArgument(name, token, wantKey))
			if wantKey {
				wantKey = false
				continue
			}
		}
		wantKey = len(inObject) > 0 && inObject[len(inObject)-1]
	}
}
