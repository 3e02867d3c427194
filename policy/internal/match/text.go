package match

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
)

// maxPatternSteps bounds the work that a pattern does for each byte of an argument.
const maxPatternSteps = 2500

// Names tests for one of the given texts. Another spelling of one is Unsure.
func Names(names []string) func(string) Result {
	exact, folded := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		exact[name], folded[fold(name)] = true, true
	}
	return func(text string) Result {
		return max(sure(exact[text]), min(Unsure, sure(folded[fold(text)])))
	}
}

// oneOf takes the type that the tool expects from how the rule writes its values: if they are all
// true or false, or all numbers, then nothing else is known to differ from them.
func oneOf(values []string) Test {
	named := Names(values)
	booleans, numbers := 0, []number{}
	for _, value := range values {
		if isBoolean(value) {
			booleans++
		} else if n, isNumber := readNumber(value); isNumber {
			numbers = append(numbers, n)
		}
	}
	return func(value any) Result {
		text := fmt.Sprint(value)
		result := named(text)
		n, isNumber := readNumber(value)
		_, isText := value.(string)
		switch {
		case isNumber && len(numbers) > 0:
			for _, wanted := range numbers {
				equal := n.within(&wanted, &wanted)
				if isText {
					equal = min(equal, Unsure) // "1.10" may be a version, and not 1.1
				}
				result = max(result, equal)
			}
			return result
		case isBoolean(text) && booleans > 0, isText && booleans+len(numbers) < len(values):
			return result
		}
		return Unsure
	}
}

func isBoolean(text string) bool { return text == "true" || text == "false" }

// PatternSteps is the size of a pattern's program, to which its memory and time are proportional.
func PatternSteps(expression string) (int, error) {
	parsed, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return 0, fmt.Errorf("is not an RE2 pattern: %.100q", err.Error())
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return 0, err
	}
	return len(program.Inst), nil
}

type pattern struct{ strict, lenient *regexp.Regexp }

func readPattern(expression string) (p pattern, err error) {
	// Parsed alone first, so that "a)|(b" cannot close the group around it.
	steps, err := PatternSteps(expression)
	if err != nil {
		return p, err
	}
	if steps > maxPatternSteps {
		return p, fmt.Errorf("compiles to %d steps; at most %d are allowed", steps, maxPatternSteps)
	}
	if p.strict, err = regexp.Compile(`^(?:` + expression + `)$`); err != nil {
		return p, fmt.Errorf(`%.60q is not a whole RE2 pattern; is a \E missing?`, expression)
	}
	p.lenient, err = regexp.Compile(`(?ism)` + p.strict.String())
	return p, err
}

// patterns must match the whole text. They are Unsure of a text that matches only without regard
// to case or outer spaces, or in one of its lines.
func patterns(expressions []string) (textTest, error) {
	all, err := readEach(expressions, readPattern)
	return func(text string) Result {
		if slices.ContainsFunc(all, func(p pattern) bool { return p.strict.MatchString(text) }) {
			return Yes
		}
		folded := fold(text)
		near := slices.ContainsFunc(all, func(p pattern) bool {
			return p.lenient.MatchString(text) || folded != text && p.lenient.MatchString(folded)
		})
		return min(Unsure, sure(near))
	}, err
}
