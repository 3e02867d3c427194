// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {KIND_CALL, KIND_PAY, KIND_TRIGGER, KIND_X402, Words} from "./Protocol.sol";

/// An approver's yes to one exact action: an EIP-712 signature, or a transaction of its own.
abstract contract Consents is EIP712("Niyam", "1") {
    bytes32 private constant CONSENT_TYPE =
        keccak256("Consent(string action,address to,address asset,uint256 amount,uint256 deadline,bytes32 actionHash)");

    /// Consent given on chain, by the EIP-712 digest that would otherwise have been signed.
    mapping(address approver => mapping(bytes32 digest => bool)) public consented;

    event ConsentGiven(address indexed approver, bytes32 indexed digest);

    error ConsentMissing(bytes32 actionHash);

    /// For an approver, such as a Safe, that sends transactions more easily than it signs messages.
    /// It takes the fields of the typed message, so that whoever confirms the transaction can read them.
    function giveConsent(
        string calldata action,
        address to,
        address asset,
        uint256 amount,
        uint256 deadline,
        bytes32 actionHash
    ) external {
        bytes32 digest = _consentDigest(action, to, asset, amount, deadline, actionHash);
        consented[msg.sender][digest] = true;
        emit ConsentGiven(msg.sender, digest);
    }

    /// An empty signature stands for consent given on chain.
    function isValidConsent(address approver, bytes32 digest, bytes calldata signature) public view returns (bool) {
        if (signature.length == 0) return consented[approver][digest];
        // The key comes first: an account that has set code by EIP-7702 may not answer ERC-1271.
        (address signer, ECDSA.RecoverError fault,) = ECDSA.tryRecoverCalldata(digest, signature);
        if (fault == ECDSA.RecoverError.NoError && signer == approver) return true;
        return SignatureChecker.isValidERC1271SignatureNowCalldata(approver, digest, signature);
    }

    function _requireConsent(address approver, address asset, Words calldata action, bytes calldata signature)
        internal
        view
    {
        uint256 kind = action.details.kind();
        string memory name = kind == KIND_PAY
            ? "pay"
            : kind == KIND_CALL ? "call" : kind == KIND_TRIGGER ? "trigger" : kind == KIND_X402 ? "x402" : "delegate";
        address to = address(uint160(action.target));
        bytes32 digest = _consentDigest(name, to, asset, action.amount, action.details.deadline(), action.actionHash);
        if (!isValidConsent(approver, digest, signature)) revert ConsentMissing(action.actionHash);
    }

    function _consentDigest(
        string memory action,
        address to,
        address asset,
        uint256 amount,
        uint256 deadline,
        bytes32 actionHash
    ) private view returns (bytes32) {
        return _hashTypedDataV4(
            keccak256(abi.encode(CONSENT_TYPE, keccak256(bytes(action)), to, asset, amount, deadline, actionHash))
        );
    }
}
