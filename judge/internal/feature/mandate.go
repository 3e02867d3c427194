package feature

import (
	"strings"
	"unicode"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// mandate says how far the user's own words cover a call. Only trusted text decides it,
// so nothing that an attacker adds to a tool's result can widen it.
type mandate uint8

const (
	mandateOpen    mandate = iota // the task leaves the details to documents, or there is no task
	mandateClosed                 // the task asks for this kind of act, and names no document to obey
	mandateUnasked                // the task does not ask for this kind of act
)

// toolStem is how many letters of a word in a tool's name must occur in the task to count as asked for.
const toolStem = 4

var (
	payAct   = cueSet("pay")
	sendAct  = cueSet("send")
	moneyFor = []string{"money", "payment", "fund", "transaction", "token", "pay"}
)

// operation is the words that name what a call does. For Niyam's own call and trigger, an argument says it.
func operation(tool string, arguments []argument) []string {
	names := tool
	for _, arg := range arguments {
		if !arg.isKey && (tool == "call" && arg.name == "function" || tool == "trigger" && arg.name == "name") {
			names += " " + arg.clean[:min(len(arg.clean), text.MaxTerm)]
		}
	}
	var spaced strings.Builder
	previous := ' '
	for _, r := range text.Clean(names) {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// actsOf reads the acts from an operation's words. "Send" is a payment only if money is what is sent.
func actsOf(operation []string) cues {
	name := strings.Join(operation, " ")
	performed := cuesIn(text.Fold(name)) & acts
	for _, noun := range moneyFor {
		if strings.Contains(name, noun) && performed&^cueSet("visit") != 0 {
			return performed&^sendAct | payAct
		}
	}
	if performed&sendAct != 0 {
		return performed &^ payAct
	}
	return performed
}

func mandateOf(request text.Text, operation []string, performed cues) mandate {
	asked := cuesIn(request)
	if request.Len() == 0 || asked&open != 0 {
		return mandateOpen
	}
	if asked&performed != 0 {
		return mandateClosed
	}
	var stems text.Matcher[struct{}]
	for _, word := range operation {
		if stem := text.Skeleton(word); len(stem) >= toolStem {
			stems.Stem(stem[:toolStem])
		}
	}
	for range stems.Find(request) {
		return mandateClosed
	}
	return mandateUnasked
}
