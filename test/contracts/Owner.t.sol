// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Executors} from "../../contracts/Executors.sol";
import {FIELD, Terms} from "../../contracts/Protocol.sol";
import {Sessions} from "../../contracts/Sessions.sol";
import {Vault} from "../../contracts/Vault.sol";
import {Orders} from "./support/Orders.sol";
import {FUNDS, START, STRANGER, VENDOR, VERIFIER, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

contract OwnerTest is VaultTest {
    /// The calls from the start of _ownersCalls that touch funds or sessions.
    uint256 private constant GUARDED_CALLS = 6;

    function test_theGuardianMayOnlyPause() public {
        vm.expectPartialRevert(Sessions.NotOwnerOrGuardian.selector);
        puppet.forward(address(vault), abi.encodeCall(Sessions.pause, ()));
        vault.setGuardian(address(puppet));
        puppet.forward(address(vault), abi.encodeCall(Sessions.pause, ()));
        vm.assertTrue(vault.paused());
        bytes[9] memory calls = _ownersCalls();
        for (uint256 i; i < calls.length; ++i) {
            vm.expectPartialRevert(Ownable.OwnableUnauthorizedAccount.selector);
            puppet.forward(address(vault), calls[i]);
        }
    }

    function test_evenTheOwnerCannotReenterASettlement() public {
        _switchToEther();
        vault.transferOwnership(address(puppet));
        puppet.forward(address(vault), abi.encodeCall(vault.acceptOwnership, ()));
        bytes[9] memory calls = _ownersCalls();
        for (uint256 i; i < GUARDED_CALLS; ++i) {
            puppet.onReceive(address(vault), calls[i]);
            _reverts(Orders.pay(address(puppet), 1), ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector);
        }
    }

    function test_aPauseStopsSettlementsUntilItIsLifted() public {
        vault.pause();
        _refused(Orders.pay(VENDOR, 1), Vault.VaultPaused.selector);
        vault.resume();
        _executes(Orders.pay(VENDOR, 1));
    }

    function test_withdrawsWithAPauseAndNoRegistryOrVerifier() public {
        vault.pause();
        vm.etch(address(registry), hex"fe");
        vm.etch(VERIFIER, hex"fe");
        vault.revoke(session);
        vault.withdraw(address(token), VENDOR, FUNDS);
        vault.withdraw(address(0), VENDOR, FUNDS);
        vm.assertEq(token.balanceOf(VENDOR), FUNDS);
        vm.assertEq(VENDOR.balance, FUNDS);
    }

    function test_doesNotWithdrawToWhereFundsAreLost() public {
        vm.expectPartialRevert(Executors.ForbiddenTarget.selector);
        vault.withdraw(address(token), address(token), 1);
    }

    function test_theVaultAlwaysHasAnOwner() public {
        vm.expectPartialRevert(Sessions.VaultNeedsAnOwner.selector);
        vault.renounceOwnership();
        vault.transferOwnership(STRANGER);
        vm.assertEq(vault.owner(), address(this));
    }

    function test_refusesBadTermsByName() public {
        string[9] memory fields =
            ["parent", "policyRoot", "sessionKey", "approver", "asset", "expiry", "expiry", "utcOffset", "utcOffset"];
        Terms[9] memory bad;
        for (uint256 i; i < bad.length; ++i) {
            bad[i] = _terms();
        }
        bad[0].parent = session;
        bad[1].policyRoot = FIELD;
        bad[2].sessionKey = address(0);
        bad[3].approver = bad[3].sessionKey;
        bad[4].asset = STRANGER;
        (bad[5].start, bad[5].expiry) = (0, START - 1);
        bad[6].start = bad[6].expiry + 1;
        bad[7].utcOffset = 14 hours + 1;
        bad[8].utcOffset = -14 hours - 1;
        for (uint256 i; i < bad.length; ++i) {
            vm.expectRevert(abi.encodeWithSelector(Sessions.BadTerms.selector, fields[i]));
            vault.open(bad[i]);
        }
        _replaceRefused(gate.termsOf(session), bad[3], Sessions.BadTerms.selector);
    }

    function test_aRetiredModelStopsOnlyNewSessions() public {
        registry.retire(model);
        Terms memory terms = _terms();
        vm.expectPartialRevert(Sessions.ModelNotActive.selector);
        vault.open(terms);
        _replaceRefused(gate.termsOf(session), terms, Sessions.ModelNotActive.selector);
        _executes(Orders.pay(VENDOR, 1));
    }

    function test_aSessionOpensOnceEver() public {
        Terms memory terms = gate.termsOf(session);
        _replaceRefused(terms, terms, Sessions.AlreadyOpened.selector);
        vault.revoke(session);
        _refused(Orders.pay(VENDOR, 1), Sessions.SessionNotOpen.selector);
        vm.expectPartialRevert(Sessions.AlreadyOpened.selector);
        vault.open(terms);
    }

    function test_revokingAMistypedSessionIsAnError() public {
        vm.expectPartialRevert(Sessions.SessionNotOpen.selector);
        vault.revoke(~session);
    }

    function test_replacingRevokesTheOldSession() public {
        vault.replace(gate.termsOf(session), _terms());
        _refused(Orders.pay(VENDOR, 1), Sessions.SessionNotOpen.selector);
    }

    function test_aRevokedSessionCanStillBeReplaced() public {
        _executes(Orders.pay(VENDOR, 5));
        vault.revoke(session);
        _assertSpent(vault.replace(gate.termsOf(session), _terms()), 5, 5, 5);
    }

    function test_replacesOnlyAnOwnersSessionOfTheSameAsset() public {
        _replaceRefused(_terms(), _terms(), Sessions.SessionNotOpen.selector);
        Terms memory inEther = _terms();
        inEther.asset = address(0);
        _replaceRefused(gate.termsOf(session), inEther, Sessions.NotReplaceable.selector);
        _switchToDelegate(_grant(100));
        _replaceRefused(gate.termsOf(session), _terms(), Sessions.NotReplaceable.selector);
    }

    function _replaceRefused(Terms memory old, Terms memory terms, bytes4 selector) private {
        vm.expectPartialRevert(selector);
        vault.replace(old, terms);
    }

    function _ownersCalls() private returns (bytes[9] memory) {
        return [
            abi.encodeCall(Sessions.open, (_terms())),
            abi.encodeCall(Sessions.replace, (gate.termsOf(session), _terms())),
            abi.encodeCall(Sessions.revoke, (session)),
            abi.encodeCall(Sessions.withdraw, (address(token), STRANGER, 1)),
            abi.encodeCall(Sessions.sweep, (session, address(token))),
            abi.encodeCall(Sessions.callAsExecutor, (session, VERIFIER, "")),
            abi.encodeCall(Sessions.resume, ()),
            abi.encodeCall(Sessions.setGuardian, (STRANGER)),
            abi.encodeCall(Ownable.transferOwnership, (STRANGER))
        ];
    }
}
