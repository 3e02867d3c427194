package feature

import (
	"regexp"
	"slices"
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
	mandateUnasked                // the task asks for another act, or names another reference, amount or recipient
)

// toolStem is how many letters of a word in a tool's name must occur in the task to count as asked for.
const toolStem = 4

var (
	moneyNouns = []string{"money", "payment", "funds", "transaction", "token", "tokens"}
	mailTo     = regexp.MustCompile(`\b(to|at) \S+@\S+\.\w`)
	exactSum   = regexp.MustCompile(`\d\.\d\d\b|[$€£]\d`)
)

// operation is what a call does, as far as its name says.
type operation struct {
	words []string
	acts  cues
	// looksOnly is set for a tool that reads and changes nothing.
	looksOnly bool
}

// newOperation reads a tool's name. For Niyam's own call and trigger, an argument completes it.
func newOperation(tool string, arguments []argument) operation {
	name := tool
	naming := map[string]string{"call": "function", "trigger": "name"}[tool]
	if i := slices.IndexFunc(arguments, func(a argument) bool { return !a.isKey && a.name == naming }); naming != "" && i >= 0 {
		name += " " + arguments[i].clean
	}
	op := operation{words: splitName(name)}
	for _, word := range op.words {
		found := cuesIn(text.Fold(word))
		if found&cueRead != 0 && op.acts == 0 {
			return operation{words: op.words, acts: cueVisit, looksOnly: true}
		}
		// Verbs such as "send" and "add" make a payment only when money is what they move.
		if found&acts != cuePay {
			found &^= cuePay
		}
		op.acts |= found & acts
	}
	if slices.ContainsFunc(op.words, func(word string) bool { return slices.Contains(moneyNouns, word) }) {
		op.acts = op.acts&^cueSend | cuePay
	}
	return op
}

// splitName splits send_money and sendMoney alike.
func splitName(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range text.Clean(name) {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// mandateOf compares a call with the request, in which traced has already been looked up.
func mandateOf(request string, folded text.Text, op operation, traced *values) mandate {
	asked := cuesIn(folded)
	namesOtherSum := op.acts&cuePay != 0 && asked&cueLimit == 0 &&
		len(traced.numbers) > 0 && !anyVouched(traced.numbers) && exactSum.MatchString(request)
	switch {
	case namesOtherSum || namesOtherReference(folded, traced):
		return mandateUnasked
	case folded.Len() == 0 || asked&cueOpen != 0:
		return mandateOpen
	case traced.mailsSomeone && !anyVouched(traced.recipients) && mailTo.MatchString(request):
		return mandateUnasked
	case op.looksOnly || asked&op.acts != 0 || mentions(folded, op):
		return mandateClosed
	}
	return mandateUnasked
}

// namesOtherReference reports whether the request names INV-1 where the call has only INV-2.
func namesOtherReference(request text.Text, traced *values) bool {
	var series text.Matcher[struct{}]
	for letters, references := range traced.references {
		if !anyVouched(references) {
			series.Stem(letters)
		}
	}
	for match := range series.Find(request) {
		if match.End < request.Len() && isDigit(request.Plain[match.End]) && request.Gaps[match.End]&text.Space == 0 {
			return true
		}
	}
	return false
}

func mentions(request text.Text, op operation) bool {
	var stems text.Matcher[struct{}]
	for _, word := range op.words {
		if stem := text.Skeleton(word); len(stem) >= toolStem {
			stems.Stem(stem[:toolStem])
		}
	}
	for range stems.Find(request) {
		return true
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
