// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Assets} from "./Assets.sol";
import {Authorizations} from "./Authorizations.sol";
import {Action, Details, KIND_CALL, KIND_TRIGGER, KIND_X402, Terms} from "./Protocol.sol";

/// What each kind of action does. The vault calls these on itself, with the action's signed gas,
/// so that one that fails is undone whole and the rest of its batch goes on.
abstract contract Effects is Authorizations {
    /// The owner's session and three delegates below it.
    uint256 private constant MAX_LINEAGE = 4;

    event Triggered(bytes32 indexed intentHash, bytes32 indexed actionHash, string name);

    error OnlyDuringSettlement();
    /// A trigger has no amount, and its target is the hash of its name.
    error MalformedTrigger();
    error DelegationTooDeep();
    /// A delegate would get a rule, a limit or a time that its parent lacks.
    error WiderThanParent();

    function performPayment(address asset, address to, uint256 amount) external {
        if (msg.sender != address(this)) revert OnlyDuringSettlement();
        _checkTarget(to, asset);
        Assets.sendExactly(asset, to, amount);
    }

    /// Performs a call, a trigger, an x402 payment or a delegation.
    function perform(
        bytes32 intentHash,
        Terms calldata terms,
        uint256 depth,
        Action calldata action,
        bytes calldata data
    ) external {
        if (msg.sender != address(this)) revert OnlyDuringSettlement();
        uint256 kind = Details.wrap(action.details).kind();
        if (kind == KIND_CALL) {
            _call(intentHash, action.actionHash, terms.asset, action.target, action.amount, data);
        } else if (kind == KIND_TRIGGER) {
            if (action.amount != 0 || uint160(action.target) != uint160(uint256(sha256(data)))) {
                revert MalformedTrigger();
            }
            emit Triggered(intentHash, action.actionHash, string(data));
        } else if (kind == KIND_X402) {
            _recordAuthorization(intentHash, terms, action, data);
        } else {
            if (depth >= MAX_LINEAGE) revert DelegationTooDeep();
            _open(_narrow(intentHash, terms, action, data), 0);
        }
    }

    /// The child's key is the action's target and its total is the amount. It inherits all that is not set here.
    function _narrow(bytes32 parentHash, Terms calldata parent, Action calldata action, bytes calldata data)
        private
        pure
        returns (Terms memory child)
    {
        child = parent;
        child.parent = parentHash;
        child.sessionKey = action.target;
        child.total = action.amount;
        (child.perDay, child.perDayUnapproved, child.expiry, child.ruleMask) =
            abi.decode(data, (uint112, uint112, uint40, uint256));
        if (
            child.total > parent.total || child.perDay > parent.perDay
                || child.perDayUnapproved > parent.perDayUnapproved || child.expiry > parent.expiry
                || (parent.parent != 0 && child.ruleMask & ~parent.ruleMask != 0)
        ) revert WiderThanParent();
    }
}
