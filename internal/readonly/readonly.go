// Package readonly decides, from its text alone, whether a shell command is read-only for certain.
// All that it knows is on allow-lists: of syntax, of programs, and of each program's flags.
package readonly

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// maxCommandBytes also bounds the parser's recursion.
const maxCommandBytes = 8 << 10

// Check returns nil only if a bash command is read-only for certain. The error says why not.
func Check(command string) error {
	_, err := Parse(command)
	return err
}

// CheckArguments is Check for the JSON arguments of the shell tool.
func CheckArguments(arguments []byte) error {
	var parsed protocol.ShellArguments
	if err := strictjson.Unmarshal(arguments, &parsed); err != nil {
		return err
	}
	return Check(parsed.Command)
}

// Call is one run of a program.
type Call struct {
	Program string
	Words   []Word
}

// Parse is Check, and returns the calls of a read-only command in the order of its text.
func Parse(command string) ([]Call, error) {
	if len(command) > maxCommandBytes {
		return nil, fmt.Errorf("it is longer than %d bytes", maxCommandBytes)
	}
	// Parsers disagree about these: to bash a carriage return is a letter, and a comment ends at a continued line.
	if !utf8.ValidString(command) || strings.ContainsFunc(command, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' && r != '\t' }) {
		return nil, errors.New("it holds a character that does not print")
	}
	if strings.Contains(command, "\\\n") {
		return nil, errors.New("it continues a line with a backslash")
	}
	file, err := syntax.NewParser(syntax.Variant(syntax.LangBash), syntax.KeepComments(true)).Parse(strings.NewReader(command), "")
	if err != nil {
		return nil, fmt.Errorf("it does not parse: %w", err)
	}
	var calls []Call
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Comment:
			if at := node.Hash.Offset(); at > 0 && !strings.ContainsRune(" \t\n", rune(command[at-1])) {
				err = cmp.Or(err, errors.New("it has a # that may or may not start a comment"))
			}
		case *syntax.Stmt:
			err = cmp.Or(err, checkStatement(node))
		case *syntax.CallExpr:
			call, refusal := parseCall(node)
			calls, err = append(calls, call), cmp.Or(err, refusal)
		}
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	if len(calls) == 0 {
		return nil, errors.New("it is empty")
	}
	return calls, nil
}

func checkStatement(statement *syntax.Stmt) error {
	if statement.Background || statement.Coprocess || statement.Disown {
		return errors.New("it runs in the background")
	}
	if len(statement.Redirs) > 0 {
		return fmt.Errorf("it has a redirection (%s)", statement.Redirs[0].Op)
	}
	switch statement.Cmd.(type) {
	case *syntax.CallExpr, *syntax.BinaryCmd:
		return nil
	}
	return errors.New("it is more than commands joined by |, &&, || and ;")
}

func parseCall(expression *syntax.CallExpr) (Call, error) {
	if len(expression.Assigns) > 0 {
		return Call{}, errors.New("it sets a variable")
	}
	words := make([]Word, len(expression.Args))
	for i, arg := range expression.Args {
		var err error
		if words[i], err = parseWord(arg); err != nil {
			return Call{}, err
		}
	}
	call := Call{Program: words[0].Text, Words: words[1:]}
	known, ok := programs[call.Program]
	if !ok || words[0].IsPattern {
		return call, fmt.Errorf("%.40q is not a program known to be read-only", call.Program)
	}
	if err := known.check(call.Words); err != nil {
		return call, fmt.Errorf("%s: %w", call.Program, err)
	}
	return call, nil
}
