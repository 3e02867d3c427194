// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Outcome, Terms} from "../../contracts/Protocol.sol";
import {Orders} from "./support/Orders.sol";
import {PER_DAY, START, TOTAL, UNAPPROVED, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

contract LimitsTest is VaultTest {
    function test_smallPaymentsCannotSlipUnderTheNeedForConsent() public {
        _executes(Orders.pay(VENDOR, UNAPPROVED - 1));
        _ends(Orders.pay(VENDOR, 2), Outcome.OverUnapproved);
        _executes(Orders.pay(VENDOR, 1));
        _executes(Orders.pay(VENDOR, 2).approved());
        _assertSpent(session, UNAPPROVED + 2, UNAPPROVED + 2, UNAPPROVED);
    }

    function test_consentLeavesTheRoomForUnapprovedPayments() public {
        _skip(1 days);
        _executes(Orders.pay(VENDOR, 100).approved());
        _executes(Orders.pay(VENDOR, 50).approved());
        _executes(Orders.pay(VENDOR, UNAPPROVED));
    }

    function test_consentPassesNeitherTheDailyLimitNorTheTotal() public {
        _executes(Orders.pay(VENDOR, PER_DAY).approved());
        _ends(Orders.pay(VENDOR, 1).approved(), Outcome.OverDay);
        _skip(1 days);
        _executes(Orders.pay(VENDOR, PER_DAY).approved());
        _skip(1 days);
        _executes(Orders.pay(VENDOR, TOTAL - 2 * PER_DAY).approved());
        _ends(Orders.pay(VENDOR, 1).approved(), Outcome.OverTotal);
        vm.assertEq(token.balanceOf(VENDOR), TOTAL);
    }

    function test_theActionsOfOneBatchShareEachLimit() public {
        _secondEnds(
            gate.runAll(session, 0, Orders.pay(VENDOR, 200).and(Orders.pay(VENDOR, 51))), Outcome.OverUnapproved
        );
        _secondEnds(
            gate.runAll(session, 1, Orders.pay(VENDOR, 150).approved().and(Orders.pay(VENDOR, 51).approved())),
            Outcome.OverDay
        );
        _skip(1 days);
        _secondEnds(
            gate.runAll(session, 2, Orders.pay(VENDOR, 400).approved().and(Orders.pay(VENDOR, 251).approved())),
            Outcome.OverTotal
        );
    }

    function testFuzz_aDayEndsAtMidnightOnTheSessionsClock(int16 offset) public {
        Terms memory terms = _terms();
        terms.utcOffset = offset;
        session = _open(terms);
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        // The session starts at noon UTC.
        // forge-lint: disable-next-line(unsafe-typecast)
        vm.warp(START + uint256(12 hours - int256(offset)) - 1);
        _ends(Orders.pay(VENDOR, 1), Outcome.OverUnapproved);
        _skip(1);
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        _ends(Orders.pay(VENDOR, 1), Outcome.OverUnapproved);
        _assertSpent(session, 2 * UNAPPROVED, UNAPPROVED, UNAPPROVED);
    }

    function test_theLargestLimitsDoNotWrap() public {
        uint112 most = type(uint112).max;
        Terms memory terms = _terms();
        terms.total = terms.perDay = terms.perDayUnapproved = most;
        session = _open(terms);
        token.mint(address(vault), 3 * uint256(most));
        _secondEnds(gate.runAll(session, 0, Orders.pay(VENDOR, most).and(Orders.pay(VENDOR, most))), Outcome.OverTotal);
        _ends(Orders.pay(VENDOR, 1), Outcome.OverTotal);
        _assertSpent(session, most, most, most);
    }

    function test_aReplacementStartsWithWhatWasSpent() public {
        _executes(Orders.pay(VENDOR, 100));
        _skip(1 days);
        _executes(Orders.pay(VENDOR, 200));
        _executes(Orders.pay(VENDOR, 30).approved());
        Terms memory terms = _terms();
        terms.utcOffset = 14 hours; // where it is already tomorrow
        _replaceWith(terms);
        _assertSpent(session, 330, 230, 200);
        _ends(Orders.pay(VENDOR, 51), Outcome.OverUnapproved);
        _executes(Orders.pay(VENDOR, 50));
    }

    function test_aReplacementCarriesNoEarlierDayIntoToday() public {
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        _skip(1 days);
        _replaceWith(_terms());
        _assertSpent(session, UNAPPROVED, 0, 0);
    }

    function test_aReplacementMayStartAboveItsLimits() public {
        _executes(Orders.pay(VENDOR, 200));
        Terms memory terms = _terms();
        terms.total = 100;
        _replaceWith(terms);
        _ends(Orders.pay(VENDOR, 1), Outcome.OverTotal);
        _executes(Orders.trigger("moves_nothing"));
    }

    function _replaceWith(Terms memory terms) private {
        session = vault.replace(gate.termsOf(session), terms);
        vm.assertEq(session, gate.remember(terms));
    }

    function _secondEnds(Outcome[] memory outcomes, Outcome outcome) private pure {
        vm.assertEq(abi.encodePacked(outcomes), abi.encode(Outcome.Executed, outcome));
    }
}
