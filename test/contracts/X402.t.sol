// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Authorizations} from "../../contracts/Authorizations.sol";
import {Executors} from "../../contracts/Executors.sol";
import {Outcome, Terms} from "../../contracts/Protocol.sol";
import {APPROVER_KEY, SESSION_KEY} from "./support/Gate.sol";
import {Order, Orders} from "./support/Orders.sol";
import {QuirkyToken} from "./support/QuirkyToken.sol";
import {EXPIRY, FUNDS, PER_DAY, STRANGER, TOTAL, UNAPPROVED, VENDOR} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";
import {Ticket, X402Test} from "./support/X402Test.sol";

contract X402PaymentTest is X402Test {
    function test_chargesTheLineageAndPaysOnce() public {
        bytes32 parent = session;
        _switchToDelegate(_grant(TOTAL));
        Ticket memory t = _offer(100);
        _assertSpent(session, 100, 100, 100);
        _assertSpent(parent, 100, 100, 100);
        vm.assertEq(token.balanceOf(address(vault)), FUNDS);
        vm.assertTrue(_collects(t) && !_collects(t));
        vm.assertEq(token.balanceOf(VENDOR), 100);
    }

    function test_overALimitAuthorizesNothing() public {
        Ticket memory t = _offer(UNAPPROVED + 1);
        vm.assertTrue(t.outcome == Outcome.OverUnapproved && !_collects(t));
        vm.assertTrue(_collects(_authorize(Orders.x402(VENDOR, UNAPPROVED + 1).approved())));
    }

    function test_refusesTheVaultAsPayee() public {
        _reverts(Orders.x402(address(vault), 1), Executors.ForbiddenTarget.selector);
    }

    function test_refusesADomainThatIsNotTheTokensOwn() public {
        Order memory order = Orders.x402(VENDOR, 1);
        order.data = abi.encode(keccak256("USD Coin"), keccak256("2"));
        _reverts(order, Authorizations.WrongTokenDomain.selector);
        _assertSpent(session, 0, 0, 0);
    }

    function test_aTokenCannotPoseAsAnother() public {
        QuirkyToken impostor = QuirkyToken(vm.deployCode("QuirkyToken.sol:QuirkyToken", ""));
        impostor.poseAs(token.DOMAIN_SEPARATOR());
        Terms memory terms = _terms();
        terms.asset = address(impostor);
        session = _open(terms);
        _reverts(Orders.x402(VENDOR, 1), Authorizations.WrongTokenDomain.selector);
    }

    function test_etherCannotBeAuthorized() public {
        _switchToEther();
        _ends(Orders.x402(VENDOR, 1), Outcome.Reverted);
    }

    function test_signatureNeedsTheSessionKey() public {
        Ticket memory t = _offer(1);
        vm.assertTrue(_isValid(t, _signature(t, SESSION_KEY)));
        vm.assertTrue(!_isValid(t, _signature(t, APPROVER_KEY)));
        vm.assertTrue(!_isValid(t, gate.signWith(SESSION_KEY, t.digest)));
    }

    function test_signatureNeedsTheRecordOfThatSession() public {
        Ticket memory t = _offer(1);
        t.digest ^= bytes32(uint256(1));
        vm.assertTrue(!_isValid(t, _signature(t, SESSION_KEY)));
        t.digest ^= bytes32(uint256(1));
        t.lineage[0] = gate.termsOf(_open(_terms()));
        vm.assertTrue(!_collects(t));
    }

    function test_pauseStopsCollection() public {
        Ticket memory t = _offer(1);
        vault.pause();
        vm.assertTrue(!_collects(t));
        vault.resume();
        vm.assertTrue(_collects(t));
    }

    function test_revokingTheSessionOrAnAncestorStopsCollection() public {
        (bytes32 parent, Ticket memory own) = (session, _offer(1));
        _switchToDelegate(_grant(TOTAL));
        Ticket memory delegated = _offer(1);
        vault.revoke(parent);
        vm.assertTrue(!_collects(own) && !_collects(delegated));
        delegated.lineage[1] = gate.termsOf(_open(_terms()));
        vm.assertTrue(!_collects(delegated));
    }

    function test_expiryOfTheSessionStopsCollection() public {
        vm.warp(EXPIRY);
        Ticket memory t = _offer(1);
        _skip(1);
        vm.assertTrue(!_collects(t));
    }

    function test_refundsOnceAfterExpiryByAnyone() public {
        bytes32 parent = session;
        _switchToDelegate(_grant(TOTAL));
        _executes(Orders.pay(VENDOR, 7));
        Ticket memory t = _offer(100);
        vm.warp(t.validBefore - 1);
        vm.assertTrue(!_refunds(t));
        _skip(1);
        vm.prank(STRANGER);
        vm.assertTrue(_refunds(t) && !_refunds(t) && !_isValid(t, _signature(t, SESSION_KEY)));
        _assertSpent(session, 7, 7, 7);
        _assertSpent(parent, 7, 7, 7);
    }

    function test_noRefundOfWhatWasCollected() public {
        Ticket memory t = _offer(100);
        vm.warp(t.validBefore - 1);
        vm.assertTrue(_collects(t));
        _skip(1);
        vm.assertTrue(!_refunds(t));
        t.actionHash = "an unused nonce";
        vm.assertTrue(!_refunds(t));
    }

    function test_noRefundToAnotherFamily() public {
        _switchToDelegate(_grant(TOTAL));
        Ticket memory t = _offer(100);
        t.lineage[1] = gate.termsOf(_open(_terms()));
        vm.warp(t.validBefore);
        vm.expectPartialRevert(Authorizations.WrongTerms.selector);
        vault.refund(t.lineage, t.actionHash, t.digest);
    }

    function test_noRefundDuringASettlement() public {
        Ticket memory t = _offer(100);
        vm.warp(t.validBefore);
        bytes memory refund = abi.encodeCall(vault.refund, (t.lineage, t.actionHash, t.digest));
        _reverts(
            Orders.call(address(puppet), 0, abi.encodeCall(puppet.forward, (address(vault), refund))),
            ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector
        );
    }

    function test_refundOfAnApprovedPaymentFreesNoUnapprovedRoom() public {
        _executes(Orders.pay(VENDOR, UNAPPROVED));
        Ticket memory t = _authorize(Orders.x402(VENDOR, 100).approved());
        vm.warp(t.validBefore);
        vm.assertTrue(_refunds(t));
        _assertSpent(session, UNAPPROVED, UNAPPROVED, UNAPPROVED);
    }

    function test_refundFreesNoRoomOnALaterDay() public {
        Ticket memory t = _offer(100);
        _skip(1 days);
        _executes(Orders.pay(VENDOR, PER_DAY).approved());
        vm.assertTrue(_refunds(t));
        _assertSpent(session, PER_DAY, PER_DAY, 0);
        _ends(Orders.pay(VENDOR, 1), Outcome.OverDay);
    }

    function test_aReplacementKeepsWhatItStartedWith() public {
        Ticket memory t = _offer(100);
        bytes32 replacement = vault.replace(t.lineage[0], _terms());
        vm.assertTrue(!_collects(t));
        vm.warp(t.validBefore);
        vm.assertTrue(_refunds(t));
        _assertSpent(session, 0, 0, 0);
        _assertSpent(replacement, 100, 100, 100);
    }

    function _offer(uint256 amount) private returns (Ticket memory) {
        return _authorize(Orders.x402(VENDOR, amount));
    }

    function _isValid(Ticket memory t, bytes memory signature) private view returns (bool) {
        return vault.isValidSignature(t.digest, signature) == 0x1626ba7e;
    }
}
