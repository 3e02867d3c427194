// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Action, Terms} from "./Protocol.sol";

/// The SHA-256 commitments: a domain tag, then 32-byte words. The Go package `protocol` computes
/// the same, and test/vectors.json holds the two together.
library Hashes {
    bytes32 private constant INTENT_TAG = "niyam/intent/1";
    bytes32 private constant ACTION_TAG = "niyam/action/1";
    bytes32 private constant STATEMENT_TAG = "niyam/statement/1";
    bytes32 private constant SHA256_OF_NOTHING = 0xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855;

    function intentHash(Terms memory terms, address vault) internal view returns (bytes32) {
        return sha256(abi.encode(INTENT_TAG, block.chainid, vault, terms));
    }

    function actionHash(Action calldata action, bytes32 session, uint256 nonce, bytes calldata data)
        internal
        pure
        returns (bytes32)
    {
        return sha256(
            abi.encode(
                ACTION_TAG,
                session,
                nonce,
                action.details.envelope(),
                action.target,
                action.amount,
                action.ref,
                action.payload,
                data.length == 0 ? SHA256_OF_NOTHING : sha256(data)
            )
        );
    }

    /// Covers all that the statement vector is derived from, once each ActionHash has been checked.
    function statementDigest(
        bytes32 session,
        bytes32 model,
        uint256 nonce,
        uint256 size,
        bytes32 logHead,
        Action[] calldata actions
    ) internal pure returns (bytes32) {
        uint256[] memory pairs = new uint256[](2 * actions.length);
        for (uint256 i; i < actions.length; ++i) {
            pairs[2 * i] = uint256(actions[i].actionHash);
            pairs[2 * i + 1] = actions[i].details.decision();
        }
        return sha256(abi.encodePacked(STATEMENT_TAG, session, model, nonce, size, actions.length, logHead, pairs));
    }
}
