// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {Admission} from "./Admission.sol";
import {Hashes} from "./Hashes.sol";
import {Meter, Meters, Session, Status} from "./Meters.sol";
import {ModelRegistry} from "./ModelRegistry.sol";
import {Action, Evidence, FIELD, Terms} from "./Protocol.sol";
import {Runner} from "./Runner.sol";
import {Sessions} from "./Sessions.sol";
import {Statement} from "./Statement.sol";

/// gnark's exported verifier. It returns nothing, and reverts on a bad proof.
interface IVerifier {
    function verifyProof(bytes calldata proof, uint256[3] calldata input) external view;
}

/// Holds one owner's funds, and releases them only on a proof that the owner's policy and Judge
/// allow the action. docs/threat-model.md lists what it assumes of tokens, verifiers and relayers.
contract Vault is Runner {
    bytes32 private constant BATCH_TYPE = keccak256("Batch(bytes32 statement,address submitter)");
    uint256 private constant LANES = 256;

    /// The next nonce of each lane but 0. Eight share a slot.
    mapping(bytes32 intentHash => uint32[LANES]) private sequences;

    /// Comes before the events of its actions.
    event BatchSettled(
        bytes32 indexed intentHash, uint256 size, bytes32 logHead, address submitter, bytes proof, bytes signature
    );

    error VaultPaused();
    /// The terms shown are not those of the session and its ancestors.
    error WrongTerms();
    error SessionNotCurrent(uint256 start, uint256 expiry);
    error WrongModel(bytes32 expected, bytes32 given);
    error WrongNonce(uint256 expected, uint256 given);
    error UnknownLane(uint256 lane);
    error WrongSubmitter(address expected);
    error WrongSessionKey(address signer);
    error WrongActionCount(uint256 count, uint256 size);
    error WrongVerifier(address verifier);
    error InvalidProof();

    constructor(address initialOwner, ModelRegistry registry) Sessions(initialOwner, registry) {}

    /// Verifies one proof and runs its actions in order. Anything wrong with the batch reverts.
    /// An action that is expired, over a limit or reverts only uses up its nonce.
    function settle(
        bytes32 intentHash,
        bytes32 model,
        uint256 nonce,
        Action[] calldata actions,
        Evidence calldata evidence
    ) external nonReentrant {
        if (paused) revert VaultPaused();
        if (actions.length == 0 || actions.length > evidence.size) {
            revert WrongActionCount(actions.length, evidence.size);
        }
        Run memory run = _startRun(intentHash, nonce, evidence.lineage);
        if (model != run.terms.model) revert WrongModel(run.terms.model, model);
        _useNonces(intentHash, nonce, actions.length);
        _verify(run, actions, evidence);

        actionCount += uint64(actions.length);
        emit BatchSettled(
            intentHash, evidence.size, evidence.logHead, evidence.submitter, evidence.proof, evidence.signature
        );
        for (uint256 i; i < actions.length; ++i) {
            _runNext(run, actions[i], evidence);
        }
        for (uint256 i; i < run.meters.length; ++i) {
            Meters.store(sessions[run.meters[i].intentHash], run.meters[i]);
        }
    }

    /// Returns the nonce that a lane's next action must have: the lane above 64 bits of sequence.
    function nextNonce(bytes32 intentHash, uint256 lane) public view returns (uint256) {
        if (lane >= LANES) revert UnknownLane(lane);
        return lane == 0 ? sessions[intentHash].mainSequence : lane << 64 | sequences[intentHash][lane];
    }

    function _useNonces(bytes32 intentHash, uint256 nonce, uint256 count) private {
        uint256 lane = nonce >> 64;
        uint256 expected = nextNonce(intentHash, lane);
        if (nonce != expected) revert WrongNonce(expected, nonce);
        // The count is at most the size, and no verifier has more than 64 slots.
        // forge-lint: disable-start(unsafe-typecast)
        if (lane == 0) sessions[intentHash].mainSequence += uint64(count);
        else sequences[intentHash][lane] += uint32(count);
        // forge-lint: disable-end(unsafe-typecast)
    }

    /// Checks that the session and all its ancestors are open, and loads their meters.
    function _startRun(bytes32 intentHash, uint256 nonce, Terms[] calldata lineage)
        private
        view
        returns (Run memory run)
    {
        if (lineage.length == 0) revert WrongTerms();
        (run.intentHash, run.nonce, run.meters) = (intentHash, nonce, new Meter[](lineage.length));
        for (uint256 i; i < lineage.length; ++i) {
            Terms memory terms = lineage[i];
            if (Hashes.intentHash(terms, address(this)) != intentHash) revert WrongTerms();
            Session storage session = sessions[intentHash];
            if (session.status != Status.Open) revert SessionNotOpen(intentHash);
            if (block.timestamp < terms.start || block.timestamp > terms.expiry) {
                revert SessionNotCurrent(terms.start, terms.expiry);
            }
            if (i == 0) run.terms = terms;
            run.meters[i] = Meters.load(session, intentHash, terms);
            intentHash = terms.parent;
        }
        if (intentHash != 0) revert WrongTerms();
    }

    function _verify(Run memory run, Action[] calldata actions, Evidence calldata evidence) private view {
        bytes32 digest = Hashes.statementDigest(
            run.intentHash, run.terms.model, run.nonce, evidence.size, evidence.logHead, actions
        );
        _checkSender(digest, run.terms.sessionKey, evidence);
        uint256[3] memory input = [Statement.alpha(digest), evidence.beta, 0];
        input[2] =
            Admission.admit(run.intentHash, run.terms, run.nonce, actions, evidence, addmod(input[0], input[1], FIELD));
        _checkProof(run.terms.model, evidence, input);
    }

    function _checkSender(bytes32 digest, address sessionKey, Evidence calldata evidence) private view {
        address submitter = evidence.submitter;
        if (submitter != address(0) && submitter != msg.sender) revert WrongSubmitter(submitter);
        bytes32 signed = _hashTypedDataV4(keccak256(abi.encode(BATCH_TYPE, digest, submitter)));
        address signer = ECDSA.recoverCalldata(signed, evidence.signature);
        if (signer != sessionKey) revert WrongSessionKey(signer);
    }

    function _checkProof(bytes32 model, Evidence calldata evidence, uint256[3] memory input) private view {
        // Checked every time: code seen at registration can be swapped by SELFDESTRUCT and CREATE2.
        // An empty account and an unknown size both give zero, and a call to that account would succeed.
        bytes32 codeHash = REGISTRY.verifierCodeHash(model, evidence.size);
        if (codeHash == 0 || evidence.verifier.codehash != codeHash) revert WrongVerifier(evidence.verifier);
        try IVerifier(evidence.verifier).verifyProof(evidence.proof, input) {}
        catch {
            revert InvalidProof();
        }
    }
}
