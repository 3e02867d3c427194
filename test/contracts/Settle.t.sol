// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {Admission} from "../../contracts/Admission.sol";
import {Authorizations} from "../../contracts/Authorizations.sol";
import {Details, FIELD, Outcome, Terms} from "../../contracts/Protocol.sol";
import {Sessions} from "../../contracts/Sessions.sol";
import {Vault} from "../../contracts/Vault.sol";
import {Batch} from "./support/Gate.sol";
import {Orders} from "./support/Orders.sol";
import {EXPIRY, START, STRANGER, VENDOR, VERIFIER, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

/// What settle checks of a batch as a whole.
contract SettleTest is VaultTest {
    uint256 private constant SECP256K1_ORDER = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141;

    function test_paysAndCounts() public {
        gate.runAll(session, 0, Orders.pay(VENDOR, 10).and(Orders.pay(STRANGER, 20)));
        vm.assertEq(token.balanceOf(VENDOR), 10);
        vm.assertEq(token.balanceOf(STRANGER), 20);
        vm.assertEq(vault.actionCount(), 2);
        vm.assertEq(vault.nextNonce(session, 0), 2);
    }

    function test_refusesNoActions() public {
        Batch memory batch = _batch();
        delete batch.actions;
        _refusedThoughSigned(batch, Vault.WrongActionCount.selector);
    }

    function test_refusesMoreActionsThanSlots() public {
        Batch memory batch = gate.build(session, 0, Orders.pay(VENDOR, 1).and(Orders.pay(VENDOR, 1)));
        batch.evidence.size = 1;
        _refusedThoughSigned(batch, Vault.WrongActionCount.selector);
    }

    function test_refusesWiderTerms() public {
        Batch memory batch = _batch();
        ++batch.evidence.lineage[0].total;
        _refusedThoughSigned(batch, Authorizations.WrongTerms.selector);
    }

    function test_refusesALineageThatIsEmptyShortLongOrWrong() public {
        Batch memory parents = _batch();
        _switchToDelegate(_grant(100));
        Batch memory batch = _batch();
        Terms[] memory lineage = batch.evidence.lineage;
        for (uint256 length; length < 4; ++length) {
            batch.evidence.lineage = new Terms[](length);
            for (uint256 i; i < length; ++i) {
                // At the right length, the second entry is the child again.
                batch.evidence.lineage[i] = lineage[length == 2 ? 0 : i % 2];
            }
            _refusedThoughSigned(batch, Authorizations.WrongTerms.selector);
        }
        parents.evidence.lineage = lineage;
        _refusedThoughSigned(parents, Authorizations.WrongTerms.selector);
    }

    function test_refusesTermsThatWereNeverOpened() public {
        session = gate.remember(_terms());
        _refused(Orders.pay(VENDOR, 1), Sessions.SessionNotOpen.selector);
    }

    function test_refusesASessionOfAnotherChain() public {
        Batch memory batch = _batch();
        vm.chainId(1);
        _refusedThoughSigned(batch, Authorizations.WrongTerms.selector);
    }

    function test_startAndExpiryAreInclusive() public {
        vm.warp(START - 1);
        _refused(Orders.pay(VENDOR, 1), Vault.SessionNotCurrent.selector);
        vm.warp(START);
        _executes(Orders.pay(VENDOR, 1));
        vm.warp(EXPIRY);
        _executes(Orders.pay(VENDOR, 1));
        _skip(1);
        _refused(Orders.pay(VENDOR, 1), Vault.SessionNotCurrent.selector);
    }

    function test_refusesAnotherModel() public {
        Batch memory batch = _batch();
        batch.model = "another";
        _refusedThoughSigned(batch, Vault.WrongModel.selector);
    }

    function testFuzz_eachLaneRunsInOrderAndOnce(uint8 lane) public {
        Batch memory batch = gate.build(session, lane, Orders.pay(VENDOR, 1).and(Orders.pay(VENDOR, 1)));
        gate.submit(batch);
        _batchRefused(batch, Vault.WrongNonce.selector);
        batch.nonce += 1;
        _refusedThoughSigned(batch, Vault.WrongNonce.selector);
        batch.nonce += 2;
        _refusedThoughSigned(batch, Vault.WrongNonce.selector);
        vm.assertEq(vault.nextNonce(session, lane), uint256(lane) << 64 | 2);
        vm.assertEq(vault.nextNonce(session, lane ^ 1), uint256(lane ^ 1) << 64);
    }

    function test_refusesTheLaneOfActionsOffChain() public {
        Batch memory batch = _batch();
        batch.nonce = 256 << 64;
        _refusedThoughSigned(batch, Vault.UnknownLane.selector);
    }

    function test_onlyTheNamedSubmitterSettles() public {
        Batch memory batch = _batch();
        batch.evidence.submitter = STRANGER;
        _refusedThoughSigned(batch, Vault.WrongSubmitter.selector);
        batch.evidence.submitter = address(gate);
        vm.assertTrue(gate.submit(gate.sign(batch)) == Outcome.Executed);
    }

    function test_theSignatureCoversSubmitterLogHeadSizeAndDecision() public {
        Batch[4] memory batches = [_batch(), _batch(), _batch(), _batch()];
        batches[0].evidence.submitter = address(gate);
        batches[1].evidence.logHead = "another";
        batches[2].evidence.size = 32;
        batches[3].actions[0].details = Details.wrap(Details.unwrap(batches[3].actions[0].details) ^ 2 ** 136);
        for (uint256 i; i < batches.length; ++i) {
            _batchRefused(batches[i], Vault.WrongSessionKey.selector);
        }
    }

    function test_refusesASignatureThatIsMissingOrMirrored() public {
        Batch memory batch = _batch();
        bytes memory signature = batch.evidence.signature;
        (uint256 r, uint256 s) = abi.decode(signature, (uint256, uint256));
        batch.evidence.signature = abi.encodePacked(r, SECP256K1_ORDER - s, 55 - uint8(signature[64]));
        _batchRefused(batch, ECDSA.ECDSAInvalidSignatureS.selector);
        batch.evidence.signature = "";
        _batchRefused(batch, ECDSA.ECDSAInvalidSignatureLength.selector);
    }

    function test_refusesAnActionThatIsNotItsHash() public {
        Batch memory batch = _batch();
        batch.actions[0].target = uint160(STRANGER);
        _batchRefused(batch, Admission.WrongActionHash.selector);
        batch = gate.build(session, 0, Orders.trigger("paid").alone());
        batch.evidence.data[0] = "sent";
        _batchRefused(batch, Admission.WrongActionHash.selector);
    }

    function test_refusesBitsBeyondAFieldsType() public {
        Batch[3] memory batches = [_batch(), _batch(), _batch()];
        batches[0].actions[0].target += FIELD;
        batches[1].actions[0].amount = 2 ** 112;
        batches[2].actions[0].details = Details.wrap(Details.unwrap(batches[2].actions[0].details) | 2 ** 160);
        for (uint256 i; i < batches.length; ++i) {
            _refusedThoughSigned(batches[i], Admission.WrongActionHash.selector);
        }
    }

    function test_refusesAPayloadOutsideTheField() public {
        Batch memory batch = _batch();
        batch.actions[0].payload = FIELD;
        _refusedThoughSigned(batch, Admission.PayloadOutsideField.selector);
    }

    function test_refusesAttachmentsThatAreMissingOrSpare() public {
        for (uint256 count; count <= 2; count += 2) {
            Batch memory batch = gate.build(session, 0, Orders.trigger("").approved().alone());
            batch.evidence.data = new bytes[](count);
            _batchRefused(batch, Admission.WrongAttachments.selector);
            batch.evidence.data = new bytes[](1);
            batch.evidence.consents = new bytes[](count);
            _batchRefused(batch, Admission.WrongAttachments.selector);
        }
    }

    function test_refusesWhatTheVerifierRefuses() public {
        (Terms memory terms, address strict) = (_terms(), address(0x57c7));
        vm.etch(strict, hex"5f5ffd"); // revert(0, 0)
        terms.model = _publish(strict);
        bytes32 lenient = session;
        session = _open(terms);
        Batch memory batch = _batch();
        _batchRefused(batch, Vault.WrongVerifier.selector);
        batch.evidence.verifier = strict;
        _batchRefused(batch, Vault.InvalidProof.selector);

        // Each session keeps to its own model's verifier, whichever model was opened last.
        _open(_terms());
        batch.evidence.verifier = VERIFIER;
        _batchRefused(batch, Vault.WrongVerifier.selector);
        terms.document = "again";
        _open(terms);
        session = lenient;
        _executes(Orders.pay(VENDOR, 1));
    }

    function test_refusesASizeThatTheModelLacks() public {
        Batch memory batch = _batch();
        batch.evidence.size = 8;
        _refusedThoughSigned(batch, Vault.WrongVerifier.selector);
        batch.evidence.verifier = STRANGER; // its code hash is zero, as is the registry's answer
        _refusedThoughSigned(batch, Vault.WrongVerifier.selector);
    }

    function test_refusesAVerifierWhoseCodeWasSwappedOrDestroyed() public {
        Batch memory lone = _batch();
        Batch memory pair = gate.build(session, 0, Orders.pay(VENDOR, 1).and(Orders.pay(VENDOR, 1)));
        bytes[2] memory codes = [bytes(hex"0000"), bytes("")];
        for (uint256 i; i < codes.length; ++i) {
            vm.etch(VERIFIER, codes[i]);
            _batchRefused(lone, Vault.WrongVerifier.selector);
            _batchRefused(pair, Vault.WrongVerifier.selector);
        }
        // The same code anywhere else will do, so a publisher cannot halt a vault.
        lone.evidence.verifier = address(0xc0de);
        vm.etch(lone.evidence.verifier, hex"00");
        vm.assertTrue(gate.submit(lone) == Outcome.Executed);
    }

    function _batch() private view returns (Batch memory) {
        return gate.build(session, 0, Orders.pay(VENDOR, 1).alone());
    }

    function _refusedThoughSigned(Batch memory batch, bytes4 selector) private {
        _batchRefused(gate.sign(batch), selector);
    }

    function _batchRefused(Batch memory batch, bytes4 selector) private {
        vm.expectPartialRevert(selector);
        gate.submit(batch);
    }
}
