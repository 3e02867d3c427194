// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Executors} from "../Executors.sol";

/// Stands in for a vault in the unit tests of a contract that agents call. It uses the vault's own
/// code for the call, and asks for no proof: anyone can spend what it holds, so it is for tests only.
contract NiyamHarness is Executors {
    /// Calls `target` as a proved action would. Fund the harness with `amount` of `asset` (zero for ETH) first.
    function act(
        bytes32 intentHash,
        bytes32 actionHash,
        address asset,
        address target,
        uint256 amount,
        bytes calldata data
    ) external {
        _call(intentHash, actionHash, asset, target, amount, data);
    }
}
