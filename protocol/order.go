package protocol

import (
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
)

// Order is a tool call that has been read and checked: the executed fields, and what people call them.
type Order struct {
	Kind   Kind
	Target common.Address
	Amount Amount
	Data   []byte
	Gas    uint32

	Name     string // of the payee (empty if not listed), trigger, delegate or tool
	Ref      string // empty for a tool
	Memo     string
	Function string          // for a call, its canonical signature
	Grant    *Grant          // for a delegation
	Request  *FetchArguments // for an x402 payment
}

// FoldedRef is the reference without its case and outer spaces: "inv-1 " repeats "INV-1".
func (o *Order) FoldedRef() string { return FoldName(o.Ref) }

// Action returns the order's action, with the fields that follow from the order alone.
func (o *Order) Action(intent *Intent, refSalt common.Hash) Action {
	action := Action{Kind: o.Kind, Target: o.Target, Amount: o.Amount, Data: o.Data, Gas: o.Gas}
	if intent.PublicRefs && !o.unreferenced() {
		copy(action.Ref[:], o.Ref)
	} else {
		action.Ref = RefCommitment(refSalt, o.FoldedRef())
	}
	return action
}

// RefCommitment is the word that hides a folded reference on chain.
func RefCommitment(salt common.Hash, folded string) common.Hash {
	return hashWords("niyam/ref/1", salt, digestWord(folded))
}

// PublicRef reads an action's ref word as a reference that public_refs has left in the open.
// The chance that a commitment reads as text is negligible.
func PublicRef(word common.Hash) (text string, public bool) {
	text = strings.TrimRight(string(word[:]), "\x00")
	return text, utf8.ValidString(text) && CheckLine(text, len(word)) == nil
}
