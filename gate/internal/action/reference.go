package action

import (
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

// LooseRef is what is left of a folded reference without its punctuation, spaces, accents and leading zeros.
// Two references with the same one may be one invoice, typed twice.
func LooseRef(folded string) string {
	bare := strings.Join(refParts.FindAllString(norm.NFD.String(folded), -1), "")
	if bare == "" {
		return folded
	}
	return leadingZeros.ReplaceAllString(bare, "$1$2")
}

// Respellings returns the likeliest other references with the same LooseRef. The chain hides a reference, so it can only be asked about guesses.
func Respellings(folded string) (others []string) {
	parts := refParts.FindAllString(folded, -1)
	for _, separator := range []string{"", "-", " ", "_", "/", ".", "#", " #"} {
		others = append(others, strings.Join(parts, separator))
	}
	others = append(others, LooseRef(folded))
	slices.Sort(others)
	return slices.DeleteFunc(slices.Compact(others), func(other string) bool { return other == folded || other == "" })
}
