// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ERC721Holder} from "@openzeppelin/contracts/token/ERC721/utils/ERC721Holder.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Assets, ETH} from "./Assets.sol";
import {INiyamExecutor} from "./integration/INiyam.sol";

/// Makes a session's contract calls, so that none is ever made with the vault's identity or funds.
/// Each session gets a clone of it on first use.
contract Executor is INiyamExecutor, ERC721Holder {
    address private immutable VAULT = msg.sender;

    bytes32 private transient runningIntent;
    bytes32 private transient runningAction;

    error NotVault();

    modifier onlyVault() {
        _requireVault();
        _;
    }

    receive() external payable {}

    function currentAction() external view returns (bytes32 intentHash, bytes32 actionHash) {
        return (runningIntent, runningAction);
    }

    /// Offers `amount` to the target for the length of one call, as value or as an allowance,
    /// and then returns all of the asset that is here to the vault.
    function execute(
        bytes32 intentHash,
        bytes32 actionHash,
        address asset,
        address target,
        uint256 amount,
        bytes calldata data
    ) external onlyVault {
        bool lendsToken = asset != ETH && amount != 0;
        if (lendsToken) SafeERC20.forceApprove(IERC20(asset), target, amount);
        (runningIntent, runningAction) = (intentHash, actionHash);
        Address.functionCallWithValue(target, data, asset == ETH ? amount : 0);
        (runningIntent, runningAction) = (0, 0);
        if (lendsToken) SafeERC20.forceApprove(IERC20(asset), target, 0);
        sweep(asset);
    }

    function sweep(address asset) public onlyVault {
        uint256 balance = Assets.balance(asset);
        if (balance != 0) Assets.recover(asset, VAULT, balance);
    }

    function _requireVault() private view {
        if (msg.sender != VAULT) revert NotVault();
    }
}
