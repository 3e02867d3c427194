// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {TestUSDC} from "../../../contracts/dev/TestUSDC.sol";
import {Niyam} from "../../../contracts/integration/INiyam.sol";
import {NiyamHarness} from "../../../contracts/integration/NiyamHarness.sol";
import {vm} from "../support/Vm.sol";
import {Shop} from "./Shop.sol";

contract ShopTest {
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
