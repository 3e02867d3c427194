// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Clones} from "@openzeppelin/contracts/proxy/Clones.sol";
import {Assets} from "./Assets.sol";
import {Executor} from "./Executor.sol";
import {INiyamVault} from "./integration/INiyam.sol";

/// Gives each session its own executor, and makes calls through it.
abstract contract Executors is INiyamVault {
    address private immutable IMPLEMENTATION = address(new Executor());

    /// The target is the zero address, the vault, its asset or an executor.
    error ForbiddenTarget(address target);

    receive() external payable {}

    function executorOf(bytes32 intentHash) public view returns (address) {
        return Clones.predictDeterministicAddress(IMPLEMENTATION, intentHash);
    }

    function _executor(bytes32 intentHash) internal returns (Executor) {
        address executor = executorOf(intentHash);
        if (executor.code.length == 0) Clones.cloneDeterministic(IMPLEMENTATION, intentHash);
        return Executor(payable(executor));
    }

    function _call(
        bytes32 intentHash,
        bytes32 actionHash,
        address asset,
        address target,
        uint256 amount,
        bytes calldata data
    ) internal {
        _checkTarget(target, asset);
        Executor executor = _executor(intentHash);
        // All of this vault's executors have the same code.
        if (target.codehash == address(executor).codehash || target == IMPLEMENTATION) revert ForbiddenTarget(target);
        if (amount != 0) Assets.sendExactly(asset, address(executor), amount);
        executor.execute(intentHash, actionHash, asset, target, amount, data);
    }

    function _checkTarget(address target, address asset) internal view {
        if (target == address(0)) revert ForbiddenTarget(target);
        if (target == address(this)) revert ForbiddenTarget(target);
        if (target == asset) revert ForbiddenTarget(target);
    }
}
