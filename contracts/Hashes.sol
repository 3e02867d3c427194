// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ACTION_BYTES, Action, TERMS_BYTES, Terms, Words} from "./Protocol.sol";

/// The SHA-256 commitments: a domain tag, then 32-byte words. The Go package `protocol` computes
/// the same, and test/vectors.json holds the two together. Each lays its words out in free memory,
/// as abi.encode would at several times the gas.
library Hashes {
    bytes32 private constant INTENT_TAG = "niyam/intent/1";
    bytes32 private constant ACTION_TAG = "niyam/action/1";
    bytes32 private constant STATEMENT_TAG = "niyam/statement/1";
    bytes32 internal constant SHA256_OF_NOTHING = 0xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855;

    /// For a session of this contract, on this chain.
    function intentHash(Terms memory terms) internal view returns (bytes32) {
        assembly ("memory-safe") {
            let words := mload(0x40)
            mstore(words, INTENT_TAG)
            mstore(add(words, 0x20), chainid())
            mstore(add(words, 0x40), address())
            mcopy(add(words, 0x60), terms, TERMS_BYTES)
        }
        return _hashFreeMemory(0x60 + TERMS_BYTES);
    }

    function actionHash(Words calldata action, bytes32 session, uint256 nonce, bytes32 dataHash)
        internal
        view
        returns (bytes32)
    {
        uint256 envelope = action.details.envelope();
        assembly ("memory-safe") {
            let words := mload(0x40)
            mstore(words, ACTION_TAG)
            mstore(add(words, 0x20), session)
            mstore(add(words, 0x40), nonce)
            mstore(add(words, 0x60), envelope)
            calldatacopy(add(words, 0x80), add(action, 0x20), 0x80) // target, amount, ref and payload
            mstore(add(words, 0x100), dataHash)
        }
        return _hashFreeMemory(0x120);
    }

    /// Covers all that the statement vector is derived from, once each ActionHash has been checked.
    function statementDigest(
        bytes32 session,
        bytes32 model,
        uint256 nonce,
        uint256 size,
        bytes32 logHead,
        Action[] calldata actions
    ) internal view returns (bytes32) {
        uint256 length = 0xe0;
        assembly ("memory-safe") {
            let words := mload(0x40)
            mstore(words, STATEMENT_TAG)
            mstore(add(words, 0x20), session)
            mstore(add(words, 0x40), model)
            mstore(add(words, 0x60), nonce)
            mstore(add(words, 0x80), size)
            mstore(add(words, 0xa0), actions.length)
            mstore(add(words, 0xc0), logHead)
            let end := add(actions.offset, mul(actions.length, ACTION_BYTES))
            for { let action := actions.offset } lt(action, end) { action := add(action, ACTION_BYTES) } {
                mstore(add(words, length), calldataload(action)) // the ActionHash
                mstore(add(words, add(length, 0x20)), shr(128, calldataload(add(action, 0xa0)))) // the decision
                length := add(length, 0x40)
            }
        }
        return _hashFreeMemory(length);
    }

    /// keccak256(abi.encode(a, b, c)).
    function keccak(bytes32 a, bytes32 b, uint256 c) internal pure returns (bytes32 digest) {
        assembly ("memory-safe") {
            let words := mload(0x40)
            mstore(words, a)
            mstore(add(words, 0x20), b)
            mstore(add(words, 0x40), c)
            digest := keccak256(words, 0x60)
        }
    }

    function _hashFreeMemory(uint256 length) private view returns (bytes32 digest) {
        assembly ("memory-safe") {
            if iszero(staticcall(gas(), 0x02, mload(0x40), length, 0, 0x20)) { revert(0, 0) }
            digest := mload(0)
        }
    }
}
