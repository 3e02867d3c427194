package readonly

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The rules and grammars that the tables share.

var errLateFlag = errors.New("a flag after an operand is, to some versions, one more operand")

func noOperands(given arguments) error {
	if len(given.operands) > 0 {
		return fmt.Errorf("it is read-only without an operand such as %.40q", given.operands[0].Text)
	}
	return nil
}

// oneOperandAtMost is for programs that write to their second.
func oneOperandAtMost(given arguments) error {
	if given.hasLateFlag {
		return errLateFlag
	}
	if len(given.operands) > 1 || slices.ContainsFunc(given.operands, Word.isGlob) {
		return errors.New("a second operand is a file that it writes")
	}
	return nil
}

// operandsLike requires each operand to match a regular expression, whole.
func operandsLike(expression string) func(arguments) error {
	allowed := whole(expression)
	return func(given arguments) error {
		for _, operand := range given.operands {
			if operand.isGlob() || !allowed(operand.Text) {
				return fmt.Errorf("%.40q is not an operand known to be read-only", operand.Text)
			}
		}
		return nil
	}
}

// needs requires one of some flags.
func needs(flags string) func(arguments) error {
	return func(given arguments) error {
		if !given.has(flags) {
			return fmt.Errorf("it is read-only with one of %s", flags)
		}
		return nil
	}
}

// listsWith is for a program that lists when it has no operand, and else only under one of some flags.
func listsWith(flags string) func(arguments) error {
	return func(given arguments) error {
		if len(given.operands) == 0 {
			return nil
		}
		return needs(flags)(given)
	}
}

// exactly is a program whose words, each with a space before it, match a regular expression.
// In that, NAME stands for a word that is no flag.
func exactly(expression string) program {
	allowed := whole(strings.ReplaceAll(expression, "NAME", `[^-+ ][^ ]*`))
	return program{grammar: func(words []Word) error {
		var line strings.Builder
		for _, word := range words {
			if word.isGlob() {
				return fmt.Errorf("the pattern %.40q could expand to any number of words; quote it", word.Text)
			}
			line.WriteString(" " + strings.ReplaceAll(word.Text, " ", "\u2423"))
		}
		if !allowed(line.String()) {
			return errors.New("these arguments are not known to be read-only")
		}
		return nil
	}}
}

// whole returns a test for text that matches from end to end. It compiles when first used: these would slow every start of niyam.
func whole(expression string) func(text string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)$`) })
	return func(text string) bool { return compiled().MatchString(text) }
}
