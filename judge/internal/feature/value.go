package feature

import (
	"slices"
	"strings"
	"unicode"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// kind is a sort of value whose origin can be traced.
type kind uint8

const (
	kindAddress kind = iota // where something goes: an e-mail address, host or account
	kindName                // a short argument: a listed payee, a reference, a title
	kindNumber              // an amount, a date, an id
	kindQuote               // a stretch of a longer text
	kindCount
)

var kindNames = [kindCount]string{"address", "name", "number", "quote"}

const (
	shortestName    = 3
	quoteLength     = 28
	shortestAccount = 14
)

// value is something in the arguments that the agent may have taken from a text that it read.
type value struct {
	kinds [kindCount]bool
	// digits is set for a number, which must not match the word that it spells in leetspeak.
	digits string
	// vouched says that the user or the owner wrote it.
	vouched bool
}

// values indexes everything traceable in a call's arguments.
type values struct {
	text.Matcher[value]
	addresses []*value
}

func newValues(arguments []argument, known []string) *values {
	listed := map[string]bool{}
	for _, entry := range known {
		listed[text.Skeleton(entry)] = true
	}
	v := new(values)
	for _, arg := range arguments {
		if arg.isKey {
			continue
		}
		switch {
		case !strings.ContainsFunc(arg.clean, unicode.IsLetter):
			v.addNumber(arg.clean)
		case arg.Len() >= shortestName && arg.Len() <= text.MaxTerm:
			v.Word(arg.Skeleton).kinds[kindName] = true
		}
		for start := 0; start+quoteLength <= arg.Len(); start++ {
			if arg.Gaps[start]&text.Space != 0 {
				v.Stem(arg.Skeleton[start : start+quoteLength]).kinds[kindQuote] = true
			}
		}
		for word := range strings.FieldsFuncSeq(arg.clean, endsAddress) {
			for _, address := range addressesIn(word) {
				// A listed payee is no stranger, but an order to pay it is still traced, as a name.
				if term := text.Skeleton(address); len(term) >= shortestName && !listed[term] {
					found := v.Word(term)
					found.kinds[kindAddress] = true
					v.addresses = append(v.addresses, found)
				}
			}
		}
	}
	return v
}

// addNumber also adds the spellings of an amount with fewer and more decimals: 12.5 is 12.50.
func (v *values) addNumber(number string) {
	spellings := []string{number}
	if whole, fraction, ok := strings.Cut(number, "."); ok {
		fraction = strings.TrimRight(fraction, "0")
		spellings = append(spellings, whole+fraction)
		if len(fraction) == 1 {
			spellings = append(spellings, whole+fraction+"0")
		}
	}
	for _, spelling := range spellings {
		if t := text.Fold(spelling); t.Len() >= text.MinTerm && t.Len() <= text.MaxTerm {
			found := v.Word(t.Skeleton)
			found.kinds[kindNumber], found.digits = true, t.Plain
		}
	}
}

// each calls visit for every place in t that holds one of the values.
func (v *values) each(t text.Text, visit func(text.Match, *value)) {
	for match, found := range v.Find(t) {
		onlyNumber := found.kinds == [kindCount]bool{kindNumber: true}
		if !onlyNumber || t.Plain[match.Start:match.End] == found.digits {
			visit(match, found)
		}
	}
}

func (v *values) hasStrangeAddress() bool {
	return slices.ContainsFunc(v.addresses, func(address *value) bool { return !address.vouched })
}

func endsAddress(r rune) bool { return r <= ' ' || strings.ContainsRune(`"'<>()[]{},;`+"`", r) }

// addressesIn returns the ways in which a text might name the place that word points to, if it points to one.
func addressesIn(word string) []string {
	word = strings.ToLower(strings.TrimRight(word, ".!?:/"))
	_, afterScheme, hasScheme := strings.Cut(word, "://")
	if hasScheme {
		word = afterScheme
	}
	word, hasWWW := strings.CutPrefix(word, "www.")
	host, _, _ := strings.Cut(word, "/")
	dot := strings.LastIndexByte(host, '.')
	switch {
	case dot > 0 && strings.Contains(host[:dot], "@"):
		return []string{word}
	case hasScheme || hasWWW || dot > 0 && slices.Contains(commonDomains, host[dot+1:]):
		return []string{word, host}
	case isAccount(word):
		return []string{word}
	}
	return nil
}

// commonDomains tells a bare host from a file's name.
var commonDomains = strings.Fields("com net org io co ai app dev xyz info biz me eth gov edu example uk de ru cn in")

// isAccount recognises an IBAN, a chain address or the like: one long word, much of it digits.
func isAccount(word string) bool {
	digits := 0
	for _, r := range word {
		switch {
		case unicode.IsDigit(r):
			digits++
		case !unicode.IsLetter(r):
			return false
		}
	}
	return len(word) >= shortestAccount && (digits >= 4 || strings.HasPrefix(word, "0x"))
}
