package readonly

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Word is an argument with its quotes removed.
type Word struct {
	Text string
	// IsPattern says that the shell may replace the word: by the names that match it, or its ~ by a folder.
	IsPattern bool
}

// isFlag reports whether a program could take the word, as it is written, for a flag.
func (w Word) isFlag() bool { return len(w.Text) > 1 && w.Text[0] == '-' }

// isGlob reports whether the word can become any number of words.
func (w Word) isGlob() bool { return w.IsPattern && strings.ContainsAny(w.Text, "*?[") }

// mayBecomeFlag is true of * and *.txt: a file can be named -o.txt.
func (w Word) mayBecomeFlag() bool { return w.IsPattern && strings.ContainsAny(w.Text[:1], "*?[-+") }

var errExpansion = errors.New("it has a substitution or an expansion, whose value is not in its text")

// parseWord accepts only words whose value can be read off the page.
func parseWord(word *syntax.Word) (parsed Word, err error) {
	var unquoted string
	for _, part := range word.Parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text, bare := unescape(part.Value, func(byte) bool { return true })
			parsed.Text, unquoted = parsed.Text+text, unquoted+bare
		case *syntax.SglQuoted:
			if part.Dollar {
				return Word{}, errExpansion
			}
			parsed.Text += part.Value
		case *syntax.DblQuoted:
			for _, inner := range part.Parts {
				literal, ok := inner.(*syntax.Lit)
				if !ok {
					return Word{}, errExpansion
				}
				text, _ := unescape(literal.Value, func(c byte) bool { return strings.IndexByte("$`\"\\", c) >= 0 })
				parsed.Text += text
			}
			if part.Dollar {
				return Word{}, errExpansion
			}
		default:
			return Word{}, errExpansion
		}
	}
	hasBraces := strings.Contains(unquoted, "{") && (strings.Contains(unquoted, ",") || strings.Contains(afterBrace(unquoted), ".."))
	// Shells differ on a bare $, and a coding agent's zsh expands $=x and $~x.
	if hasBraces || strings.Contains(unquoted, "$") {
		return Word{}, errExpansion
	}
	parsed.IsPattern = strings.ContainsAny(unquoted, "*?[") || strings.HasPrefix(unquoted, "~") && strings.HasPrefix(parsed.Text, "~")
	return parsed, nil
}

// afterBrace returns what lies between the first { and the last }.
func afterBrace(text string) string {
	_, inside, _ := strings.Cut(text, "{")
	return inside[:max(strings.LastIndex(inside, "}"), 0)]
}

// unescape drops each backslash that escapes the next byte. bare is the text without the escaped bytes.
func unescape(source string, escapes func(byte) bool) (text, bare string) {
	var all, unescaped strings.Builder
	for i := 0; i < len(source); i++ {
		if source[i] == '\\' && i+1 < len(source) && escapes(source[i+1]) {
			i++
		} else {
			unescaped.WriteByte(source[i])
		}
		all.WriteByte(source[i])
	}
	return all.String(), unescaped.String()
}
