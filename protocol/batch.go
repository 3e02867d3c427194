package protocol

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// ProofBytes is the size of a proof: two points of G1 and one of G2, uncompressed.
const ProofBytes = 256

// Batch is a proved and signed statement: all that a relayer needs, and nothing private.
type Batch struct {
	Statement Statement     `json:"statement"`
	Ancestors []Terms       `json:"ancestors,omitempty"` // a delegate's parent first, the owner's session last
	Proof     hexutil.Bytes `json:"proof"`
	// Submitter is the only account that may settle the batch. Zero lets anyone.
	Submitter common.Address `json:"submitter"`
	Signature hexutil.Bytes  `json:"signature"` // by the session key
	// Consents has one signature for each action that says it has consent, in order.
	// An empty one means that the approver gave it on chain.
	Consents []hexutil.Bytes `json:"consents,omitempty"`
}

// ReceiptVersion is the version of the receipt's format.
const ReceiptVersion = 1

// Receipt lets anyone check one decision with no gate and no chain.
type Receipt struct {
	Version      int           `json:"receipt_version"`
	Index        int           `json:"index"` // which entry of the batch it is for
	Batch        Batch         `json:"batch"`
	Model        ModelManifest `json:"model"`
	VerifyingKey hexutil.Bytes `json:"verifying_key"`
}

// ParseReceipt reads a receipt. It checks the form alone; circuits/verify checks the rest.
func ParseReceipt(data []byte) (*Receipt, error) {
	var receipt Receipt
	if err := strictjson.UnmarshalFile(data, &receipt); err != nil {
		return nil, err
	}
	if receipt.Version != ReceiptVersion {
		return nil, badinput.Errorf("receipt_version", "must be %d; is this file a receipt?", ReceiptVersion)
	}
	return &receipt, nil
}

// Outcome is how the vault ended an action. All but Executed moved nothing and were not charged.
type Outcome uint8

// The outcomes, as Protocol.sol numbers them.
const (
	OutcomeExecuted Outcome = iota
	OutcomeExpired
	OutcomeOverTotal
	OutcomeOverDay
	OutcomeOverUnapproved
	OutcomeReverted
)

var outcomeNames = []string{"executed", "expired", "over limits.total", "over limits.per_day", "over limits.per_day_unapproved", "reverted"}

func (o Outcome) String() string { return enumName(outcomeNames, int(o)) }
