// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Consents} from "./Consents.sol";
import {Effects} from "./Effects.sol";
import {Meter, Meters} from "./Meters.sol";
import {
    Action,
    Details,
    Evidence,
    KIND_CALL,
    KIND_PAY,
    KIND_X402,
    Outcome,
    Terms,
    Words,
    wordsAt
} from "./Protocol.sol";

/// Runs the actions of a batch whose proof has been verified.
abstract contract Runner is Effects, Consents {
    struct Run {
        bytes32 intentHash;
        Terms terms;
        Meter meter;
        uint256 nonce; // of the first action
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
        uint160 details
    );
    event ActionData(bytes32 indexed actionHash, bytes data);
    event ActionConsent(bytes32 indexed actionHash, bytes signature);
    event ActionReverted(bytes32 indexed actionHash, bytes reason);

    /// The transaction has too little gas to give an action all that was signed for it.
    error NotEnoughGas();

    function _runAll(Run memory run, Action[] calldata actions, Evidence calldata evidence) internal {
        if (actions.length == 0) return; // solc inlines no function with a return, and inlined this costs more
        for (uint256 i; i < actions.length; ++i) {
            Words calldata action = wordsAt(actions, i);
            Details details = action.details;
            if (details.kind() != KIND_PAY) _showData(run, action, evidence);
            if (details.consent() != 0) _showConsent(run, action, evidence);
            Outcome outcome = _hasExpired(details) ? Outcome.Expired : _attempt(run, action, details, evidence);
            unchecked {
                emit ActionSettled(
                    run.intentHash,
                    action.actionHash,
                    address(uint160(action.target)),
                    run.terms.model,
                    run.nonce + i,
                    action.amount,
                    details.rule(),
                    outcome,
                    action.ref,
                    action.payload,
                    uint160(Details.unwrap(details))
                );
            }
        }
    }

    /// Expiry comes before consent and gas, so that an action that can no longer run can always leave its lane.
    function _hasExpired(Details details) private view returns (bool) {
        return block.timestamp > details.deadline();
    }

    function _showData(Run memory run, Words calldata action, Evidence calldata evidence) private {
        emit ActionData(action.actionHash, evidence.data[run.dataUsed++]);
    }

    function _showConsent(Run memory run, Words calldata action, Evidence calldata evidence) private {
        bytes calldata consent = evidence.consents[run.consentsUsed++];
        emit ActionConsent(action.actionHash, consent);
        if (!_hasExpired(action.details)) _requireConsent(run.terms.approver, run.terms.asset, action, consent);
    }

    function _attempt(Run memory run, Words calldata action, Details details, Evidence calldata evidence)
        private
        returns (Outcome outcome)
    {
        // A delegation's amount is only a cap: the delegate's own actions are charged.
        uint256 amount = details.kind() <= KIND_CALL || details.kind() == KIND_X402 ? action.amount : 0;
        outcome = Meters.check(run.meter, amount, details.consent() != 0);
        if (outcome != Outcome.Executed) return outcome;

        bytes memory effect =
            details.kind() == KIND_PAY ? _payment(run.terms.asset, action) : _otherEffect(run, action, evidence);
        if (!_callSelf(effect, details.gasLimit())) {
            emit ActionReverted(action.actionHash, _revertReason());
            return Outcome.Reverted;
        }
        Meters.charge(run.meter, amount, details.consent() != 0);
    }

    /// abi.encodeCall(this.performPayment, (asset, action.target, action.amount)), for less gas.
    function _payment(address asset, Words calldata action) private pure returns (bytes memory effect) {
        bytes4 selector = this.performPayment.selector;
        assembly ("memory-safe") {
            effect := mload(0x40)
            mstore(0x40, add(effect, 0xa0))
            mstore(effect, 0x64)
            mstore(add(effect, 0x20), selector)
            mstore(add(effect, 0x24), asset)
            calldatacopy(add(effect, 0x44), add(action, 0x20), 0x40)
        }
    }

    function _otherEffect(Run memory run, Words calldata action, Evidence calldata evidence)
        private
        pure
        returns (bytes memory)
    {
        bytes calldata data = evidence.data[run.dataUsed - 1];
        uint256 depth = evidence.lineage.length;
        // Words are encoded just as the Action that they were read from.
        return abi.encodeWithSelector(this.perform.selector, run.intentHash, run.terms, depth, action, data);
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
