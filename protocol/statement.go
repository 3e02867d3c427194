package protocol

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
)

// The words of one slot of the statement vector. A spare slot is all zeros.
const (
	SlotActive = iota
	SlotPayload
	SlotDecision
	SlotFirstAttribute

	SlotWords = SlotFirstAttribute + AttributeCount
)

// Entry is an action with its decision.
type Entry struct {
	Action   Action   `json:"action"`
	Decision Decision `json:"decision"`
}

// Statement is what one proof claims: that the session's policy and Judge decide these actions so.
type Statement struct {
	Domain    Domain      `json:"domain"`
	Terms     Terms       `json:"terms"`
	Nonce     Nonce       `json:"nonce"` // of the first entry; the others follow it
	Size      int         `json:"size"`  // the circuit's slots
	Entries   []Entry     `json:"entries"`
	LogBefore common.Hash `json:"log_before"` // the receipt log's head before these entries
	// LogAfter stands in for LogBefore where only the head after the entries is known, as in the vault's events.
	LogAfter *common.Hash `json:"-"`
}

// IntentHash names the session.
func (s *Statement) IntentHash() common.Hash { return s.Terms.IntentHash(s.Domain) }

// ActionHashes returns the hash of each entry's action.
func (s *Statement) ActionHashes() []common.Hash {
	intentHash := s.IntentHash()
	hashes := make([]common.Hash, len(s.Entries))
	for i := range s.Entries {
		hashes[i] = s.Entries[i].Action.Hash(intentHash, s.Nonce.Plus(i))
	}
	return hashes
}

// LogHead is the head of the session's receipt log after these entries. The log starts at the IntentHash.
func (s *Statement) LogHead() common.Hash {
	if s.LogAfter != nil {
		return *s.LogAfter
	}
	head := s.LogBefore
	for i, actionHash := range s.ActionHashes() {
		head = NextLogHead(head, actionHash, s.Entries[i].Decision)
	}
	return head
}

// NextLogHead moves a receipt log on by one decision.
func NextLogHead(head, actionHash common.Hash, decision Decision) common.Hash {
	return hashWords("niyam/log/1", head, actionHash, uintWord(uint64(decision.Word())))
}

// Digest covers all that the vector is derived from. The session key signs it, and α is cut from it.
func (s *Statement) Digest() common.Hash {
	words := []word{
		s.IntentHash(), s.Terms.Model, common.BigToHash(s.Nonce.Big()),
		uintWord(uint64(s.Size)), uintWord(uint64(len(s.Entries))), s.LogHead(),
	}
	for i, actionHash := range s.ActionHashes() {
		words = append(words, actionHash, uintWord(uint64(s.Entries[i].Decision.Word())))
	}
	return hashWords("niyam/statement/1", words...)
}

// Vector returns x: the policy root, then SlotWords words for each slot.
func (s *Statement) Vector() ([]fr.Element, error) {
	if len(s.Entries) == 0 || len(s.Entries) > s.Size || s.Size > MaxBatchSize {
		return nil, fmt.Errorf("%d actions do not fit a circuit of %d slots", len(s.Entries), s.Size)
	}
	x := make([]fr.Element, 1+s.Size*SlotWords)
	var err error
	if x[0], err = fieldElement("policy root", s.Terms.PolicyRoot); err != nil {
		return nil, err
	}
	for i, entry := range s.Entries {
		slot := x[1+i*SlotWords:]
		slot[SlotActive].SetOne()
		if slot[SlotPayload], err = fieldElement("payload commitment", entry.Action.Payload); err != nil {
			return nil, err
		}
		slot[SlotDecision].SetUint64(uint64(entry.Decision.Word()))
		point, err := entry.Action.Attributes(s.Terms.UTCOffset)
		if err != nil {
			return nil, err
		}
		for j := range point {
			slot[SlotFirstAttribute+j] = elementOf(&point[j])
		}
	}
	return x, nil
}

// PublicInputs are the circuit's only public values, whatever its size. They tie the vector inside
// the proof to the one that a verifier derives: each side's hash is fixed before the point α+β is
// known, and two different polynomials almost never agree at such a point.
type PublicInputs struct {
	Alpha fr.Element // the statement's SHA-256, which the verifier computes
	Beta  fr.Element // the vector's Poseidon2 hash, which the circuit computes
	Gamma fr.Element // Σ xᵢ(α+β)ⁱ, which both compute
}

// NewPublicInputs computes β and γ for a vector.
func NewPublicInputs(alpha fr.Element, x []fr.Element) PublicInputs {
	inputs := PublicInputs{Alpha: alpha, Beta: StatementSponge.Hash(x...)}
	var point fr.Element
	point.Add(&inputs.Alpha, &inputs.Beta)
	for i := len(x) - 1; i >= 0; i-- {
		inputs.Gamma.Mul(&inputs.Gamma, &point).Add(&inputs.Gamma, &x[i])
	}
	return inputs
}

// PublicInputs derives the three inputs.
func (s *Statement) PublicInputs() (PublicInputs, error) {
	x, err := s.Vector()
	if err != nil {
		return PublicInputs{}, err
	}
	return NewPublicInputs(CutToField(s.Digest()), x), nil
}
