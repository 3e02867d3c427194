package readonly

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// Some programs take a script. Each is allowed a part of its language that cannot write or run anything.

// script returns the first operand, if that is certain to be the script.
func script(given arguments) (string, error) {
	if given.hasLateFlag {
		return "", errLateFlag
	}
	if len(given.operands) == 0 || given.operands[0].IsPattern {
		return "", errors.New("its script is missing, or is not quoted")
	}
	return given.operands[0].Text, nil
}

// isPlainSed knows addresses with commands that only print, drop or substitute: no w, W, r, R or e.
var isPlainSed = func() func(string) bool {
	// Versions disagree on whether a delimiter inside [...] ends the expression, so none may be there.
	expression := func(delimiter string) string {
		item := func(barred string) string { return `(\[:[a-z]+:\]|[^\]\[\n` + barred + delimiter + `])` }
		bracket := `\[(\^?\]|\^` + item("") + `|` + item(`\^`) + `)` + item("") + `*\]`
		return `(\\.|` + bracket + `|[^\\\[\n` + delimiter + `])*`
	}
	commands := []string{`[pPdDnNgGhHxz=]`, `[qQ][0-9]*`}
	for _, character := range "/|#,@!%" {
		delimiter := `\` + string(character)
		commands = append(commands, "s"+delimiter+expression(delimiter)+delimiter+`(\\.|[^\\\n`+delimiter+`])*`+delimiter+`[gpiI0-9]*`)
	}
	address := `([0-9]+(~[0-9]+)?|\$|/` + expression("/") + `/I?)`
	selector := ` *(` + address + `( *, *(` + address + `|\+[0-9]+))?)? *(! *)?`
	command := `(` + selector + `\{)*` + selector + `(` + strings.Join(commands, "|") + `)?( *\})* *`
	return whole(command + `([;\n]` + command + `)*`)
}()

func checkSed(given arguments) error {
	scripts := slices.Concat(given.flags["-e"], given.flags["--expression"])
	if given.hasLateFlag || len(scripts) == 0 {
		first, err := script(given)
		if err != nil {
			return err
		}
		scripts = []string{first}
	}
	for _, text := range scripts {
		if !isPlainSed(text) {
			return errors.New("its script may do more than print, delete and substitute in its output")
		}
	}
	return nil
}

// awkEffects are looked for in the whole text, strings too, as only awk can tell a / that divides from one that quotes.
// A > that comes before every print can only compare.
var awkEffects = regexp.MustCompile(`(?s)system|getline|extension|ARGV|SYMTAB|[@|]|print.*>`)

func checkAwk(given arguments) error {
	text, err := script(given)
	if err != nil {
		return err
	}
	if awkEffects.MatchString(strings.ReplaceAll(text, "||", " ")) {
		return errors.New("its script may write, read other files or run a command")
	}
	for _, operand := range given.operands[1:] {
		if strings.HasPrefix(operand.Text, "/inet") {
			return errors.New("to gawk, /inet is the network")
		}
	}
	return nil
}

var jqModules = regexp.MustCompile(`\b(import|include|modulemeta)\b`)

func checkJq(given arguments) error {
	for _, operand := range given.operands {
		if jqModules.MatchString(operand.Text) {
			return errors.New("its filter may load other files")
		}
	}
	return nil
}

// In bash %n sets a variable, and in zsh so can the argument of %d.
var isPlainFormat = whole(`([^%\\]|\\[nrt0\\]|%%|%-?[0-9]*s)*`)

func checkPrintf(given arguments) error {
	format, err := script(given)
	if err == nil && !isPlainFormat(format) {
		return errors.New("its format has more than text and %s")
	}
	return err
}
