package audit

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// replay takes the next log of the vault or of one of its tokens.
func (a *auditor) replay(ctx context.Context, log *types.Log) error {
	if log.TxHash != a.at.tx {
		a.endTransaction()
		if err := a.moveTo(ctx, log); err != nil {
			return err
		}
	}
	if log.Address != a.vault.Address {
		a.replayToken(log)
		return nil
	}
	if err := a.replayVault(ctx, log); err != nil {
		return fmt.Errorf("the history from block %d on: %w", log.BlockNumber, err)
	}
	return nil
}

func (a *auditor) moveTo(ctx context.Context, log *types.Log) error {
	if log.BlockTimestamp != 0 {
		a.now = protocol.Time(log.BlockTimestamp)
	} else if log.BlockNumber != a.at.block { // not every node puts the time in its logs
		block, err := a.vault.Block(ctx, rpc.BlockNumber(log.BlockNumber))
		if err != nil {
			return fmt.Errorf("the history from block %d on: %w", log.BlockNumber, err)
		}
		a.now = protocol.Time(block.Time)
	}
	a.at = place{log.BlockNumber, log.TxHash}
	return nil
}

func (a *auditor) endTransaction() {
	a.endBatch()
	for _, account := range a.report.Assets {
		a.matchTransfers(a.ledgers[account.Address])
	}
}

// on unpacks an event and hands it to its handler.
func on[E any](log *types.Log, unpack func(*types.Log) (*E, error), handle func(*E)) error {
	event, err := unpack(log)
	if err == nil {
		handle(event)
	}
	return err
}

// replayVault names every event that it knows, so that one added to the vault is never passed over.
func (a *auditor) replayVault(ctx context.Context, log *types.Log) error {
	abi := chain.VaultABI()
	switch chain.VaultEventName(log) {
	case bindings.VaultBatchSettledEventName:
		return on(log, abi.UnpackBatchSettledEvent, a.startBatch)
	case bindings.VaultActionSettledEventName:
		return on(log, abi.UnpackActionSettledEvent, func(e *bindings.VaultActionSettled) { a.settle(ctx, e) })
	case bindings.VaultActionDataEventName:
		return on(log, abi.UnpackActionDataEvent, func(e *bindings.VaultActionData) { a.attachments().data = &e.Data })
	case bindings.VaultActionConsentEventName:
		return on(log, abi.UnpackActionConsentEvent, func(e *bindings.VaultActionConsent) { a.attachments().consent = &e.Signature })
	case bindings.VaultActionRevertedEventName:
		return on(log, abi.UnpackActionRevertedEvent, func(e *bindings.VaultActionReverted) { a.attachments().revert = chain.DecodeRevert(e.Reason).Reason })
	case bindings.VaultAuthorizedEventName:
		return on(log, abi.UnpackAuthorizedEvent, func(e *bindings.VaultAuthorized) { a.attachments().authorized = e.Digest })
	case bindings.VaultRefundedEventName:
		return on(log, abi.UnpackRefundedEvent, a.refund)
	case bindings.VaultConsentGivenEventName:
		return on(log, abi.UnpackConsentGivenEvent, a.noteConsent)
	case bindings.VaultSessionOpenedEventName:
		return on(log, abi.UnpackSessionOpenedEvent, func(e *bindings.VaultSessionOpened) {
			if s := a.session(e.IntentHash); s != nil {
				a.open(s)
			}
		})
	case bindings.VaultSessionRevokedEventName:
		return on(log, abi.UnpackSessionRevokedEvent, func(e *bindings.VaultSessionRevoked) {
			if s := a.session(e.IntentHash); s != nil {
				s.meter.Status = chain.Revoked
			}
		})
	case bindings.VaultWithdrawnEventName:
		return on(log, abi.UnpackWithdrawnEvent, a.withdraw)
	case bindings.VaultOwnershipTransferredEventName:
		return on(log, abi.UnpackOwnershipTransferredEvent, func(e *bindings.VaultOwnershipTransferred) {
			if a.report.Owner = e.NewOwner; e.PreviousOwner != nobody {
				a.note("owner", a.at, "the vault passed from owner %s to %s", e.PreviousOwner, e.NewOwner)
			}
		})
	case bindings.VaultPausedEventName:
		a.paused = true
		a.note("owner", a.at, "the vault was paused")
	case bindings.VaultResumedEventName:
		a.paused = false
		a.note("owner", a.at, "the vault was resumed")
	case bindings.VaultTriggeredEventName, bindings.VaultGuardianChangedEventName, bindings.VaultOwnershipTransferStartedEventName:
		// These move nothing, and allow nothing.
	default:
		a.hole(a.at, "the vault has an event that this audit does not know, with topics %v", log.Topics)
	}
	return nil
}
