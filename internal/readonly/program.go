package readonly

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// program is what a program, or one of its subcommands, may be given.
type program struct {
	// flags lists those allowed, spelled in full: an abbreviation could be another flag's.
	//
	//	-abc --all   take no value
	//	-n= --lines= take a value, attached or as the next word
	//	-M? --color? take a value only if it is attached
	//	-#           a count, as in head -20
	flags string
	// inert says that no argument at all makes it write or run anything, so a pattern may expand to any.
	inert bool
	// rule checks what flags cannot say. Without one, any operands will do.
	rule func(arguments) error
	// subcommands are chosen by the first operand. The one named "" applies when there is no other.
	subcommands map[string]program
	// grammar replaces all the above, for a program that does not read flags as getopt does.
	grammar func([]Word) error
}

// arguments are a call's words, sorted as the program will sort them.
type arguments struct {
	flags    map[string][]string // the values of each flag that was given
	operands []Word
	// hasLateFlag says that a flag follows an operand.
	hasLateFlag bool
}

func (a arguments) has(flags string) bool {
	return slices.ContainsFunc(strings.Fields(flags), func(flag string) bool { return a.flags[flag] != nil })
}

func (p program) check(words []Word) error {
	if p.grammar != nil {
		return p.grammar(words)
	}
	given, rest, err := p.read(words, p.subcommands != nil)
	if err != nil {
		return err
	}
	if p.subcommands != nil {
		return p.checkSubcommand(rest)
	}
	if p.rule != nil {
		return p.rule(given)
	}
	return nil
}

func (p program) checkSubcommand(words []Word) error {
	name := ""
	if len(words) > 0 {
		if name = words[0].Text; name == "" {
			return errors.New("its subcommand is empty")
		}
		words = words[1:]
	}
	for names, subcommand := range p.subcommands {
		if slices.Contains(strings.Split(names, "|"), name) {
			if err := subcommand.check(words); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a subcommand known to be read-only", name)
}

// read sorts words into flags and operands. With stopAtOperand it returns the words from the first operand on.
//
// It trusts the table as little as it can: no value and no operand may look like a flag, even after --.
// So where a version of the program counts a flag's values differently, no flag slips by as a value.
func (p program) read(words []Word, stopAtOperand bool) (given arguments, rest []Word, err error) {
	given.flags = map[string][]string{}
	flagsEnded := false
	for i := 0; i < len(words); i++ {
		word := words[i]
		given.hasLateFlag = given.hasLateFlag || word.isFlag() && len(given.operands) > 0
		switch {
		case word.mayBecomeFlag() && !p.inert:
			return given, nil, mayBecomeFlag(word)
		case flagsEnded && word.isFlag() && !p.inert:
			return given, nil, looksLikeFlag(word)
		case flagsEnded || !word.isFlag():
			if stopAtOperand {
				return given, words[i:], nil
			}
			given.operands = append(given.operands, word)
		case word.Text == "--" && p.subcommands != nil:
			// "git stash -- list" stashes a file.
			return given, nil, errors.New("after --, a word may not be a subcommand")
		case word.Text == "--":
			flagsEnded = true
		default:
			unfinished, err := p.readFlag(word.Text, given.flags)
			if err != nil {
				return given, nil, err
			}
			if unfinished == "" {
				continue
			}
			if i++; i == len(words) {
				return given, nil, fmt.Errorf("%s has no value", unfinished)
			}
			if err := p.checkValue(words[i]); err != nil {
				return given, nil, err
			}
			given.flags[unfinished] = append(given.flags[unfinished], words[i].Text)
		}
	}
	return given, nil, nil
}

var (
	count    = regexp.MustCompile(`^-[0-9]+$`)
	negative = regexp.MustCompile(`^-[0-9]+( ?(d|h|min|(second|minute|hour|day|week|month|year)s?))?$`)
)

func (p program) checkValue(value Word) error {
	switch {
	case p.inert:
	case value.isGlob():
		return fmt.Errorf("the pattern %.40q could expand to more than a flag's value; quote it", value.Text)
	case value.isFlag() && !negative.MatchString(value.Text):
		return looksLikeFlag(value)
	}
	return nil
}

func mayBecomeFlag(word Word) error {
	return fmt.Errorf("the pattern %.40q could expand to a flag; quote it, or start it with ./", word.Text)
}

func looksLikeFlag(word Word) error { return fmt.Errorf("%.40q could be taken for a flag", word.Text) }

// readFlag records the flags in one word, and returns the one whose value is the next word, if any.
func (p program) readFlag(word string, given map[string][]string) (unfinished string, err error) {
	if count.MatchString(word) && p.arity("-#") != unknown {
		return "", nil
	}
	for word != "-" {
		name, value, attached := word[:2], word[2:], len(word) > 2
		isLong := name == "--"
		if isLong {
			name, value, attached = strings.Cut(word, "=")
		}
		arity := p.arity(name)
		switch {
		case arity == unknown || arity == noValue && attached && (isLong || value[0] == '-'):
			return "", fmt.Errorf("%.40q is not a flag known to be read-only", name)
		case arity == needsValue && !attached:
			return name, nil
		case arity != noValue || isLong:
			given[name] = append(given[name], value)
			return "", nil
		}
		given[name], word = append(given[name], ""), "-"+value
	}
	return "", nil
}

type arity int

const (
	unknown arity = iota
	noValue
	needsValue
	optionalValue
)

func (p program) arity(flag string) arity {
	for entry := range strings.FieldsSeq(p.flags) {
		names := strings.TrimRight(entry, "=?")
		isCluster := len(flag) == 2 && !strings.HasPrefix(names, "--") && strings.Contains(names[1:], flag[1:])
		switch {
		case names != flag && !isCluster:
		case strings.HasSuffix(entry, "="):
			return needsValue
		case strings.HasSuffix(entry, "?"):
			return optionalValue
		default:
			return noValue
		}
	}
	return unknown
}
