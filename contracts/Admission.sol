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
    Terms,
    VERDICT_ALLOW,
    VERDICT_ASK
} from "./Protocol.sol";
import {Statement} from "./Statement.sol";

/// Checks the actions of a batch against their hashes and their session, and derives from them
/// the γ that the proof must match.
library Admission {
    struct Tally {
        bytes32 intentHash;
        uint256 nonce;
        uint256 point;
        uint256 power; // of the point, at the start of the next slot
        uint256 stride;
        uint256 gamma;
        uint256 dataUsed;
        uint256 consents;
        uint256 gasSigned;
    }

    uint256 private constant MAX_LIFETIME = 15 minutes;
    uint256 private constant MAX_CONSENT_LIFETIME = 7 days;
    uint256 private constant MAX_ACTION_GAS = 8_000_000;
    /// With this much, a batch still fits the 2²⁴ gas cap of a transaction.
    uint256 private constant MAX_BATCH_GAS = 13_000_000;

    error WrongActionHash(uint256 index);
    error WrongAttachments();
    error UnknownKind(uint256 index);
    error PayloadOutsideField(uint256 index);
    /// The verdict is deny, or it is ask and the action has no consent.
    error NotAllowed(uint256 index);
    error RuleNotDelegated(uint256 rule);
    /// It must hold that issued ≤ now, and issued ≤ deadline ≤ issued + the longest lifetime.
    error BadTimes(uint256 index);
    error TooMuchGasSigned();

    /// Returns γ at `point`, which is α + β.
    function admit(
        bytes32 intentHash,
        Terms memory terms,
        uint256 nonce,
        Action[] calldata actions,
        Evidence calldata evidence,
        uint256 point
    ) internal view returns (uint256) {
        Tally memory tally;
        (tally.intentHash, tally.nonce, tally.gamma) = (intentHash, nonce, terms.policyRoot);
        (tally.point, tally.power, tally.stride) = (point, point, Statement.slotStride(point));
        for (uint256 i; i < actions.length; ++i) {
            Action calldata action = actions[i];
            _checkDetails(i, action.details, terms);
            bytes calldata data = action.details.kind() == KIND_PAY ? msg.data[:0] : evidence.data[tally.dataUsed++];
            _add(tally, i, action, data, terms.utcOffset);
        }
        if (tally.dataUsed != evidence.data.length || tally.consents != evidence.consents.length) {
            revert WrongAttachments();
        }
        if (tally.gasSigned > MAX_BATCH_GAS) revert TooMuchGasSigned();
        return tally.gamma;
    }

    function _add(Tally memory tally, uint256 index, Action calldata action, bytes calldata data, int256 utcOffset)
        private
        pure
    {
        unchecked {
            if (action.payload >= FIELD) revert PayloadOutsideField(index);
            if (Hashes.actionHash(action, tally.intentHash, tally.nonce + index, data) != action.actionHash) {
                revert WrongActionHash(index);
            }
            if (action.details.hasConsent()) ++tally.consents;
            tally.gasSigned += action.details.gasLimit();
        }
        uint256 slot = Statement.evaluateSlot(action, data, utcOffset, tally.point);
        tally.gamma = addmod(tally.gamma, mulmod(slot, tally.power, FIELD), FIELD);
        tally.power = mulmod(tally.power, tally.stride, FIELD);
    }

    function _checkDetails(uint256 index, Details details, Terms memory terms) private view {
        unchecked {
            if (details.kind() < KIND_PAY || details.kind() > KIND_DELEGATE) revert UnknownKind(index);
            bool hasConsent = details.hasConsent();
            if (details.verdict() != VERDICT_ALLOW && !(details.verdict() == VERDICT_ASK && hasConsent)) {
                revert NotAllowed(index);
            }
            if (terms.parent != 0 && (terms.ruleMask >> details.rule()) & 1 == 0) {
                revert RuleNotDelegated(details.rule());
            }
            // A deadline before the issue time wraps around to a lifetime that is too long.
            uint256 lifetime = details.deadline() - details.issued();
            if (details.issued() > block.timestamp || lifetime > (hasConsent ? MAX_CONSENT_LIFETIME : MAX_LIFETIME)) {
                revert BadTimes(index);
            }
            if (details.gasLimit() > MAX_ACTION_GAS) revert TooMuchGasSigned();
        }
    }
}
