// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";

address constant ETH = address(0);

/// ETH and ERC-20 tokens behind one interface.
library Assets {
    /// The token took another amount than it was asked to: a fee on top, or nothing at all.
    error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter);

    function balance(address asset) internal view returns (uint256) {
        return asset == ETH ? address(this).balance : _tokenBalance(asset);
    }

    /// Sends for an action. It reverts unless a token both reports success and lowers the balance
    /// by just that amount, so that the books match the balance.
    function sendExactly(address asset, address to, uint256 amount) internal {
        if (asset == ETH) return Address.sendValue(payable(to), amount);
        uint256 balanceBefore = _tokenBalance(asset);
        SafeERC20.safeTransfer(IERC20(asset), to, amount);
        uint256 balanceAfter = _tokenBalance(asset);
        if (balanceAfter + amount != balanceBefore) revert UnexpectedDebit(amount, balanceBefore, balanceAfter);
    }

    /// Sends for the owner, who must get funds out of any token that moves them, whatever its fee
    /// and whatever it returns.
    function recover(address asset, address to, uint256 amount) internal {
        if (asset == ETH) return Address.sendValue(payable(to), amount);
        uint256 balanceBefore = _tokenBalance(asset);
        if (!LowLevelCall.callNoReturn(asset, abi.encodeCall(IERC20.transfer, (to, amount)))) {
            LowLevelCall.bubbleRevert();
        }
        if (amount != 0 && _tokenBalance(asset) >= balanceBefore) revert SafeERC20.SafeERC20FailedOperation(asset);
    }

    /// Each payment asks twice, and Solidity's own call would cost half as much again.
    function _tokenBalance(address token) private view returns (uint256 held) {
        bytes4 selector = IERC20.balanceOf.selector;
        assembly ("memory-safe") {
            mstore(0, selector)
            mstore(0x04, address())
            let answered := staticcall(gas(), token, 0, 0x24, 0, 0x20)
            if iszero(and(answered, gt(returndatasize(), 0x1f))) { revert(0, 0) }
            held := mload(0)
        }
    }
}
