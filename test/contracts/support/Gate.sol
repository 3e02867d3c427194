// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Evidence, KIND_PAY, Outcome, Terms, Words} from "../../../contracts/Protocol.sol";
import {Runner} from "../../../contracts/Runner.sol";
import {Sessions} from "../../../contracts/Sessions.sol";
import {Vault} from "../../../contracts/Vault.sol";
import {Order} from "./Orders.sol";
import {Vm, vm} from "./Vm.sol";

uint256 constant SESSION_KEY = 1; // of the owner's sessions and of delegates alike
uint256 constant APPROVER_KEY = 2;

/// The arguments of `settle`.
struct Batch {
    bytes32 intentHash;
    bytes32 model;
    uint256 nonce;
    Words[] actions;
    Evidence evidence;
}

/// Holds the session key and the approver's, and signs whatever it is given. It hashes with plain
/// abi.encode, apart from the vault's assembly. It is a contract of its own so that it is compiled once.
contract Gate {
    Vault private immutable VAULT;
    address private immutable VERIFIER;

    mapping(bytes32 intentHash => Terms) private known;
    /// The delegate that was opened last.
    bytes32 public delegate;
    /// Why the last action that reverted did so.
    bytes public reason;

    constructor(Vault vault, address verifier) {
        (VAULT, VERIFIER) = (vault, verifier);
    }

    function remember(Terms memory terms) public returns (bytes32 intentHash) {
        intentHash = sha256(abi.encode(_tag("niyam/intent/1"), block.chainid, VAULT, terms));
        known[intentHash] = terms;
    }

    function termsOf(bytes32 intentHash) external view returns (Terms memory) {
        return known[intentHash];
    }

    function run(bytes32 session, Order memory order) external returns (Outcome) {
        return send(encode(build(session, 0, order.alone())))[0];
    }

    function runAll(bytes32 session, uint256 lane, Order[] memory orders) external returns (Outcome[] memory) {
        return send(encode(build(session, lane, orders)));
    }

    /// Returns the calldata that would settle an order.
    function prepare(bytes32 session, Order memory order) external view returns (bytes memory) {
        return encode(build(session, 0, order.alone()));
    }

    /// Returns the next batch of a lane, signed.
    function build(bytes32 session, uint256 lane, Order[] memory orders) public view returns (Batch memory batch) {
        (batch.intentHash, batch.model, batch.nonce) = (session, known[session].model, VAULT.nextNonce(session, lane));
        Evidence memory evidence = batch.evidence;
        (evidence.size, evidence.verifier) = (orders.length == 1 ? 1 : 32, VERIFIER);
        uint256 depth;
        for (bytes32 next = session; next != 0; next = known[next].parent) {
            ++depth;
        }
        evidence.lineage = new Terms[](depth);
        for (uint256 i; i < depth; session = known[session].parent) {
            evidence.lineage[i++] = known[session];
        }
        batch.actions = new Words[](orders.length);
        for (uint256 i; i < orders.length; ++i) {
            Order memory order = orders[i];
            batch.actions[i] = Words(0, uint160(order.target), order.amount, "INV-1", 7, order.details());
            if (order.kind != KIND_PAY) evidence.data = _append(evidence.data, order.data);
        }
        return sign(batch);
    }

    /// Gives a batch, as it now stands, its ActionHashes, its consents and the session key's signature.
    function sign(Batch memory batch) public view returns (Batch memory) {
        Evidence memory evidence = batch.evidence;
        bytes memory statement = abi.encode(
            _tag("niyam/statement/1"),
            batch.intentHash,
            batch.model,
            batch.nonce,
            evidence.size,
            batch.actions.length,
            evidence.logHead
        );
        delete evidence.consents;
        uint256 dataUsed;
        for (uint256 i; i < batch.actions.length; ++i) {
            Words memory a = batch.actions[i];
            bytes memory data = a.details.kind() == KIND_PAY ? bytes("") : evidence.data[dataUsed++];
            bytes memory head =
                abi.encode(_tag("niyam/action/1"), batch.intentHash, batch.nonce + i, a.details.envelope());
            a.actionHash = sha256(abi.encodePacked(head, a.target, a.amount, a.ref, a.payload, sha256(data)));
            statement = abi.encodePacked(statement, a.actionHash, a.details.decision());
            if (a.details.consent() != 0) {
                bytes32 digest = consentDigest(a, known[batch.intentHash].asset);
                evidence.consents = _append(evidence.consents, signWith(APPROVER_KEY, digest));
            }
        }
        bytes32 batchType = keccak256("Batch(bytes32 statement,address submitter)");
        evidence.signature = signWith(SESSION_KEY, _typed(abi.encode(batchType, sha256(statement), evidence.submitter)));
        return batch;
    }

    function encode(Batch memory b) public pure returns (bytes memory) {
        return abi.encodeWithSelector(Vault.settle.selector, b.intentHash, b.model, b.nonce, b.actions, b.evidence);
    }

    function submit(Batch memory batch) external returns (Outcome) {
        return send(encode(batch))[0];
    }

    /// Settles, and returns the outcomes as the events tell them.
    function send(bytes memory settlement) public returns (Outcome[] memory outcomes) {
        uint256 before = VAULT.actionCount();
        vm.recordLogs();
        Address.functionCall(address(VAULT), settlement);
        Vm.Log[] memory logs = vm.getRecordedLogs();
        outcomes = new Outcome[](VAULT.actionCount() - before);
        uint256 settled;
        for (uint256 i; i < logs.length; ++i) {
            Vm.Log memory log = logs[i];
            if (log.topics[0] == Runner.ActionSettled.selector) {
                (,,,, outcomes[settled++]) = abi.decode(log.data, (bytes32, uint256, uint256, uint256, Outcome));
            } else if (log.topics[0] == Runner.ActionReverted.selector) {
                reason = abi.decode(log.data, (bytes));
            } else if (log.topics[0] == Sessions.SessionOpened.selector) {
                delegate = remember(abi.decode(log.data, (Terms)));
                vm.assertEq(log.topics[1], delegate);
            }
        }
        vm.assertEq(settled, outcomes.length);
    }

    function consentDigest(Words memory a, address asset) public view returns (bytes32) {
        bytes32 consentType = keccak256(
            "Consent(string action,address to,address asset,uint256 amount,uint256 deadline,bytes32 actionHash)"
        );
        bytes32 name = keccak256(bytes(["pay", "call", "trigger", "delegate", "tool", "x402"][a.details.kind() - 1]));
        return _typed(abi.encode(consentType, name, a.target, asset, a.amount, a.details.deadline(), a.actionHash));
    }

    function signWith(uint256 key, bytes32 digest) public pure returns (bytes memory) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(key, digest);
        return abi.encodePacked(r, s, v);
    }

    function _typed(bytes memory message) private view returns (bytes32) {
        bytes32 domainType =
            keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(domainType, keccak256("Niyam"), keccak256("1"), block.chainid, VAULT));
        return MessageHashUtils.toTypedDataHash(domain, keccak256(message));
    }

    function _tag(bytes32 text) private pure returns (bytes32) {
        return text;
    }

    function _append(bytes[] memory list, bytes memory item) private pure returns (bytes[] memory longer) {
        longer = new bytes[](list.length + 1);
        for (uint256 i; i < list.length; ++i) {
            longer[i] = list[i];
        }
        longer[list.length] = item;
    }
}
