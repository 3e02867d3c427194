// Package rego translates a subset of Rego into an intent's rules. OPA parses the source; whatever
// the translation does not know is refused with its line. docs/rego.md describes the subset.
package rego

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Translate returns a copy of intent whose rules are the branches of source's "decision".
// Its errors are badinput.Error, with the line.
func Translate(intent *protocol.Intent, source []byte) (*protocol.Intent, error) {
	parsed, err := parse(source)
	if err != nil {
		return nil, err
	}
	m, err := readModule(parsed, intent)
	if err != nil {
		return nil, err
	}
	translated := *intent
	translated.Rego, translated.Rules = "", nil
	var branches []*ast.Location
	for branch := m.decision; branch != nil; branch = branch.Else {
		rule, err := m.readBranch(branch)
		if err != nil {
			return nil, err
		}
		translated.Rules, branches = append(translated.Rules, rule), append(branches, branch.Location)
	}
	if err := policy.CheckRules(&translated); err != nil {
		return nil, atBranch(err, branches)
	}
	return &translated, nil
}

// OPA's parser takes up to a kilobyte of memory for each term, and recurses about ten times for each bracket.
const (
	maxSourceBytes = 1 << 20
	maxTerms       = 150_000
	maxRecursion   = 10 * strictjson.MaxDepth
)

// termStart finds at least one match in each term or comment, with no parsing.
var termStart = regexp.MustCompile("\\w+|[[({\"`#]")

func parse(source []byte) (*ast.Module, error) {
	if len(source) > maxSourceBytes {
		return nil, badinput.Errorf("", "a policy may have at most %d bytes", maxSourceBytes)
	}
	if len(termStart.FindAllIndex(source, maxTerms+1)) > maxTerms {
		return nil, badinput.Errorf("", "a policy may have at most %d words, quotes and opening brackets; keep payees in the intent's lists", maxTerms)
	}
	// Only the bare parser takes a limit of depth, and it makes no module.
	_, _, faults := ast.NewParser().WithReader(bytes.NewReader(source)).WithRegoVersion(ast.RegoV1).WithMaxRecursionDepth(maxRecursion).Parse()
	for _, fault := range faults {
		if fault.Message == ast.ErrMaxParsingRecursionDepthExceeded.Error() {
			return nil, refuse(fault.Location, "this is nested too deep; about %d levels are allowed", strictjson.MaxDepth)
		}
	}
	if len(faults) > 0 {
		return nil, notRego(faults)
	}
	module, err := ast.ParseModuleWithOpts("", string(source), ast.ParserOptions{RegoVersion: ast.RegoV1})
	if err != nil || module == nil {
		return nil, notRego(err)
	}
	return module, nil
}

func notRego(err error) error {
	if faults, ok := errors.AsType[ast.Errors](err); ok && len(faults) > 0 {
		err = faults[0]
	}
	if fault, ok := errors.AsType[*ast.Error](err); ok {
		cause := printable(fault.Message)
		if detail, ok := fault.Details.(*ast.ParserErrorDetail); ok {
			cause += ", in `" + printable(strings.TrimSpace(detail.Line)) + "`"
		}
		return refuse(fault.Location, "not valid Rego: %s", cause)
	}
	return refuse(nil, `not valid Rego: a policy starts with "package niyam"`)
}

// atBranch adds the line to an error in rules[i].
func atBranch(err error, branches []*ast.Location) error {
	fault, ok := errors.AsType[*badinput.Error](err)
	if !ok {
		return err
	}
	var i int
	if _, scanErr := fmt.Sscanf(fault.Field, "rules[%d]", &i); scanErr == nil {
		fault.Line = branches[i].Row
	}
	return fault
}

func refuse(at *ast.Location, format string, args ...any) error {
	line := 1
	if at != nil {
		line = max(line, at.Row)
	}
	return &badinput.Error{Line: line, Err: fmt.Errorf(format, args...)}
}

// printable cuts text from the source short, and replaces what a terminal would act on.
func printable(text any) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, fmt.Sprintf("%.120s", text))
}
