// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {
    Details,
    KIND_CALL,
    KIND_DELEGATE,
    KIND_PAY,
    KIND_TRIGGER,
    KIND_X402,
    VERDICT_ALLOW
} from "../../../contracts/Protocol.sol";
import {vm} from "./Vm.sol";

/// An action and its decision, with a word for each field.
struct Order {
    uint256 kind;
    address target;
    uint256 amount;
    bytes data;
    uint256 consent;
    uint256 gas;
    uint256 issued;
    uint256 deadline;
    uint256 verdict;
    uint256 rule;
}

/// Makes orders that are allowed under rule 1, issued now.
library Orders {
    function pay(address to, uint256 amount) internal view returns (Order memory) {
        return _order(KIND_PAY, to, amount, "");
    }

    function call(address target, uint256 amount, bytes memory data) internal view returns (Order memory) {
        return _order(KIND_CALL, target, amount, data);
    }

    function trigger(bytes memory name) internal view returns (Order memory) {
        return _order(KIND_TRIGGER, address(uint160(uint256(sha256(name)))), 0, name);
    }

    function delegate(address key, uint256 total, uint256 perDay, uint256 unapproved, uint256 expiry, uint256 rules)
        internal
        view
        returns (Order memory)
    {
        return _order(KIND_DELEGATE, key, total, abi.encode(perDay, unapproved, expiry, rules));
    }

    function x402(address to, uint256 amount) internal view returns (Order memory) {
        return _order(KIND_X402, to, amount, abi.encode(keccak256("Test USDC"), keccak256("2")));
    }

    function approved(Order memory order) internal pure returns (Order memory) {
        order.consent = 1;
        return order;
    }

    function alone(Order memory order) internal pure returns (Order[] memory orders) {
        orders = new Order[](1);
        orders[0] = order;
    }

    function and(Order memory first, Order memory second) internal pure returns (Order[] memory orders) {
        orders = new Order[](2);
        (orders[0], orders[1]) = (first, second);
    }

    function details(Order memory o) internal pure returns (Details) {
        uint256 envelope = o.kind | o.consent << 8 | o.gas << 16 | o.issued << 48 | o.deadline << 88;
        return Details.wrap(envelope | o.verdict << 128 | o.rule << 144);
    }

    function _order(uint256 kind, address target, uint256 amount, bytes memory data)
        private
        view
        returns (Order memory order)
    {
        (order.kind, order.target, order.amount, order.data) = (kind, target, amount, data);
        (order.gas, order.verdict, order.rule) = (1_000_000, VERDICT_ALLOW, 1);
        order.issued = vm.getBlockTimestamp();
        order.deadline = order.issued + 15 minutes;
    }
}

using Orders for Order global;
