// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Outcome, Terms} from "../../../contracts/Protocol.sol";
import {Batch, SESSION_KEY} from "./Gate.sol";
import {Order} from "./Orders.sol";
import {VaultTest} from "./VaultTest.sol";

/// An x402 payment as its seller and its gate know it.
struct Ticket {
    bytes32 session;
    Terms[] lineage;
    address payee;
    uint256 amount;
    uint256 validBefore;
    bytes32 actionHash;
    bytes32 digest;
    Outcome outcome;
}

abstract contract X402Test is VaultTest {
    function _authorize(Order memory order) internal returns (Ticket memory t) {
        Batch memory batch = gate.build(session, 0, order.alone());
        (t.session, t.lineage, t.actionHash) = (session, batch.evidence.lineage, batch.actions[0].actionHash);
        (t.payee, t.amount, t.validBefore) = (order.target, order.amount, order.deadline + 1);
        bytes32 transferType = keccak256(
            "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
        );
        t.digest = MessageHashUtils.toTypedDataHash(
            token.DOMAIN_SEPARATOR(),
            keccak256(abi.encode(transferType, vault, t.payee, t.amount, 0, t.validBefore, t.actionHash))
        );
        t.outcome = gate.submit(batch);
    }

    function _signature(Ticket memory t, uint256 key) internal view returns (bytes memory signature) {
        signature = abi.encodePacked(t.actionHash, gate.signWith(key, t.digest));
        for (uint256 i; i < t.lineage.length; ++i) {
            signature = bytes.concat(signature, abi.encode(t.lineage[i]));
        }
    }

    function _collects(Ticket memory t) internal returns (bool) {
        bytes memory signature = _signature(t, SESSION_KEY);
        try token.transferWithAuthorization(
            address(vault), t.payee, t.amount, 0, t.validBefore, t.actionHash, signature
        ) {
            return true;
        } catch {
            return false;
        }
    }

    function _refunds(Ticket memory t) internal returns (bool) {
        try vault.refund(t.lineage, t.actionHash, t.digest) {
            return true;
        } catch {
            return false;
        }
    }
}
