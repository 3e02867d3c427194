package main

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf16"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/visible"
)

// Data goes to standard output; progress and errors go to standard error.

func wantsJSON(c *cli.Context) bool {
	return slices.ContainsFunc(c.Lineage(), func(c *cli.Context) bool { return c.Command != nil && c.Bool("json") })
}

// show writes data as JSON if that was asked for, and else lets text write it for people. Tabs make columns.
func show(c *cli.Context, data any, text func(w io.Writer)) error {
	if wantsJSON(c) {
		return writeJSON(c, data)
	}
	return writeColumns(c.App.Writer, text)
}

func writeColumns(to io.Writer, text func(w io.Writer)) error {
	columns := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	text(columns)
	return columns.Flush()
}

// writeJSON writes what encoding/json would, without holding all of it.
func writeJSON(c *cli.Context, data any) error {
	if err := json.MarshalWrite(visibleJSON{c.App.Writer}, data, jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false)); err != nil {
		return err
	}
	_, err := io.WriteString(c.App.Writer, "\n")
	return err
}

// visibleJSON escapes what printable would, as JSON is read in terminals too. An encoder writes whole tokens, so no character is split.
type visibleJSON struct{ io.Writer }

func (w visibleJSON) Write(tokens []byte) (int, error) {
	if _, err := io.WriteString(w.Writer, visible.SpellOut(string(tokens), func(r rune) (escaped string) {
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped += fmt.Sprintf(`\u%04x`, unit)
		}
		return escaped
	})); err != nil {
		return 0, err
	}
	return len(tokens), nil
}

// field writes one named line, unless its value is empty. The value may be anyone's text.
func field(w io.Writer, name string, value any) {
	if !reflect.ValueOf(value).IsZero() {
		fmt.Fprintf(w, "  %s\t%s\n", name, oneLine(fmt.Sprint(value)))
	}
}

func printable(text string) string { return visible.Text(text) }

// oneLine is printable for text that must not pass for several lines of ours.
func oneLine(text string) string { return strings.ReplaceAll(printable(text), "\n", `\n`) }
