// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {TestUSDC} from "niyam/dev/TestUSDC.sol";
import {Niyam} from "niyam/integration/INiyam.sol";
import {NiyamHarness} from "niyam/integration/NiyamHarness.sol";
import {Shop} from "../src/Shop.sol";

/// The cheatcodes used here. With forge-std, inherit its Test instead.
interface Vm {
    function assertEq(uint256 left, uint256 right) external pure;
    function expectPartialRevert(bytes4 selector) external;
    function prank(address sender) external;
}

contract ShopTest {
    Vm private vm = Vm(address(uint160(uint256(keccak256("hevm cheat code")))));
    TestUSDC private usdc = new TestUSDC();
    NiyamHarness private vault = new NiyamHarness();
    Shop private shop = new Shop(vault, usdc);

    function test_anAgentOrders() public {
        usdc.mint(address(vault), 100);
        vault.act("intent", "action", address(usdc), address(shop), 100, abi.encodeCall(Shop.order, (5, 80)));
        vm.assertEq(shop.itemOf("action"), 5);
        vm.assertEq(usdc.balanceOf(address(shop)), 80);
        vm.assertEq(usdc.balanceOf(address(vault)), 20);
    }

    function test_anotherVaultsAgentCannotOrder() public {
        NiyamHarness other = new NiyamHarness();
        vm.expectPartialRevert(Niyam.NotAProvedAction.selector);
        other.act("intent", "action", address(usdc), address(shop), 0, abi.encodeCall(Shop.order, (5, 0)));
    }

    function test_aPersonCannotOrder() public {
        vm.expectPartialRevert(Niyam.NotAProvedAction.selector);
        vm.prank(address(0xa11ce));
        shop.order(5, 0);
    }
}
