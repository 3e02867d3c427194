// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {Consents} from "../../contracts/Consents.sol";
import {Outcome, Terms, Words} from "../../contracts/Protocol.sol";
import {APPROVER_KEY, Batch, SESSION_KEY} from "./support/Gate.sol";
import {Order, Orders} from "./support/Orders.sol";
import {Puppet} from "./support/Puppet.sol";
import {STRANGER, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

/// It is also the ERC-1271 wallet of its own tests.
contract ConsentTest is VaultTest, IERC1271 {
    bytes32 private walletApproves;

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        return digest == walletApproves && signature.length == 3 ? IERC1271.isValidSignature.selector : bytes4(0);
    }

    function test_aKeyConsentsToEveryKindOfAction() public {
        _executes(Orders.pay(VENDOR, 1).approved());
        _executes(Orders.call(address(puppet), 1, abi.encodeCall(Puppet.need, (0))).approved());
        _executes(Orders.trigger("paid").approved());
        _executes(_grant(1).approved());
    }

    function test_missingConsentDoesNotUseUpTheAction() public {
        Batch memory batch = _asking();
        bytes memory consent = batch.evidence.consents[0];
        _notConsent(batch, "");
        _notConsent(batch, hex"010203");
        _notConsent(batch, gate.signWith(SESSION_KEY, _digest(batch)));
        _isConsent(batch, consent);
    }

    function test_consentIsForOneActionOnly() public {
        Batch memory first = _asking();
        gate.submit(first);
        _notConsent(_asking(), first.evidence.consents[0]);
    }

    function test_consentCoversWhatTheWalletShows() public {
        Batch memory batch = _asking();
        Words memory shown = _asking().actions[0];
        _notConsent(batch, gate.signWith(APPROVER_KEY, gate.consentDigest(shown, address(0))));
        shown.amount = 0;
        _notConsent(batch, gate.signWith(APPROVER_KEY, gate.consentDigest(shown, address(token))));
    }

    function test_eachActionOfABatchHasItsOwnConsent() public {
        Order[] memory orders = Orders.pay(VENDOR, 1).approved().and(Orders.pay(VENDOR, 2).approved());
        Batch memory batch = gate.build(session, 1, orders);
        bytes memory first = batch.evidence.consents[0];
        _notConsent(batch, batch.evidence.consents[1]);
        _isConsent(batch, first);
    }

    function test_anActionThatExpiredUnansweredLeavesItsLane() public {
        Batch memory batch = _asking();
        batch.evidence.consents[0] = "";
        _skip(15 minutes + 1);
        vm.assertTrue(gate.submit(batch) == Outcome.Expired);
        vm.assertEq(token.balanceOf(VENDOR), 0);
    }

    function test_aContractConsentsByErc1271() public {
        _switchToApprover(address(this));
        Batch memory batch = _asking();
        _notConsent(batch, hex"010203");
        walletApproves = _digest(batch);
        _notConsent(batch, gate.signWith(APPROVER_KEY, walletApproves));
        _isConsent(batch, hex"010203");
    }

    function test_aKeyStillConsentsWhenItsAccountHasCode() public {
        vm.etch(vm.addr(APPROVER_KEY), hex"00");
        _executes(Orders.pay(VENDOR, 1).approved());
    }

    function test_onlyTheApproverConsentsOnChain() public {
        _switchToApprover(address(puppet));
        Batch memory batch = _asking();
        Words memory action = batch.actions[0];
        vm.prank(STRANGER);
        vault.giveConsent("pay", VENDOR, address(token), 1, action.details.deadline(), action.actionHash);
        _notConsent(batch, "");
        vm.prank(address(puppet));
        vault.giveConsent("pay", VENDOR, address(token), 1, action.details.deadline(), action.actionHash);
        _isConsent(batch, "");
    }

    function test_nobodyConsentsWhereThereIsNoApprover() public {
        _switchToApprover(address(0));
        _notConsent(_asking(), "");
        _notConsent(_asking(), new bytes(65)); // from which ecrecover gives the zero address
    }

    function _switchToApprover(address approver) private {
        Terms memory terms = _terms();
        terms.approver = approver;
        session = _open(terms);
    }

    function _asking() private view returns (Batch memory) {
        return gate.build(session, 1, Orders.pay(VENDOR, 1).approved().alone());
    }

    function _digest(Batch memory batch) private view returns (bytes32) {
        return gate.consentDigest(batch.actions[0], address(token));
    }

    function _isConsent(Batch memory batch, bytes memory consent) private {
        batch.evidence.consents[0] = consent;
        vm.assertTrue(gate.submit(batch) == Outcome.Executed);
    }

    function _notConsent(Batch memory batch, bytes memory consent) private {
        batch.evidence.consents[0] = consent;
        vm.expectPartialRevert(Consents.ConsentMissing.selector);
        gate.submit(batch);
    }
}
