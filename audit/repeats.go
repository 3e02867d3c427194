package audit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

const checkRepeats = "repeats"

// deed is an action that used up its reference: a payment, call or trigger that ran, or an x402 payment that was collected.
type deed struct {
	hash    common.Hash
	at      place
	session *session
	kind    protocol.Kind
	target  common.Address
	amount  protocol.Amount
	ref     common.Hash
	// said is what its record says, or nil.
	said *Opened
}

func (a *auditor) addDeed(s *session, action *protocol.Action, hash common.Hash) {
	a.deeds = append(a.deeds, &deed{
		hash: hash, at: a.at, session: s, kind: action.Kind, target: action.Target, amount: action.Amount, ref: action.Ref, said: s.log.record(hash),
	})
}

// publicRef returns the reference if the chain has it in clear. A commitment is as good as never a line of text.
func (d *deed) publicRef() string {
	text := bytes.TrimRight(d.ref[:], "\x00")
	if !utf8.Valid(text) || protocol.CheckLine(string(text), len(d.ref)) != nil {
		return ""
	}
	return string(text)
}

// text returns the reference as it was written, or "" if neither the chain nor a record shows it, or an x402 payment has none.
func (d *deed) text() string {
	if d.said == nil {
		return d.publicRef()
	}
	return cmp.Or(d.publicRef(), d.said.Ref)
}

// name returns what the intent calls the payee, or "".
func (d *deed) name() string {
	if d.said == nil {
		return ""
	}
	return protocol.FoldName(d.said.Name)
}

// invoice is one way to tell what a deed was for. Either the target or the name is set, and either the commitment or the text.
type invoice struct {
	kind       protocol.Kind
	target     common.Address
	commitment common.Hash
	name, text string
}

// invoices yields every way in which a gate would know the deed again, were it of a kind.
func (d *deed) invoices(kind protocol.Kind) iter.Seq[invoice] {
	return func(yield func(invoice) bool) {
		text, name := protocol.FoldName(d.text()), d.name()
		if !yield(invoice{kind: kind, target: d.target, commitment: d.ref}) || text == "" {
			return
		}
		if yield(invoice{kind: kind, target: d.target, text: text}) && name != "" {
			yield(invoice{kind: kind, name: name, text: text})
		}
	}
}

func (d *deed) String() string {
	if !d.kind.Spends() {
		return fmt.Sprintf("action %s (a %s)", d.hash, d.kind)
	}
	return fmt.Sprintf("action %s (%s to %s)", d.hash, d.session.Asset.Format(d.amount), d.target)
}

func (d *deed) describeRef() string {
	if text := d.text(); text != "" {
		return fmt.Sprintf("reference %.128q", text)
	}
	return "a reference"
}

// findRepeats holds the history to the gate's promise that a target and a reference are carried out once.
func (a *auditor) findRepeats() {
	firsts, repeats := make(map[invoice]*deed, len(a.deeds)), map[common.Hash]common.Hash{}
	earlier := func(d *deed, kinds ...protocol.Kind) *deed {
		for _, kind := range kinds {
			for key := range d.invoices(kind) {
				if first := firsts[key]; first != nil && first.hash != d.hash {
					return first
				}
			}
		}
		return nil
	}
	for _, d := range a.deeds {
		if first := earlier(d, d.kind); first != nil {
			verb := "paid"
			if d.amount.IsZero() {
				verb = "carried out"
			}
			repeats[d.hash] = first.hash
			a.mismatch(checkRepeats, d.at, "%s was %s twice: %s repeats %s of tx %s", d.describeRef(), verb, d, first, first.at.tx)
		} else if first := earlier(d, protocol.KindPay, protocol.KindCall, protocol.KindX402); first != nil && !first.amount.IsZero() && !d.amount.IsZero() {
			// A gate keeps the kinds apart, so this breaks no promise.
			a.note(checkRepeats, d.at, "%s is on two payments of different kinds, which may be for one thing: %s, and %s", d.describeRef(), first, d)
		}
		for key := range d.invoices(d.kind) {
			firsts[key] = cmp.Or(firsts[key], d)
		}
	}
	for _, row := range a.report.Actions {
		row.Repeats = repeats[row.ActionHash]
	}
	a.noteLookalikes()
	a.noteIncomparable()
}

// noteLookalikes points out what a payee that changed address would look like, where no names settle it.
func (a *auditor) noteLookalikes() {
	type likeness struct {
		ref    common.Hash
		amount protocol.Amount
	}
	var order []likeness
	groups := make(map[likeness][]*deed, len(a.deeds))
	for _, d := range a.deeds {
		if d.amount.IsZero() {
			continue
		}
		key := likeness{d.ref, d.amount}
		if text := d.publicRef(); text != "" {
			key.ref = sha256.Sum256([]byte(protocol.FoldName(text)))
		}
		if groups[key] = append(groups[key], d); len(groups[key]) == 2 {
			order = append(order, key)
		}
	}
	for _, key := range order {
		group, targets := groups[key], map[common.Address]bool{}
		for _, d := range group {
			targets[d.target] = true
		}
		if last := group[len(group)-1]; len(targets) > 1 && slices.ContainsFunc(group, func(d *deed) bool { return d.name() == "" }) {
			a.note("payees", last.at, "one reference and amount went to %d addresses, from %s to %s; if two of them are one payee's, it was paid twice", len(targets), group[0], last)
		}
	}
}

// salter stands for whoever salted the reference, and is zero for one in clear. A gate derives its salts
// and its agents' keys from one secret, so sessions under one key share their salts. Others may not.
func (d *deed) salter() (key common.Address) {
	if d.publicRef() == "" {
		for member := range d.session.lineage() {
			key = member.Terms.SessionKey
		}
	}
	return key
}

// noteIncomparable says where a repeat would not have been seen.
func (a *auditor) noteIncomparable() {
	salters, mixed := map[common.Address]common.Address{}, map[common.Address]bool{}
	for _, d := range a.deeds {
		if salter, seen := salters[d.target]; !seen {
			salters[d.target] = d.salter()
		} else if salter != d.salter() {
			mixed[d.target] = true
		}
	}
	var targets []common.Address
	for _, d := range a.deeds {
		if mixed[d.target] && d.kind.Spends() && d.said == nil && d.publicRef() == "" {
			targets, mixed[d.target] = append(targets, d.target), false
		}
	}
	if len(targets) == 0 {
		return
	}
	whom := targets[0].Hex()
	if len(targets) > 1 {
		whom += fmt.Sprintf(" or to %d more", len(targets)-1)
	}
	a.note("references", place{}, "the audit cannot tell whether a reference was paid twice to %s: the sessions that paid may hide references under different salts. The records of all those payments would show it", whom)
}
