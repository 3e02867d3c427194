// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Consents} from "./Consents.sol";
import {Effects} from "./Effects.sol";
import {Meter, Meters} from "./Meters.sol";
import {Action, Details, Evidence, KIND_CALL, KIND_PAY, Outcome, Terms} from "./Protocol.sol";

/// Runs the actions of a batch whose proof has been verified.
abstract contract Runner is Effects, Consents {
    struct Run {
        bytes32 intentHash;
        Terms terms;
        Meter[] meters; // the session's, then its ancestors'
        uint256 nonce; // of the next action
        uint256 dataUsed;
        uint256 consentsUsed;
    }

    /// More than it costs to get from the check of the gas left into the sub-call.
    uint256 private constant CALL_OVERHEAD = 5_000;
    uint256 private constant MAX_REASON_BYTES = 512;

    event ActionSettled(
        bytes32 indexed intentHash,
        bytes32 indexed actionHash,
        address indexed target,
        bytes32 model,
        uint256 nonce,
        uint256 amount,
        uint256 rule,
        Outcome outcome,
        bytes32 ref,
        uint256 payload,
        Details details
    );
    event ActionData(bytes32 indexed actionHash, bytes data);
    event ActionConsent(bytes32 indexed actionHash, bytes signature);
    event ActionReverted(bytes32 indexed actionHash, bytes reason);

    /// The transaction has too little gas to give an action all that was signed for it.
    error NotEnoughGas();

    function _runNext(Run memory run, Action calldata action, Evidence calldata evidence) internal {
        Details details = action.details;
        // Expiry comes first, so that an action that can no longer run can always leave its lane.
        Outcome outcome = block.timestamp > details.deadline() ? Outcome.Expired : Outcome.Executed;
        bytes calldata data = msg.data[:0];
        if (details.kind() != KIND_PAY) {
            data = evidence.data[run.dataUsed++];
            emit ActionData(action.actionHash, data);
        }
        if (details.hasConsent()) {
            bytes calldata consent = evidence.consents[run.consentsUsed++];
            emit ActionConsent(action.actionHash, consent);
            if (outcome != Outcome.Expired) _requireConsent(run.terms.approver, run.terms.asset, action, consent);
        }
        if (outcome != Outcome.Expired) outcome = _attempt(run, action, data);
        _report(run, action, outcome);
    }

    function _attempt(Run memory run, Action calldata action, bytes calldata data) private returns (Outcome outcome) {
        Details details = action.details;
        // A delegation's amount is only a cap: the delegate's own actions are charged.
        uint256 amount = details.kind() <= KIND_CALL ? action.amount : 0;
        if (amount != 0) outcome = Meters.check(run.meters, amount, details.hasConsent());
        if (outcome != Outcome.Executed) return outcome;

        bytes memory effect = details.kind() == KIND_PAY
            ? abi.encodeCall(this.performPayment, (run.terms.asset, action.target, amount))
            : abi.encodeCall(this.perform, (run.intentHash, run.terms, run.meters.length, action, data));
        if (!_callSelf(effect, details.gasLimit())) {
            emit ActionReverted(action.actionHash, _revertReason());
            return Outcome.Reverted;
        }
        Meters.charge(run.meters, amount, details.hasConsent());
    }

    function _report(Run memory run, Action calldata action, Outcome outcome) private {
        unchecked {
            emit ActionSettled(
                run.intentHash,
                action.actionHash,
                action.target,
                run.terms.model,
                run.nonce++,
                action.amount,
                action.details.rule(),
                outcome,
                action.ref,
                action.payload,
                action.details
            );
        }
    }

    function _callSelf(bytes memory effect, uint256 gasLimit) private returns (bool success) {
        unchecked {
            // A call gets at most 63/64 of what is left. With less, a relayer could make a good action fail.
            if (gasleft() < gasLimit + gasLimit / 63 + CALL_OVERHEAD) revert NotEnoughGas();
        }
        assembly ("memory-safe") {
            success := call(gasLimit, address(), 0, add(effect, 0x20), mload(effect), 0, 0)
        }
    }

    /// Copies only the start of the revert data, so that a callee cannot make us run out of gas.
    function _revertReason() private pure returns (bytes memory reason) {
        uint256 size;
        assembly ("memory-safe") {
            size := returndatasize()
        }
        reason = new bytes(size < MAX_REASON_BYTES ? size : MAX_REASON_BYTES);
        assembly ("memory-safe") {
            returndatacopy(add(reason, 0x20), 0, mload(reason))
        }
    }
}
