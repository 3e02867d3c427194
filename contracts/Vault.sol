// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {Admission} from "./Admission.sol";
import {Hashes} from "./Hashes.sol";
import {Meter, Meters, Session, Status} from "./Meters.sol";
import {ModelRegistry} from "./ModelRegistry.sol";
import {Action, Evidence, FIELD, TERMS_BYTES, Terms} from "./Protocol.sol";
import {Runner} from "./Runner.sol";
import {Sessions} from "./Sessions.sol";
import {Statement} from "./Statement.sol";

/// gnark's exported verifier. It returns nothing, and reverts on a bad proof.
interface IVerifier {
    function verifyProof(bytes calldata proof, uint256[3] calldata input) external view;
}

/// Holds one owner's funds, and releases them only on a proof that the owner's policy and Judge
/// allow the action. docs/contracts.md is its reference, and lists what it assumes of tokens.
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
        Terms[] calldata lineage = evidence.lineage;
        Terms memory terms = _termsAt(lineage, 0);
        Meter memory meter = Meters.unlimited();
        _checkLineage(intentHash, terms, meter, lineage);
        if (model != terms.model) revert WrongModel(terms.model, model);
        _useNonces(intentHash, nonce, actions.length);
        Admission.admit(intentHash, terms, nonce, actions, evidence);
        bytes32 digest = Hashes.statementDigest(intentHash, model, nonce, evidence.size, evidence.logHead, actions);
        _authorize(intentHash, digest, terms, actions, evidence);

        _runAll(Run(intentHash, terms, meter, nonce, 0, 0), actions, evidence);
        if (meter.spent != 0) _book(intentHash, terms, meter, evidence);
    }

    /// Returns the nonce that a lane's next action must have: the lane above 64 bits of sequence.
    function nextNonce(bytes32 intentHash, uint256 lane) public view returns (uint256) {
        if (lane >= LANES) revert UnknownLane(lane);
        return lane == 0 ? stored[intentHash].mainSequence : lane << 64 | sequences[intentHash][lane];
    }

    /// The count is at most the size, and no verifier has more than 64 slots.
    function _useNonces(bytes32 intentHash, uint256 nonce, uint256 count) private {
        // forge-lint: disable-start(unsafe-typecast)
        uint256 lane = nonce >> 64;
        uint256 expected;
        if (lane == 0) {
            Session storage session = stored[intentHash];
            expected = session.mainSequence;
            unchecked {
                session.mainSequence = uint64(expected + count);
            }
        } else {
            expected = nextNonce(intentHash, lane);
            sequences[intentHash][lane] += uint32(count);
        }
        if (nonce != expected) revert WrongNonce(expected, nonce);
        unchecked {
            actionCount += uint64(count);
        }
        // forge-lint: disable-end(unsafe-typecast)
    }

    /// Checks that the session and all its ancestors are open, and gives the meter the least room of any.
    function _checkLineage(bytes32 intentHash, Terms memory terms, Meter memory meter, Terms[] calldata lineage)
        private
        view
    {
        for (uint256 depth = 1;; ++depth) {
            if (Hashes.intentHash(terms) != intentHash) revert WrongTerms();
            Session storage session = stored[intentHash];
            if (session.status != Status.Open) revert SessionNotOpen(intentHash);
            if (block.timestamp < terms.start || block.timestamp > terms.expiry) {
                revert SessionNotCurrent(terms.start, terms.expiry);
            }
            Meters.narrow(meter, session, terms);
            if (terms.parent == 0) {
                if (depth != lineage.length) revert WrongTerms();
                return;
            }
            (intentHash, terms) = (terms.parent, _termsAt(lineage, depth));
        }
    }

    /// Skips Solidity's check of each field's range: only the very words that were opened hash to an open session.
    function _termsAt(Terms[] calldata lineage, uint256 index) private pure returns (Terms memory terms) {
        if (index >= lineage.length) revert WrongTerms();
        assembly ("memory-safe") {
            calldatacopy(terms, add(lineage.offset, mul(index, TERMS_BYTES)), TERMS_BYTES)
        }
    }

    function _book(bytes32 intentHash, Terms memory terms, Meter memory meter, Evidence calldata evidence) private {
        // A delegate inherits its parent's clock.
        uint256 day = Meters.today(terms.utcOffset);
        for (uint256 depth = 1;; ++depth) {
            Meters.book(stored[intentHash], day, meter.spent, meter.unapproved);
            if (terms.parent == 0) return;
            (intentHash, terms) = (terms.parent, _termsAt(evidence.lineage, depth));
        }
    }

    /// Checks the session key's signature and the proof, and publishes both.
    function _authorize(
        bytes32 intentHash,
        bytes32 digest,
        Terms memory terms,
        Action[] calldata actions,
        Evidence calldata evidence
    ) private {
        uint256 alpha = Statement.alpha(digest);
        uint256 gamma = Statement.gamma(terms, actions, evidence, addmod(alpha, evidence.beta, FIELD));
        (address submitter, bytes calldata signature) = (evidence.submitter, evidence.signature);
        _checkSender(digest, terms.sessionKey, submitter, signature);
        bytes calldata proof = evidence.proof;
        address verifier = evidence.verifier;
        // Checked every time: code seen at registration can be swapped by SELFDESTRUCT and CREATE2.
        if (!_isVerifier(terms.model, evidence.size, verifier.codehash)) revert WrongVerifier(verifier);
        _checkProof(verifier, proof, alpha, evidence.beta, gamma);
        emit BatchSettled(intentHash, evidence.size, evidence.logHead, submitter, proof, signature);
    }

    function _checkSender(bytes32 digest, address sessionKey, address submitter, bytes calldata signature)
        private
        view
    {
        if (submitter != address(0) && submitter != msg.sender) revert WrongSubmitter(submitter);
        bytes32 signed = _hashTypedDataV4(Hashes.keccak(BATCH_TYPE, digest, uint160(submitter)));
        address signer = ECDSA.recoverCalldata(signed, signature);
        if (signer != sessionKey) revert WrongSessionKey(signer);
    }

    function _checkProof(address verifier, bytes calldata proof, uint256 alpha, uint256 beta, uint256 gamma)
        private
        view
    {
        bytes4 selector = IVerifier.verifyProof.selector;
        bool valid;
        // IVerifier(verifier).verifyProof(proof, [alpha, beta, gamma]), for less gas.
        assembly ("memory-safe") {
            let data := mload(0x40)
            mstore(data, selector)
            mstore(add(data, 0x04), 0x80) // where the proof starts
            mstore(add(data, 0x24), alpha)
            mstore(add(data, 0x44), beta)
            mstore(add(data, 0x64), gamma)
            mstore(add(data, 0x84), proof.length)
            calldatacopy(add(data, 0xa4), proof.offset, proof.length)
            valid := staticcall(gas(), verifier, data, add(0xa4, proof.length), 0, 0)
        }
        if (!valid) revert InvalidProof();
    }
}
