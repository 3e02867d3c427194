// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Hashes} from "./Hashes.sol";
import {
    Action,
    Details,
    Evidence,
    FIELD,
    KIND_DELEGATE,
    KIND_PAY,
    KIND_X402,
    Terms,
    VERDICT_ALLOW,
    VERDICT_ASK,
    Words,
    wordsAt
} from "./Protocol.sol";

/// Checks the actions of a batch against their hashes and their session.
library Admission {
    uint256 private constant MAX_LIFETIME = 15 minutes;
    uint256 private constant MAX_CONSENT_LIFETIME = 7 days;
    uint256 private constant MAX_ACTION_GAS = 8_000_000;
    /// With this much, 32 actions and 64 KiB of their calldata still fit the 2²⁴ gas cap of a transaction.
    uint256 private constant MAX_BATCH_GAS = 13_000_000;

    error WrongActionHash(uint256 index);
    error WrongAttachments();
    /// The kind is not one that the vault runs, or the consent flag is neither 0 nor 1.
    error UnknownKind(uint256 index);
    error PayloadOutsideField(uint256 index);
    /// The verdict is deny, or it is ask and the action has no consent.
    error NotAllowed(uint256 index);
    error RuleNotDelegated(uint256 rule);
    /// It must hold that issued ≤ now, and issued ≤ deadline ≤ issued + the longest lifetime.
    error BadTimes(uint256 index);
    error TooMuchGasSigned();

    function admit(
        bytes32 intentHash,
        Terms memory terms,
        uint256 nonce,
        Action[] calldata actions,
        Evidence calldata evidence
    ) internal view {
        if (actions.length == 0) return; // solc inlines no function with a return, and inlined this costs more
        (uint256 dataUsed, uint256 consents, uint256 gasSigned) = (0, 0, 0);
        unchecked {
            for (uint256 i; i < actions.length; ++i) {
                Words calldata action = wordsAt(actions, i);
                Details details = action.details;
                if ((action.target | Details.unwrap(details)) >> 160 | action.amount >> 112 != 0) {
                    revert WrongActionHash(i); // no ActionHash covers bits beyond a field's type
                }
                _checkDetails(i, details, terms);
                if (action.payload >= FIELD) revert PayloadOutsideField(i);
                bytes32 dataHash = Hashes.SHA256_OF_NOTHING;
                if (details.kind() != KIND_PAY) dataHash = _hashData(evidence, dataUsed++);
                if (Hashes.actionHash(action, intentHash, nonce + i, dataHash) != action.actionHash) {
                    revert WrongActionHash(i);
                }
                consents += details.consent();
                gasSigned += details.gasLimit();
            }
        }
        if (dataUsed != evidence.data.length || consents != evidence.consents.length) revert WrongAttachments();
        if (gasSigned > MAX_BATCH_GAS) revert TooMuchGasSigned();
    }

    function _hashData(Evidence calldata evidence, uint256 index) private pure returns (bytes32) {
        if (index >= evidence.data.length) revert WrongAttachments();
        return sha256(evidence.data[index]);
    }

    function _checkDetails(uint256 index, Details details, Terms memory terms) private view {
        unchecked {
            // A kind of zero wraps around.
            if (details.kind() - KIND_PAY > KIND_DELEGATE - KIND_PAY) {
                if (details.kind() != KIND_X402) revert UnknownKind(index);
            }
            uint256 longestLifetime = MAX_LIFETIME;
            if (details.consent() != 0) {
                if (details.consent() != 1) revert UnknownKind(index);
                longestLifetime = MAX_CONSENT_LIFETIME;
            }
            if (details.verdict() != VERDICT_ALLOW) {
                if (details.verdict() != VERDICT_ASK || details.consent() == 0) revert NotAllowed(index);
            }
            if (terms.parent != 0) {
                if (terms.ruleMask >> details.rule() & 1 == 0) revert RuleNotDelegated(details.rule());
            }
            if (details.issued() > block.timestamp) revert BadTimes(index);
            // A deadline before the issue time wraps around to a lifetime that is too long.
            if (details.deadline() - details.issued() > longestLifetime) revert BadTimes(index);
            if (details.gasLimit() > MAX_ACTION_GAS) revert TooMuchGasSigned();
        }
    }
}
