package protocol

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/holiman/uint256"
)

// Kind is what an action does.
type Kind uint8

// The kinds. The vault executes all but KindTool.
const (
	KindPay Kind = iota + 1
	KindCall
	KindTrigger
	KindDelegate
	KindTool
	KindX402
)

var kindNames = []string{KindPay: ToolPay, KindCall: ToolCall, KindTrigger: ToolTrigger, KindDelegate: ToolDelegate, KindTool: "tool", KindX402: ToolX402}

// KindOf returns the kind of the actions that a tool makes.
func KindOf(tool string) Kind {
	if i := slices.Index(kindNames, tool); i > 0 {
		return Kind(i)
	}
	return KindTool
}

// Spends reports whether the amount of such an action leaves the vault. A delegation's is only a cap.
func (k Kind) Spends() bool { return k == KindPay || k == KindCall || k == KindX402 }

func (k Kind) String() string { return enumName(kindNames, int(k)) }

// MarshalText writes the name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the name.
func (k *Kind) UnmarshalText(text []byte) error {
	if *k = KindOf(string(text)); k.String() != string(text) {
		return errors.New("is not a kind of action")
	}
	return nil
}

// NameTarget is the target of an action that has a name in place of an address: a trigger or a tool.
func NameTarget(name string) common.Address {
	return common.BytesToAddress(digestWord(name).Bytes())
}

// The longest that the vault lets an action live. A short life is what keeps rules on hours honest.
const (
	MaxLifetime        = 15 * time.Minute
	MaxConsentLifetime = 7 * 24 * time.Hour
)

// Gas that the vault lets one action, and the actions of one batch together, be signed for.
// What is left under the 2^24 cap of a transaction pays for the proof, the data and the events.
const (
	MaxActionGas = 8_000_000
	MaxBatchGas  = 13_000_000
)

// MaxDataBytes is the most calldata that one action may carry.
const MaxDataBytes = 4096

// Lane orders actions: the vault runs those of one lane strictly in sequence.
type Lane uint16

// The lanes. Those between MainLane and OffChainLane are for actions that wait for a person.
const (
	MainLane     Lane = 0
	OffChainLane Lane = 256 // denials and tools; the vault refuses it
)

// Nonce is a place in a lane.
type Nonce struct {
	Lane     Lane   `json:"lane"`
	Sequence uint64 `json:"sequence"`
}

// Big packs the nonce as ERC-4337 does: the lane above 64 bits of sequence.
func (n Nonce) Big() *big.Int {
	packed := new(big.Int).Lsh(big.NewInt(int64(n.Lane)), 64)
	return packed.Or(packed, new(big.Int).SetUint64(n.Sequence))
}

// NonceFromBig undoes Big.
func NonceFromBig(packed *big.Int) Nonce {
	words := uint256.MustFromBig(packed)
	return Nonce{Lane: Lane(words[1]), Sequence: words[0]}
}

// Plus returns the nonce i places further in the lane.
func (n Nonce) Plus(i int) Nonce { return Nonce{n.Lane, n.Sequence + uint64(i)} }

func (n Nonce) String() string { return fmt.Sprintf("%d:%d", n.Lane, n.Sequence) }

// Action is the public part of a request: all that the vault executes, and a commitment to the rest.
type Action struct {
	Kind     Kind           `json:"kind"`
	Target   common.Address `json:"target"`
	Amount   Amount         `json:"amount"`
	Data     hexutil.Bytes  `json:"data"`
	Gas      uint32         `json:"gas"`
	Issued   Time           `json:"issued"`
	Deadline Time           `json:"deadline"` // inclusive
	Consent  bool           `json:"consent"`  // whether the approver's signature goes with it
	Ref      common.Hash    `json:"ref"`
	Payload  common.Hash    `json:"payload"`
}

// Envelope packs the small fields, from the lowest bits: kind (8), consent (8), gas (32),
// issued (40), deadline (40). One word in place of five saves calldata gas.
func (a *Action) Envelope() *big.Int {
	packed := new(big.Int).SetUint64(uint64(a.Deadline))
	packed.Lsh(packed, 40).Or(packed, new(big.Int).SetUint64(uint64(a.Issued)))
	low := uint64(a.Gas)<<16 | bit(a.Consent)<<8 | uint64(a.Kind)
	return packed.Lsh(packed, 48).Or(packed, new(big.Int).SetUint64(low))
}

// Hash is the ActionHash.
func (a *Action) Hash(intentHash common.Hash, nonce Nonce) common.Hash {
	return hashWords("niyam/action/1", intentHash, common.BigToHash(nonce.Big()), common.BigToHash(a.Envelope()),
		addressWord(a.Target), amountWord(a.Amount), a.Ref, a.Payload, digestWord(a.Data))
}
