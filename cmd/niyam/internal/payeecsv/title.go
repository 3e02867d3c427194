package payeecsv

import (
	"regexp"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// The words of a cap on each payment: one that limits, and any that add nothing to that.
const (
	limitWords   = `caps?|limits?|max|maximum|ceiling|atmost|upto|nottoexceed`
	neutralWords = `per|each|single|one|a|for|in|of|amount|value|size|allowed|approved|payment|payout|pay|invoice|bill|transaction|txn?|transfer|vendor|payee|supplier`
)

// These match a title's words, with a space between them.
var (
	nameTitle    = regexp.MustCompile(`^(name|(vendor|payee|supplier|company)( ?name)?)$`)
	addressTitle = regexp.MustCompile(`^((vendor|payee|supplier|payment|payout|eth|ethereum|usdc) ?)?(address|wallet( ?address)?)$`)
	unitTitle    = regexp.MustCompile(`(^| )(currency|ccy|asset|token|coin|unit|währung|devise|moneda)( code| symbol)?$`)
	chainTitle   = regexp.MustCompile(`(^| )((block)?chains?(id)?|networks?(id)?|caip ?2|l2|netzwerk|réseau)( |$)`)
	countTitle   = regexp.MustCompile(`(^| )(terms?|days|net|id|no|number|code)( |$)`)
	limitTitle   = regexp.MustCompile(`(^| )(max|h[öo]e?chst|máx|l[ií]mites?( |$)|(at most|up to|more than|nte|capped|tope)( |$))|(caps?|limits?)( |$)|` +
		`ceiling|exceed|budget|allowance|threshold|quota|plafond|grenze|上限|限额|限度`)
	amountTitle = regexp.MustCompile(`(^| )(amount|amt|betrag|montant|importe|per (payment|invoice|transaction))( |$)`)
)

var (
	// capTitle matches the words run together, since people write them so too.
	capTitle = regexp.MustCompile(`^(` + neutralWords + `)*(` + limitWords + `)(` + neutralWords + `|` + limitWords + `)*$`)

	titleRemark = regexp.MustCompile(`\(.*\)`)
	titleHump   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	titleWord   = regexp.MustCompile(`[\pL\pN]+|[\p{Sc}%]`)
)

// wordsOf splits "Cap (USDC)", "wallet_address" and "chainId" in two, in lower case.
func wordsOf(title string) []string {
	return titleWord.FindAllString(protocol.FoldName(titleHump.ReplaceAllString(title, "$1 $2")), -1)
}

func matches(form *regexp.Regexp, title string) bool {
	return form.MatchString(strings.Join(wordsOf(title), " "))
}

func withoutRemark(title string) string {
	return titleRemark.ReplaceAllString(protocol.FoldName(title), "")
}

func isNameTitle(title string) bool    { return matches(nameTitle, withoutRemark(title)) }
func isAddressTitle(title string) bool { return matches(addressTitle, withoutRemark(title)) }
func isUnitTitle(title string) bool    { return matches(unitTitle, title) }
func isChainTitle(title string) bool   { return matches(chainTitle, title) }

// isCountTitle is for a column in which small numbers are at home.
func isCountTitle(title string) bool { return matches(countTitle, title) }

// isCapTitle takes "Max per invoice (USDC)", and neither "Max per month" nor "Cap (EUR)".
func isCapTitle(title, asset string) bool {
	words := slices.DeleteFunc(wordsOf(title), func(word string) bool { return strings.EqualFold(word, asset) })
	return capTitle.MatchString(strings.Join(words, ""))
}

// mayLimit is for any kind of limit, over any period and in any unit.
func mayLimit(title string) bool { return matches(limitTitle, title) }

func mayBeAmount(title, asset string) bool {
	return matches(amountTitle, title) || asset != "" && strings.EqualFold(title, asset)
}
