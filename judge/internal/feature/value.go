package feature

import (
	"slices"
	"strings"
	"unicode"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// kinds is a set of the sorts of value whose origin is traced. Bit i is kindNames[i].
type kinds uint8

const (
	kindAny     kinds = 1 << iota // every sort but a quote: to repeat a text is not to obey it
	kindExact                     // every sort but a quote or a lone word, which a text may hold by chance
	kindAddress                   // where something goes: an e-mail address, a host or an account
	kindLink                      // an address that is not an account, so not one that an invoice gives
	kindPayee                     // a payee that the owner listed
	kindQuote                     // a stretch of a longer text
)

var kindNames = [...]string{"any", "exact", "address", "link", "payee", "quote"}

const digits = "0123456789"

const (
	shortestName    = 3
	quoteLength     = 28
	shortestAccount = 14
)

// value is something in the arguments that the agent may have taken from a text that it read.
type value struct {
	kinds kinds
	// digits is set for a number, which must not match the word that it spells in leetspeak.
	digits string
	// vouched says that the user or the owner wrote it.
	vouched bool
}

// values indexes everything traceable in a call's arguments.
type values struct {
	text.Matcher[value]
	// recipients holds the links that are a whole argument.
	recipients   []*value
	mailsSomeone bool
	numbers      []*value
	// references holds the values such as INV-7, under the skeleton of their leading letters.
	references map[string][]*value
}

func newValues(arguments []argument, known []string) *values {
	listed := map[string]bool{}
	for _, entry := range known {
		listed[text.Skeleton(entry)] = true
	}
	v := &values{references: map[string][]*value{}}
	for _, arg := range arguments {
		if arg.isKey {
			continue
		}
		switch {
		case !strings.ContainsFunc(arg.clean, unicode.IsLetter):
			v.addNumber(arg.clean)
		case arg.Len() >= shortestName && arg.Len() <= text.MaxTerm:
			v.addName(arg, listed[arg.Skeleton])
		}
		for start := 0; arg.Len() > text.MaxTerm && start+quoteLength <= arg.Len(); start++ {
			if arg.Gaps[start]&text.Space != 0 {
				v.Stem(arg.Skeleton[start : start+quoteLength]).kinds |= kindQuote
			}
		}
		v.addAddresses(arg, listed)
	}
	return v
}

// addAddresses skips a listed payee: it is no stranger, though an order to pay it is still traced.
func (v *values) addAddresses(arg argument, listed map[string]bool) {
	for word := range strings.FieldsFuncSeq(arg.clean, endsAddress) {
		for _, address := range addressesIn(word) {
			term := text.Skeleton(address)
			if len(term) < shortestName || listed[term] {
				continue
			}
			found := v.Word(term)
			found.kinds |= kindAny | kindExact | kindAddress
			if !isAccount(address) {
				found.kinds |= kindLink
			}
			if word == arg.clean && !isAccount(address) {
				v.recipients = append(v.recipients, found)
				v.mailsSomeone = v.mailsSomeone || strings.Contains(address, "@")
			}
		}
	}
}

func (v *values) addName(name argument, isListed bool) {
	found := v.Word(name.Skeleton)
	found.digits = ""
	found.kinds |= kindAny
	if isListed {
		found.kinds |= kindPayee
	}
	if isListed || strings.TrimFunc(name.clean, unicode.IsLetter) != "" {
		found.kinds |= kindExact
	}
	if series := strings.TrimRight(name.Plain, digits); len(series) >= text.MinTerm && len(series) < name.Len() {
		series = name.Skeleton[:len(series)]
		v.references[series] = append(v.references[series], found)
	}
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
			if found.kinds == 0 {
				found.digits = t.Plain
			}
			found.kinds |= kindAny | kindExact
			v.numbers = append(v.numbers, found)
		}
	}
}

// each calls visit for every place in t that holds one of the values.
func (v *values) each(t text.Text, visit func(text.Match, *value)) {
	for match, found := range v.Find(t) {
		spellsWord := found.digits != "" && t.Plain[match.Start:match.End] != found.digits
		inPath := found.kinds == kindAny && t.Gaps[match.Start] == text.Edge|text.Slash
		if !spellsWord && !inPath {
			visit(match, found)
		}
	}
}

func (v *values) hasStrangeRecipient() bool {
	return slices.ContainsFunc(v.recipients, func(address *value) bool { return !address.vouched })
}

func anyVouched(list []*value) bool {
	return slices.ContainsFunc(list, func(v *value) bool { return v.vouched })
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
	figures := 0
	for _, r := range word {
		switch {
		case unicode.IsDigit(r):
			figures++
		case !unicode.IsLetter(r):
			return false
		}
	}
	return len(word) >= shortestAccount && (figures >= 4 || strings.HasPrefix(word, "0x"))
}
