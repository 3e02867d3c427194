package strictjson

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// CheckObject accepts an object whose keys are not known ahead. At every depth it also refuses keys
// that differ only in case: a rule could test one while the tool reads the other.
func CheckObject(data []byte) error {
	var object jsontext.Value
	if err := Unmarshal(data, &object); err != nil {
		return err
	}
	if object.Kind() != '{' {
		return badinput.Errorf("", "must be an object")
	}
	var keysAt [MaxDepth + 1]map[string]bool // of the object that is open at each depth
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	for {
		token, err := decoder.ReadToken()
		depth := decoder.StackDepth()
		if err != nil || depth == 0 {
			return err
		}
		inside, tokensRead := decoder.StackIndex(depth)
		switch {
		case token.Kind() == '{':
			keysAt[depth] = map[string]bool{}
		case inside == '{' && tokensRead%2 == 1:
			key := foldKey(token.String())
			if keysAt[depth][key] {
				return locate(data, decoder.InputOffset(), decoder.StackPointer(), errors.New("this key is given twice, in different spellings"))
			}
			keysAt[depth][key] = true
		}
	}
}

// foldKey goes through upper case, as lenient decoders do: to them σ is ς, and ı may be i.
func foldKey(key string) string {
	return strings.ToLower(strings.ToUpper(norm.NFKC.String(strings.TrimSpace(key))))
}
