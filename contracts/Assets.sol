// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";

address constant ETH = address(0);

/// ETH and ERC-20 tokens behind one interface.
library Assets {
    /// The token took another amount than it was asked to: a fee on top, or nothing at all.
    error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter);

    function balance(address asset) internal view returns (uint256) {
        return asset == ETH ? address(this).balance : IERC20(asset).balanceOf(address(this));
    }

    function send(address asset, address to, uint256 amount) internal {
        if (asset == ETH) Address.sendValue(payable(to), amount);
        else SafeERC20.safeTransfer(IERC20(asset), to, amount);
    }

    /// Sends, and reverts unless the balance fell by just that amount, so that the books match it.
    function sendExactly(address asset, address to, uint256 amount) internal {
        if (asset == ETH) return send(asset, to, amount);
        uint256 balanceBefore = balance(asset);
        send(asset, to, amount);
        uint256 balanceAfter = balance(asset);
        if (balanceAfter + amount != balanceBefore) revert UnexpectedDebit(amount, balanceBefore, balanceAfter);
    }
}
