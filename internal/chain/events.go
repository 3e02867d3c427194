package chain

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// Settlement is one action as the vault's events tell it.
type Settlement struct {
	IntentHash common.Hash      `json:"intent_hash"`
	ActionHash common.Hash      `json:"action_hash"`
	Nonce      protocol.Nonce   `json:"nonce"`
	Kind       protocol.Kind    `json:"kind"`
	Target     common.Address   `json:"target"`
	Amount     protocol.Amount  `json:"amount"`
	Ref        common.Hash      `json:"ref"`
	Outcome    protocol.Outcome `json:"outcome"`
	Reason     string           `json:"reason,omitempty"` // why it reverted
	Tx         common.Hash      `json:"tx"`
	Block      uint64           `json:"block"`
	BlockHash  common.Hash      `json:"block_hash"`

	// The rest of what its ActionHash covers, but for the data.
	Gas      uint32        `json:"gas,omitzero"`
	Issued   protocol.Time `json:"issued,omitzero"`
	Deadline protocol.Time `json:"deadline,omitzero"`
	Consent  bool          `json:"consent,omitzero"`
	Payload  common.Hash   `json:"payload,omitzero"`
}

// Opening is a session as the vault's events tell it.
type Opening struct {
	IntentHash common.Hash
	Replaces   common.Hash
	Terms      protocol.Terms
}

func vaultTopics(events ...string) (topics []common.Hash) {
	for _, event := range events {
		topics = append(topics, Topic(&bindings.VaultMetaData, event)...)
	}
	return topics
}

// Settlements returns the actions settled in a range of blocks, in order.
func (v *Vault) Settlements(ctx context.Context, from, to uint64) ([]Settlement, error) {
	return v.settlements(ctx, from, to, vaultTopics(bindings.VaultActionSettledEventName, bindings.VaultActionRevertedEventName))
}

// Settlement looks one action up, without its Reason. It returns nil if the vault has not settled it.
func (v *Vault) Settlement(ctx context.Context, intentHash, actionHash common.Hash) (*Settlement, error) {
	head, err := v.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	found, err := v.settlements(ctx, v.Birth, head, vaultTopics(bindings.VaultActionSettledEventName), []common.Hash{intentHash}, []common.Hash{actionHash})
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

func (v *Vault) settlements(ctx context.Context, from, to uint64, topics ...[]common.Hash) ([]Settlement, error) {
	logs, err := v.Logs(ctx, v.Address, from, to, topics...)
	if err != nil {
		return nil, err
	}
	var settlements []Settlement
	reasons := map[common.Hash]string{}
	for i := range logs {
		log := &logs[i]
		if reverted, err := VaultABI().UnpackActionRevertedEvent(log); err == nil {
			reasons[reverted.ActionHash] = DecodeRevert(reverted.Reason).Reason
			continue
		}
		event, err := VaultABI().UnpackActionSettledEvent(log)
		if err != nil {
			return nil, err
		}
		action := EntryOf(event, nil).Action
		settlements = append(settlements, Settlement{
			IntentHash: event.IntentHash, ActionHash: event.ActionHash, Nonce: protocol.NonceFromBig(event.Nonce),
			Kind: action.Kind, Target: action.Target, Amount: action.Amount, Ref: action.Ref,
			Gas: action.Gas, Issued: action.Issued, Deadline: action.Deadline, Consent: action.Consent, Payload: action.Payload,
			Outcome: protocol.Outcome(event.Outcome), Reason: reasons[event.ActionHash],
			Tx: log.TxHash, Block: log.BlockNumber, BlockHash: log.BlockHash,
		})
	}
	return settlements, nil
}

// Openings returns the sessions that the vault has opened, oldest first: all, or those with these hashes.
func (v *Vault) Openings(ctx context.Context, intentHashes ...common.Hash) ([]Opening, error) {
	head, err := v.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	logs, err := v.Logs(ctx, v.Address, v.Birth, head, vaultTopics(bindings.VaultSessionOpenedEventName), intentHashes)
	if err != nil {
		return nil, err
	}
	openings := make([]Opening, len(logs))
	for i := range logs {
		event, err := VaultABI().UnpackSessionOpenedEvent(&logs[i])
		if err != nil {
			return nil, err
		}
		openings[i] = OpeningOf(event)
	}
	return openings, nil
}
