// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {INiyamVault, Niyam} from "niyam/integration/INiyam.sol";

/// An example of a contract that agents call. It takes orders only from one vault's proved actions.
contract Shop {
    INiyamVault private immutable VAULT;
    IERC20 private immutable TOKEN;

    mapping(bytes32 actionHash => uint256) public itemOf;

    constructor(INiyamVault vault, IERC20 token) {
        (VAULT, TOKEN) = (vault, token);
    }

    function order(uint256 item, uint256 price) external {
        (, bytes32 actionHash) = Niyam.provedAction(VAULT);
        itemOf[actionHash] = item;
        SafeERC20.safeTransferFrom(TOKEN, msg.sender, address(this), price);
    }
}
