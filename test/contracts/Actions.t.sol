// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Admission} from "../../contracts/Admission.sol";
import {Effects} from "../../contracts/Effects.sol";
import {Executors} from "../../contracts/Executors.sol";
import {Action, Outcome, VERDICT_ASK} from "../../contracts/Protocol.sol";
import {Runner} from "../../contracts/Runner.sol";
import {Statement} from "../../contracts/Statement.sol";
import {Order, Orders} from "./support/Orders.sol";
import {Puppet} from "./support/Puppet.sol";
import {FUNDS, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

/// What the vault checks of each action, and how an action can fail.
contract ActionsTest is VaultTest {
    function test_refusesAKindThatItDoesNotRun() public {
        Order memory order = Orders.pay(VENDOR, 1);
        for (order.kind = 0; order.kind <= 5; order.kind += 5) {
            _refused(order, Admission.UnknownKind.selector);
        }
        order.kind = 7;
        _refused(order, Admission.UnknownKind.selector);
    }

    function test_refusesAConsentFlagAboveOne() public {
        Order memory order = Orders.pay(VENDOR, 1);
        order.consent = 2;
        _refused(order, Admission.UnknownKind.selector);
    }

    function test_runsOnlyWhatIsAllowedOrAskedAndApproved() public {
        Order memory order = Orders.pay(VENDOR, 1);
        for (order.consent = 0; order.consent <= 1; ++order.consent) {
            for (order.verdict = 0; order.verdict <= 4; ++order.verdict) {
                if (order.verdict == 1 || (order.verdict == VERDICT_ASK && order.consent == 1)) _executes(order);
                else _refused(order, Admission.NotAllowed.selector);
            }
        }
    }

    function test_refusesAnIssueTimeToCome() public {
        Order memory order = Orders.pay(VENDOR, 1);
        ++order.issued;
        _refused(order, Admission.BadTimes.selector);
    }

    function test_refusesADeadlineBeforeTheIssueTime() public {
        Order memory order = Orders.pay(VENDOR, 1);
        order.deadline = order.issued - 1;
        _refused(order, Admission.BadTimes.selector);
    }

    function test_anActionCannotBeBackdatedPastItsLifetime() public {
        Order memory order = Orders.pay(VENDOR, 1);
        for (order.consent = 0; order.consent <= 1; ++order.consent) {
            order.deadline = vm.getBlockTimestamp();
            order.issued = order.deadline - (order.consent == 1 ? 7 days : 15 minutes);
            _executes(order);
            --order.issued;
            _refused(order, Admission.BadTimes.selector);
        }
    }

    function test_capsTheGasOfAnActionAndOfABatch() public {
        Order[] memory orders = Orders.pay(VENDOR, 1).and(Orders.pay(VENDOR, 1));
        (orders[0].gas, orders[1].gas) = (8_000_000, 5_000_000);
        gate.runAll(session, 0, orders);
        ++orders[1].gas;
        vm.expectPartialRevert(Admission.TooMuchGasSigned.selector);
        gate.runAll(session, 0, orders);
        ++orders[0].gas;
        _refused(orders[0], Admission.TooMuchGasSigned.selector);
    }

    function testFuzz_refusesCalldataThatIsNotASelectorAndWholeWords(uint8 length) public {
        if (length % 32 == 4) --length;
        _refused(Orders.call(address(puppet), 0, new bytes(length)), Statement.MalformedCalldata.selector);
    }

    function test_aFailedActionUsesItsNonceAndTheBatchGoesOn() public {
        Order[] memory orders = new Order[](5);
        orders[0] = Orders.pay(VENDOR, 1);
        _skip(15 minutes + 1);
        orders[1] = Orders.pay(VENDOR, 5000);
        orders[2] = Orders.pay(address(vault), 4);
        orders[3] = Orders.pay(VENDOR, 8);
        orders[3].gas = 100;
        orders[4] = Orders.pay(VENDOR, 16);
        vm.assertEq(
            abi.encodePacked(gate.runAll(session, 0, orders)),
            abi.encode(Outcome.Expired, Outcome.OverTotal, Outcome.Reverted, Outcome.Reverted, Outcome.Executed)
        );
        vm.assertEq(token.balanceOf(address(vault)), FUNDS - 16);
        vm.assertEq(vault.nextNonce(session, 0), 5);
        _assertSpent(session, 16, 16, 16);
    }

    function test_anExpiredActionNeedsNoneOfItsGas() public {
        Order memory order = Orders.pay(VENDOR, 1);
        order.gas = 8_000_000;
        bytes memory settlement = gate.prepare(session, order);
        vm.expectPartialRevert(Runner.NotEnoughGas.selector);
        gate.send{gas: 1_000_000}(settlement);
        _skip(15 minutes + 1);
        vm.assertTrue(gate.send{gas: 1_000_000}(settlement)[0] == Outcome.Expired);
    }

    /// Finds the least gas with which the settlement goes through, where a relayer would aim.
    function test_aRelayerCannotStarveAnAction() public {
        Order memory order = Orders.call(address(puppet), 0, abi.encodeCall(Puppet.noteGas, ()));
        order.gas = 8_000_000;
        // The second run finds everything made and warm, as the later ones will.
        _executes(order);
        _executes(order);
        uint256 unhindered = puppet.gasNoted();
        bytes memory settlement = gate.prepare(session, order);
        (uint256 tooLittle, uint256 enough) = (7_000_000, 10_000_000);
        while (enough - tooLittle > 1) {
            uint256 gas = (tooLittle + enough) / 2;
            uint256 snapshot = vm.snapshotState();
            try gate.send{gas: gas}(settlement) returns (Outcome[] memory outcomes) {
                vm.assertTrue(outcomes[0] == Outcome.Executed);
                vm.assertEq(puppet.gasNoted(), unhindered);
                enough = gas;
            } catch {
                tooLittle = gas;
            }
            vm.revertToStateAndDelete(snapshot);
        }
        vm.assertLe(enough, 9_000_000);
    }

    function test_anActionGetsNoMoreThanItsSignedGas() public {
        _ends(Orders.call(address(puppet), 0, abi.encodeCall(Puppet.need, (1_000_000))), Outcome.Reverted);
    }

    function test_keepsOnlyTheStartOfALongReason() public {
        _ends(Orders.call(address(puppet), 0, abi.encodeCall(Puppet.revertWith, (100_000))), Outcome.Reverted);
        vm.assertEq(gate.reason().length, 512);
    }

    function test_paysEther() public {
        _switchToEther();
        _executes(Orders.pay(VENDOR, 10));
        vm.assertEq(VENDOR.balance, 10);
        _ends(Orders.pay(address(registry), 10), Outcome.Reverted); // it takes no ETH
        vm.assertEq(address(vault).balance, FUNDS - 10);
        _assertSpent(session, 10, 10, 10);
    }

    function test_neverPaysNobodyTheVaultOrTheAsset() public {
        address[3] memory targets = [address(0), address(vault), address(token)];
        for (uint256 i; i < targets.length; ++i) {
            _reverts(Orders.pay(targets[i], 1), Executors.ForbiddenTarget.selector);
        }
    }

    function test_aPayeeCannotSettleFromWithinASettlement() public {
        puppet.onReceive(address(vault), gate.prepare(session, Orders.pay(VENDOR, 1)));
        _switchToEther();
        _reverts(Orders.pay(address(puppet), 1), ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector);
    }

    function test_onlyTheVaultPerformsAnEffect() public {
        vm.expectPartialRevert(Effects.OnlyDuringSettlement.selector);
        vault.performPayment(address(token), VENDOR, 1);
        Action memory action;
        bytes memory effect = abi.encodeCall(Effects.perform, (session, _terms(), 1, action, ""));
        vm.expectPartialRevert(Effects.OnlyDuringSettlement.selector);
        puppet.forward(address(vault), effect);
    }

    function test_aTriggerMovesNothingAndIsNamedByItsTarget() public {
        Order memory order = Orders.trigger("invoice_paid");
        _executes(order);
        order.amount = 1;
        _reverts(order, Effects.MalformedTrigger.selector);
        (order.amount, order.data) = (0, "drop_tables");
        _reverts(order, Effects.MalformedTrigger.selector);
        _assertSpent(session, 0, 0, 0);
    }
}
