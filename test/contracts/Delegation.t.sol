// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Admission} from "../../contracts/Admission.sol";
import {Effects} from "../../contracts/Effects.sol";
import {Outcome, Terms} from "../../contracts/Protocol.sol";
import {Sessions} from "../../contracts/Sessions.sol";
import {Vault} from "../../contracts/Vault.sol";
import {SESSION_KEY} from "./support/Gate.sol";
import {Order, Orders} from "./support/Orders.sol";
import {EXPIRY, PER_DAY, START, STRANGER, TOTAL, UNAPPROVED, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

contract DelegationTest is VaultTest {
    uint256 private constant RULE_1 = 2 ** 1;
    uint256 private constant RULE_2 = 2 ** 2;

    function test_aDelegateInheritsAllThatTheGrantDoesNotName() public {
        Terms memory want = gate.termsOf(session);
        (want.parent, want.sessionKey, want.expiry, want.ruleMask) = (session, STRANGER, START + 1 days, RULE_2);
        (want.total, want.perDay, want.perDayUnapproved) = (TOTAL, 20, 10);
        _executes(Orders.delegate(STRANGER, TOTAL, 20, 10, START + 1 days, RULE_2));
        vm.assertEq(gate.delegate(), gate.remember(want));
        _assertSpent(session, 0, 0, 0);
    }

    function test_theParentsKeyCannotActForADelegate() public {
        _switchToDelegate(Orders.delegate(STRANGER, 1, 1, 1, EXPIRY, RULE_1));
        _refused(Orders.pay(VENDOR, 1), Vault.WrongSessionKey.selector);
    }

    function test_aDelegateGetsNothingThatItsParentLacks() public {
        address key = vm.addr(SESSION_KEY);
        _switchToDelegate(Orders.delegate(key, 30, 20, 10, START + 1 days, RULE_1));
        for (uint256 wider; wider < 5; ++wider) {
            uint256[5] memory grant = [30, 20, 10, START + 1 days, RULE_1];
            ++grant[wider];
            _reverts(
                Orders.delegate(key, grant[0], grant[1], grant[2], grant[3], grant[4]), Effects.WiderThanParent.selector
            );
        }
        _executes(Orders.delegate(key, 30, 20, 10, START + 1 days, RULE_1));
    }

    function test_aMalformedGrantOpensNothing() public {
        Order memory grant = Orders.delegate(STRANGER, 1, 2 ** 112 + 1, 1, EXPIRY, RULE_1);
        _ends(grant, Outcome.Reverted);
        grant.data = abi.encode(1, 1, EXPIRY);
        _ends(grant, Outcome.Reverted);
    }

    function test_aDelegateKeepsToItsRules() public {
        _switchToDelegate(Orders.delegate(vm.addr(SESSION_KEY), 9, 9, 9, EXPIRY, RULE_2));
        Order memory order = Orders.pay(VENDOR, 1);
        _refused(order, Admission.RuleNotDelegated.selector);
        order.rule = 256 + 2;
        _refused(order, Admission.RuleNotDelegated.selector);
        order.rule = 2;
        _executes(order);
    }

    function test_aDelegateKeepsToItsOwnLimitsAndExpiry() public {
        _switchToDelegate(Orders.delegate(vm.addr(SESSION_KEY), 30, 20, 10, START + 1 days, RULE_1));
        _ends(Orders.pay(VENDOR, 31), Outcome.OverTotal);
        _ends(Orders.pay(VENDOR, 21), Outcome.OverDay);
        _ends(Orders.pay(VENDOR, 11), Outcome.OverUnapproved);
        _skip(1 days + 1);
        _refused(Orders.pay(VENDOR, 1), Vault.SessionNotCurrent.selector);
    }

    function test_siblingsShareTheirParentsLimits() public {
        bytes32 parent = session;
        _switchToDelegate(_grant(TOTAL));
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        session = parent;
        _switchToDelegate(_grant(TOTAL - 1));
        _ends(Orders.pay(VENDOR, 1), Outcome.OverUnapproved);
        _ends(Orders.pay(VENDOR, PER_DAY).approved(), Outcome.OverDay);
        _ends(Orders.pay(VENDOR, TOTAL - 1).approved(), Outcome.OverTotal);
    }

    function test_spendingIsChargedToEveryAncestorAndDepthIsCapped() public {
        bytes32[4] memory line;
        for (uint256 i; i < line.length; ++i) {
            if (i != 0) _switchToDelegate(_grant(100));
            line[i] = session;
        }
        _reverts(_grant(100), Effects.DelegationTooDeep.selector);
        gate.runAll(session, 0, Orders.pay(VENDOR, 7).and(Orders.pay(VENDOR, 3).approved()));
        for (uint256 i; i < line.length; ++i) {
            _assertSpent(line[i], 10, 10, 7);
        }
    }

    function test_revokingASessionStopsItsDescendantsAndNotItsParent() public {
        bytes32 root = session;
        _switchToDelegate(_grant(100));
        bytes32 child = session;
        _switchToDelegate(_grant(100));
        vault.revoke(child);
        _refused(Orders.pay(VENDOR, 1), Sessions.SessionNotOpen.selector);
        session = root;
        _executes(Orders.pay(VENDOR, 1));
        _reverts(_grant(100), Sessions.AlreadyOpened.selector);
    }
}
