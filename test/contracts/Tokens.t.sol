// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Assets} from "../../contracts/Assets.sol";
import {Outcome} from "../../contracts/Protocol.sol";
import {Orders} from "./support/Orders.sol";
import {Puppet} from "./support/Puppet.sol";
import {Quirk, QuirkyToken} from "./support/QuirkyToken.sol";
import {FUNDS, STRANGER, UNAPPROVED, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

/// Whatever a token does, the vault's books agree with its balance.
contract TokensTest is VaultTest {
    function test_paysATokenThatReturnsNothing() public {
        token.setQuirk(Quirk.ReturnsNothing);
        _executes(Orders.pay(VENDOR, 100));
        _assertBooks(100, 100);
    }

    function test_aTokenThatReturnsFalsePaysNothing() public {
        _paysNothing(Quirk.ReturnsFalse, SafeERC20.SafeERC20FailedOperation.selector);
    }

    function test_aTokenThatMovesFundsAndReturnsFalseIsUndone() public {
        _paysNothing(Quirk.MovesAndReturnsFalse, SafeERC20.SafeERC20FailedOperation.selector);
    }

    function test_aTokenThatMovesNothingAndReturnsTrueIsNotCharged() public {
        _paysNothing(Quirk.ReturnsTrueAndKeeps, Assets.UnexpectedDebit.selector);
    }

    function test_aFeeOnTopIsUndone() public {
        _paysNothing(Quirk.FeeOnTop, Assets.UnexpectedDebit.selector);
    }

    function test_aTokenWithoutBalancesPaysNothing() public {
        token.setQuirk(Quirk.HidesBalances);
        _reverts(Orders.pay(VENDOR, 100), 0);
    }

    function test_aFeeFromTheAmountIsThePayeesLoss() public {
        token.setQuirk(Quirk.FeeFromAmount);
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        _ends(Orders.pay(VENDOR, 10), Outcome.OverUnapproved);
        _assertBooks(UNAPPROVED, UNAPPROVED * 9 / 10);
    }

    function test_aBlockedPayeeHoldsUpNobodyElse() public {
        token.blockAccount(STRANGER);
        Outcome[] memory outcomes = gate.runAll(session, 0, Orders.pay(STRANGER, 200).and(Orders.pay(VENDOR, 200)));
        vm.assertEq(abi.encodePacked(outcomes), abi.encode(Outcome.Reverted, Outcome.Executed));
        vm.assertEq(gate.reason(), abi.encodeWithSelector(QuirkyToken.Blocked.selector, STRANGER));
        _assertBooks(200, 200);
    }

    function test_anEmptyVaultIsNotCharged() public {
        vault.withdraw(address(token), STRANGER, FUNDS);
        _ends(Orders.pay(VENDOR, 1), Outcome.Reverted);
        _assertSpent(session, 0, 0, 0);
    }

    function test_theOwnerWithdrawsAnyTokenThatMoves() public {
        Quirk[4] memory quirks = [Quirk.ReturnsNothing, Quirk.MovesAndReturnsFalse, Quirk.FeeFromAmount, Quirk.FeeOnTop];
        for (uint256 i; i < quirks.length; ++i) {
            token.setQuirk(quirks[i]);
            vault.withdraw(address(token), VENDOR, 100);
        }
        vault.withdraw(address(token), VENDOR, 0);
        vm.assertEq(token.balanceOf(VENDOR), 390);
    }

    function test_aWithdrawalThatMovesNothingIsAnError() public {
        token.blockAccount(STRANGER);
        vm.expectPartialRevert(QuirkyToken.Blocked.selector);
        vault.withdraw(address(token), STRANGER, 100);
        token.setQuirk(Quirk.ReturnsFalse);
        vm.expectPartialRevert(SafeERC20.SafeERC20FailedOperation.selector);
        vault.withdraw(address(token), VENDOR, 100);
    }

    /// Neither a payment nor a call moves anything, and the lane goes on once the token behaves.
    function _paysNothing(Quirk quirk, bytes4 reason) private {
        token.setQuirk(quirk);
        _reverts(Orders.pay(VENDOR, 100), reason);
        _reverts(Orders.call(address(puppet), 100, abi.encodeCall(Puppet.need, (0))), reason);
        _assertBooks(0, 0);
        token.setQuirk(Quirk.None);
        _executes(Orders.pay(VENDOR, 100));
        _assertBooks(100, 100);
    }

    function _assertBooks(uint256 spent, uint256 received) private view {
        _assertSpent(session, spent, spent, spent);
        vm.assertEq(token.balanceOf(address(vault)), FUNDS - spent);
        vm.assertEq(token.balanceOf(VENDOR), received);
    }
}
