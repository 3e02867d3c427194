package rego

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/niyam-ai/niyam/protocol"
)

const decisionName = "decision"

var (
	defaultDecision = ast.MustParseTerm(`{"id": "default", "then": "deny"}`)
	// A rule with one of these names would hide what the translation takes the name for.
	reservedNames = []ast.Var{"input", "data", "lib", "regex", "startswith", "endswith", "contains", "equal", "lt", "lte", "gt", "gte", "internal"}
)

// module is a policy's source, sorted by what each of its rules is for.
type module struct {
	lists      *lists
	importsLib bool
	constants  map[ast.Var]*ast.Term
	helpers    map[ast.Var]conditions
	decision   *ast.Rule
	values     int // how many the conditions hold so far
}

func readModule(parsed *ast.Module, intent *protocol.Intent) (*module, error) {
	if parsed.Package.Path.String() != "data.niyam" {
		return nil, refuse(parsed.Package.Location, `the package must be "niyam"`)
	}
	m := &module{lists: newLists(intent), constants: map[ast.Var]*ast.Term{}}
	for _, imported := range parsed.Imports {
		path := imported.Path.String()
		if imported.Alias != "" || path != "rego.v1" && path != "data.lib" {
			return nil, refuse(imported.Location, "only rego.v1 and data.lib can be imported, and with no alias")
		}
		m.importsLib = m.importsLib || path == "data.lib"
	}
	var helpers []*ast.Rule
	hasDefault := false
	for _, rule := range parsed.Rules {
		name, err := ruleName(rule)
		switch {
		case err != nil:
			return nil, err
		case rule.Default:
			if hasDefault || name != decisionName || !rule.Head.Value.Equal(defaultDecision) {
				return nil, refuse(rule.Location, "the only default is one line of `default decision := %s`", defaultDecision)
			}
			hasDefault = true
		case name == decisionName:
			if m.decision != nil {
				return nil, refuse(rule.Location, `decision is defined again; join its branches with "else", so that their order is known`)
			}
			m.decision = rule
		case rule.Else != nil:
			return nil, refuse(rule.Else.Location, `only decision can have an "else"`)
		case isTrue(rule.Body):
			if err := m.addConstant(name, rule); err != nil {
				return nil, err
			}
		default:
			helpers = append(helpers, rule)
		}
	}
	if err := m.addHelpers(helpers); err != nil {
		return nil, err
	}
	if m.decision == nil {
		return nil, refuse(parsed.Package.Location, "the policy has no rule such as `decision := {\"id\": \"routine\", \"then\": \"allow\"} if { … }`")
	}
	return m, nil
}

func ruleName(rule *ast.Rule) (ast.Var, error) {
	head := rule.Head
	name, isVar := head.Ref()[0].Value.(ast.Var)
	if !isVar || len(head.Ref()) > 1 || len(head.Args) > 0 || head.Key != nil || head.Value == nil {
		return "", refuse(rule.Location, "functions, partial rules and dotted rule names are outside the subset")
	}
	if slices.Contains(reservedNames, name) || name.IsWildcard() {
		return "", refuse(rule.Location, "a rule cannot be named %s", name)
	}
	return name, nil
}

func isTrue(body ast.Body) bool {
	return len(body) == 1 && body[0].Equal(ast.NewExpr(ast.BooleanTerm(true)))
}

func (m *module) addConstant(name ast.Var, rule *ast.Rule) error {
	if m.constants[name] != nil {
		return refuse(rule.Location, "%s is defined again", name)
	}
	items, isCollection := elements(rule.Head.Value)
	if !isCollection {
		items = []*ast.Term{rule.Head.Value}
	}
	for _, item := range items {
		if _, isRef := item.Value.(ast.Ref); isRef {
			if _, err := m.lists.payee(item); err != nil {
				return err
			}
		} else if _, err := scalar(item); err != nil {
			return err
		}
	}
	m.constants[name] = rule.Head.Value
	return nil
}

// addHelpers reads the rules such as `night if input.time >= "22:00"`. They cannot use each other.
func (m *module) addHelpers(rules []*ast.Rule) error {
	helpers := map[ast.Var]conditions{}
	for _, rule := range rules {
		name, _ := ruleName(rule)
		if m.constants[name] != nil {
			return refuse(rule.Location, "%s is defined again", name)
		}
		if !rule.Head.Value.Equal(ast.BooleanTerm(true)) {
			return refuse(rule.Location, "only decision can have both a value and a body")
		}
		body, err := m.readBody(rule.Body)
		if err != nil {
			return err
		}
		if earlier, defined := helpers[name]; !defined {
			helpers[name] = body
		} else if !earlier.or(body) {
			return refuse(rule.Location, `the bodies of %s must each test the same one thing, in the same way; for any other "or", use two branches`, name)
		}
	}
	m.helpers = helpers
	return nil
}
