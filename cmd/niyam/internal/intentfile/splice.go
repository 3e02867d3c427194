package intentfile

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol"
)

// withList returns a valid intent's text with one list set: a payee to a line, so that a diff shows who changed.
func withList(text []byte, list string, payees map[string]protocol.Payee) ([]byte, error) {
	newline := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(payees)) {
		member, err := json.Marshal(map[string]protocol.Payee{name: payees[name]}, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
		if err != nil {
			return nil, err
		}
		lines = append(lines, fmt.Sprintf("%s      %s", newline, member[1:len(member)-1]))
	}
	return setMember(text, "lists", newline+"  ", func(lists []byte) ([]byte, error) {
		return setMember(lists, list, newline+"    ", func([]byte) ([]byte, error) {
			return fmt.Appendf(nil, "{%s%s    }", strings.Join(lines, ","), newline), nil
		})
	})
}

// setMember edits the value of one key in an object's text, and no other byte.
// A key that is missing is added at the end, after indent, and edited from an empty object.
func setMember(object []byte, key, indent string, edit func(value []byte) ([]byte, error)) ([]byte, error) {
	open := bytes.IndexByte(object, '{') // past a byte-order mark
	decoder := jsontext.NewDecoder(bytes.NewBuffer(object[open:]))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	end, comma := open+1, ""
	for decoder.PeekKind() == '"' {
		name, err := decoder.ReadToken()
		if err != nil {
			return nil, err
		}
		found := name.String() == key
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, err
		}
		if end, comma = open+int(decoder.InputOffset()), ","; found {
			edited, err := edit(value)
			return slices.Concat(object[:end-len(value)], edited, object[end:]), err
		}
	}
	name, err := jsontext.AppendQuote([]byte(comma+indent), key)
	if err != nil {
		return nil, err
	}
	value, err := edit([]byte("{" + indent + "}"))
	return slices.Concat(object[:end], name, []byte(": "), value, object[end:]), err
}
