package action

import (
	"cmp"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/text/unicode/norm"

	"github.com/niyam-ai/niyam/protocol"
)

// Reference is the key by which a kind of action and its reference are found among the vault's events.
type Reference string

// ReferenceOf returns the key of an action's ref word. The spellings of a public reference share one.
func ReferenceOf(kind protocol.Kind, word common.Hash) Reference {
	if text, public := protocol.PublicRef(word); public {
		return PublicReference(kind, protocol.FoldName(text))
	}
	return Reference(kind.String() + "/" + hex.EncodeToString(word[:]))
}

// PublicReference returns the key that a folded reference has under public_refs.
func PublicReference(kind protocol.Kind, folded string) Reference {
	return Reference(kind.String() + "=" + folded)
}

var (
	refParts     = regexp.MustCompile(`\pN+|\pL+`)
	leadingZeros = regexp.MustCompile(`(^|\D)0+(\d)`)
)

// bareRefs returns a folded reference without its accents, leading zeros and choice of separators. It has two readings,
// since a separator may set a number apart or only break it up: 2026-001 is 2026-1, and also 2026001.
func bareRefs(folded string) [2]string {
	parts := refParts.FindAllString(norm.NFD.String(folded), -1)
	if len(parts) == 0 {
		return [2]string{folded, folded}
	}
	return [2]string{unpadded(strings.Join(parts, "")), unpadded(strings.Join(parts, " "))}
}

func unpadded(ref string) string { return leadingZeros.ReplaceAllString(ref, "$1$2") }

// AreAlike reports whether two folded references may be one invoice, typed twice.
func AreAlike(a, b string) bool {
	ofA, ofB := bareRefs(a), bareRefs(b)
	return ofA[0] == ofB[0] || ofA[1] == ofB[1]
}

// LooseRef is the same for all references that AreAlike, and for few others, so an index of it finds them.
func LooseRef(folded string) string {
	if folded == "" {
		return ""
	}
	return cmp.Or(strings.ReplaceAll(bareRefs(folded)[0], "0", ""), "0")
}

// Respellings returns the likeliest other references that AreAlike. The chain hides a reference, so it can only be asked about guesses.
func Respellings(folded string) (others []string) {
	parts := refParts.FindAllString(folded, -1)
	for _, separator := range []string{"", "-", " ", "_", "/", ".", "#", " #"} {
		joined := strings.Join(parts, separator)
		others = append(others, joined, unpadded(joined))
	}
	others = append(others, bareRefs(folded)[0])
	slices.Sort(others)
	return slices.DeleteFunc(slices.Compact(others), func(other string) bool { return other == folded || other == "" })
}
