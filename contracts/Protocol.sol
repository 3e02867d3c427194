// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// All that the vault knows of a session. The vault stores only its hash, the IntentHash, and each
/// settlement shows the terms again: calldata is cheaper than storage.
struct Terms {
    bytes32 document; // hash of the salted canonical intent
    uint256 policyRoot;
    bytes32 facts; // hash of the fact table
    bytes32 model;
    address sessionKey;
    address approver; // zero when nobody can be asked
    address asset; // zero for ETH
    uint112 total;
    uint112 perDay;
    uint112 perDayUnapproved;
    uint40 start; // inclusive
    uint40 expiry; // inclusive
    int32 utcOffset; // seconds; sets hours, weekdays and midnight
    bytes32 parent; // zero for a session that the owner opened
    uint256 ruleMask; // the rules that a delegate may use
}

uint256 constant TERMS_BYTES = 15 * 32;

/// One action and its decision. Calldata and consent travel beside it, as attachments.
struct Action {
    bytes32 actionHash;
    address target;
    uint112 amount;
    bytes32 ref;
    uint256 payload; // commitment to the private record, features and facts
    uint160 details; // see Details
}

/// An Action read as whole words. Solidity checks a narrow field's range each time it reads one from
/// calldata; Admission does that once, and the rest of a settlement reads these.
struct Words {
    bytes32 actionHash;
    uint256 target;
    uint256 amount;
    bytes32 ref;
    uint256 payload;
    Details details;
}

uint256 constant ACTION_BYTES = 6 * 32;

/// `index` must be below the number of actions.
function wordsAt(Action[] calldata actions, uint256 index) pure returns (Words calldata words) {
    assembly ("memory-safe") {
        words := add(actions.offset, mul(index, ACTION_BYTES))
    }
}

/// An action's small fields in one word, from the lowest bit: kind (8), consent (8), gas (32),
/// issued (40), deadline (40); then its decision: verdict (8), labels (8), rule (16).
type Details is uint256;

/// What shows that a batch of actions may run.
struct Evidence {
    bytes proof;
    uint256 beta; // the Poseidon2 hash of the statement vector, which the proof checks
    uint256 size; // the circuit's slots
    address verifier; // any contract with the code that the model committed to for this size
    bytes32 logHead; // of the session's receipt log
    address submitter; // the only account that may settle the batch; zero for anyone
    bytes signature; // by the session key, over the statement and the submitter
    Terms[] lineage; // the session's terms, then its parent's, up to the owner's session
    bytes[] data; // one for each action that is not a payment, in order
    bytes[] consents; // one for each action that says it has consent, in order
}

/// How the vault ended an action. All but Executed moved nothing and were not charged.
enum Outcome {
    Executed,
    Expired,
    OverTotal,
    OverDay,
    OverUnapproved,
    Reverted
}

uint256 constant KIND_PAY = 1;
uint256 constant KIND_CALL = 2;
uint256 constant KIND_TRIGGER = 3;
uint256 constant KIND_DELEGATE = 4;
uint256 constant KIND_X402 = 6; // 5 is a tool, which never reaches the vault

uint256 constant VERDICT_ALLOW = 1;
uint256 constant VERDICT_ASK = 2;

// The order of BN254's scalar field.
uint256 constant FIELD = 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001;

using DetailsLib for Details global;

library DetailsLib {
    function kind(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) & 0xff;
    }

    /// 1 when the approver's consent goes with the action, else 0.
    function consent(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 8 & 0xff;
    }

    function gasLimit(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 16 & type(uint32).max;
    }

    function issued(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 48 & type(uint40).max;
    }

    function deadline(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 88 & type(uint40).max;
    }

    /// The part that the ActionHash covers.
    function envelope(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) & type(uint128).max;
    }

    function decision(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 128;
    }

    function verdict(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 128 & 0xff;
    }

    function rule(Details d) internal pure returns (uint256) {
        return Details.unwrap(d) >> 144;
    }
}
