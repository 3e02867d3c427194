package transcript

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Output is what a command did.
type Output struct {
	ExitCode            int
	Stdout, Stderr      string
	TimedOut, Truncated bool
	BackgroundKilled    bool
}

// Message is the read-back of a command that ran.
func (o Output) Message() string {
	message := fmt.Sprintf("%s\nexit code: %d", ReadBack, o.ExitCode)
	if o.TimedOut {
		message += "\nIt was killed at its time limit."
	}
	if o.BackgroundKilled {
		message += "\nWhat it left running in the background was killed."
	}
	if o.Truncated {
		message += "\nIts output was too long, and is cut off."
	}
	return message + section("stdout", o.Stdout) + section("stderr", o.Stderr)
}

// NotRun is the read-back of a command that the gate or a person stopped.
func NotRun(reason string) string {
	return string(ReadBack) + "\nThe command was not run." + section("reason", reason)
}

// section sets off text that anyone may have written. Each of its lines opens with a bar, it has
// no other kind of line break and nothing invisible, and it holds no tag.
func section(name, text string) string {
	if text == "" {
		return "\n" + name + ": (empty)"
	}
	var visible strings.Builder
	for _, r := range strings.TrimSuffix(text, "\n") {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			visible.WriteRune(r)
		} else {
			visible.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return "\n" + name + ":" + strings.ReplaceAll("\n"+defuse(visible.String()), "\n", "\n| ")
}
