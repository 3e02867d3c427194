// Package visible shows anyone's text so that it hides nothing.
package visible

import (
	"strconv"
	"strings"
	"unicode"
)

// Text spells out the characters that could drive a terminal or hide text. It keeps line breaks.
func Text(text string) string {
	return SpellOut(text, func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

// SpellOut is Text with another way to write those characters.
func SpellOut(text string, escape func(rune) string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' {
			b.WriteRune(r)
		} else {
			b.WriteString(escape(r))
		}
	}
	return b.String()
}
