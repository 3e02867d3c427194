package rego

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"
)

var plainNumber = regexp.MustCompile(`^[0-9]{1,78}(\.[0-9]{1,78})?$`)

// resolve replaces the name of a constant by its value, placed where the name stands.
func (m *module) resolve(term *ast.Term) *ast.Term {
	if name, isVar := term.Value.(ast.Var); isVar && m.constants[name] != nil {
		return ast.NewTerm(m.constants[name].Value).SetLocation(term.Location)
	}
	return term
}

// elements returns the members of a set or an array.
func elements(term *ast.Term) (items []*ast.Term, isCollection bool) {
	collection, isCollection := term.Value.(interface{ Foreach(func(*ast.Term)) })
	if isCollection {
		collection.Foreach(func(item *ast.Term) { items = append(items, item) })
	}
	return items, isCollection
}

// members reads each value of a set or array that has at least one.
func (m *module) members(term *ast.Term, read func(*ast.Term) (string, error)) ([]string, error) {
	items, _ := elements(m.resolve(term))
	if len(items) == 0 {
		return nil, refuse(term.Location, "%s must be a set or an array of at least one value", printable(term))
	}
	values := make([]string, len(items))
	for i, item := range items {
		var err error
		if values[i], err = read(m.resolve(item)); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func scalar(term *ast.Term) (string, error) {
	switch value := term.Value.(type) {
	case ast.String:
		return text(term)
	case ast.Number, ast.Boolean:
		return value.String(), nil
	}
	return "", refuse(term.Location, "%s must be a string, a number, a boolean or a constant that holds one", printable(term))
}

func text(term *ast.Term) (string, error) {
	value, isString := term.Value.(ast.String)
	if !isString {
		return "", refuse(term.Location, "%s must be a string", printable(term))
	}
	// The sealed file is strict JSON, and could not be read back.
	if strings.ContainsRune(string(value), 0) || !utf8.ValidString(string(value)) {
		return "", refuse(term.Location, "a string must be UTF-8, with no NUL character")
	}
	return string(value), nil
}

func number(term *ast.Term) (string, error) {
	value, isNumber := term.Value.(ast.Number)
	if !isNumber || !plainNumber.MatchString(string(value)) {
		return "", refuse(term.Location, "%s must be a number such as 500 or 12.50, with no quotes, sign or exponent", printable(term))
	}
	return string(value), nil
}

// pathBelow returns the steps of a reference after its prefix, such as "input.args". Each must be a literal.
func pathBelow(term *ast.Term, prefix ast.Ref) (steps []string, ok bool) {
	ref, isRef := term.Value.(ast.Ref)
	if !isRef || !ref.HasPrefix(prefix) {
		return nil, false
	}
	for _, step := range ref[len(prefix):] {
		name, err := scalar(step)
		if err != nil {
			return nil, false
		}
		steps = append(steps, name)
	}
	return steps, true
}
