// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Hashes} from "./Hashes.sol";
import {Meters, Status} from "./Meters.sol";
import {Action, Details, TERMS_BYTES, Terms} from "./Protocol.sol";
import {Sessions} from "./Sessions.sol";

/// What the vault reads of an EIP-3009 token.
interface IEIP3009 {
    // forge-lint: disable-next-line(mixed-case-function)
    function DOMAIN_SEPARATOR() external view returns (bytes32);
    function authorizationState(address authorizer, bytes32 nonce) external view returns (bool);
}

/// x402 payments. The action is charged to the limits and moves nothing: it lets the payee collect one
/// EIP-3009 transfer, whose nonce is the ActionHash, until the action's deadline.
abstract contract Authorizations is Sessions {
    /// What it takes to undo a charge.
    struct Charge {
        uint112 amount;
        uint40 deadline; // inclusive; zero where there is no charge
        uint32 day;
        bool approved;
    }

    bytes32 private constant DOMAIN_TYPE =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant TRANSFER_TYPE = keccak256(
        "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
    );
    /// In a signature, the ActionHash and the session key's 65 bytes come before the terms.
    uint256 private constant TERMS_OFFSET = 32 + 65;

    /// By keccak256(abi.encode(intentHash, actionHash, digest)). A refund deletes its entry.
    mapping(bytes32 key => Charge) private charges;

    event Authorized(bytes32 indexed intentHash, bytes32 indexed actionHash, bytes32 digest);
    event Refunded(bytes32 indexed intentHash, bytes32 indexed actionHash, uint256 amount);

    /// The terms shown are not those of the session and its ancestors.
    error WrongTerms();
    /// The token's domain separator is not that of this name and version, at its address on this chain.
    error WrongTokenDomain();
    /// The authorization is unknown, refunded already, not yet expired, or used.
    error NotRefundable();

    /// ERC-1271. The signature is the ActionHash, the session key's signature of the digest, and the terms of
    /// the session and its ancestors. It is never 65 bytes long, which facilitators would take for a key's.
    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        if (paused || signature.length < TERMS_OFFSET + TERMS_BYTES) return 0;
        Terms[] calldata lineage;
        bytes32 actionHash;
        assembly ("memory-safe") {
            actionHash := calldataload(signature.offset)
            lineage.offset := add(signature.offset, TERMS_OFFSET)
            lineage.length := div(sub(signature.length, TERMS_OFFSET), TERMS_BYTES)
        }
        Terms memory terms = lineage[0];
        bytes32 intentHash = Hashes.intentHash(terms);
        // No delegate outlives its parent, so one expiry stands for all.
        if (!isCharged(intentHash, actionHash, digest) || block.timestamp > terms.expiry) return 0;
        // The digest is public. Without the key, an observer could pay the seller before the agent has asked.
        (address signer,,) = ECDSA.tryRecoverCalldata(digest, signature[32:TERMS_OFFSET]);
        // A bad signature gives zero, and a session with that key can never have settled anything.
        if (signer != terms.sessionKey) return 0;
        for (uint256 depth; intentHash != 0; intentHash = _parent(intentHash, lineage, depth++)) {
            if (stored[intentHash].status != Status.Open) return 0;
        }
        return this.isValidSignature.selector;
    }

    /// Gives an expired, unused authorization's amount back to the limits that it was charged to. Anyone may call it.
    /// A session that has since replaced one of these keeps what it started with.
    function refund(Terms[] calldata lineage, bytes32 actionHash, bytes32 digest) external nonReentrant {
        Terms memory terms = lineage[0];
        bytes32 intentHash = Hashes.intentHash(terms);
        bytes32 key = Hashes.keccak(intentHash, actionHash, uint256(digest));
        Charge storage charge = charges[key];
        (uint112 amount, uint256 deadline, uint256 day, bool approved) =
            (charge.amount, charge.deadline, charge.day, charge.approved);
        if (
            deadline == 0 || block.timestamp <= deadline
                || IEIP3009(terms.asset).authorizationState(address(this), actionHash)
        ) revert NotRefundable();
        delete charges[key];
        emit Refunded(intentHash, actionHash, amount);
        for (uint256 depth; intentHash != 0; intentHash = _parent(intentHash, lineage, depth++)) {
            Meters.unbook(stored[intentHash], day, amount, approved);
        }
    }

    /// Whether an authorization has been recorded and not refunded.
    function isCharged(bytes32 intentHash, bytes32 actionHash, bytes32 digest) public view returns (bool) {
        return charges[Hashes.keccak(intentHash, actionHash, uint256(digest))].deadline != 0;
    }

    /// The data is the hashes of the token's EIP-712 name and version. The domain is rebuilt from them,
    /// and not just read, or one token could give another's separator and so spend that one.
    function _recordAuthorization(bytes32 intentHash, Terms calldata terms, Action calldata action, bytes calldata data)
        internal
    {
        (address asset, address payee, uint112 amount) = (terms.asset, action.target, action.amount);
        _checkTarget(payee, asset);
        bytes32 separator = keccak256(abi.encodePacked(DOMAIN_TYPE, data, block.chainid, uint256(uint160(asset))));
        if (separator != IEIP3009(asset).DOMAIN_SEPARATOR()) revert WrongTokenDomain();
        Details details = Details.wrap(action.details);
        bytes32 digest = MessageHashUtils.toTypedDataHash(
            separator,
            keccak256(abi.encode(TRANSFER_TYPE, this, payee, amount, 0, details.deadline() + 1, action.actionHash))
        );
        charges[Hashes.keccak(intentHash, action.actionHash, uint256(digest))] =
            Charge(amount, uint40(details.deadline()), uint32(Meters.today(terms.utcOffset)), details.consent() != 0);
        emit Authorized(intentHash, action.actionHash, digest);
    }

    function _parent(bytes32 intentHash, Terms[] calldata lineage, uint256 depth) private view returns (bytes32) {
        Terms memory terms = lineage[depth];
        if (Hashes.intentHash(terms) != intentHash) revert WrongTerms();
        return terms.parent;
    }
}
