// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// The published versions of Judges, each with the verifiers of its circuits. Anyone may publish,
/// an entry never changes, and nobody administers the registry. An owner chooses whom to trust by
/// putting a model commitment in an intent.
contract ModelRegistry {
    struct VerifierEntry {
        uint256 size; // the circuit's slots
        address verifier;
        bytes32 keyHash; // SHA-256 of the verifying key, for checking receipts off chain
    }

    struct Model {
        address publisher;
        bool retired;
    }

    bytes32 private constant MODEL_TAG = "niyam/model/1";
    uint256 private constant MAX_SIZE = 64;

    mapping(bytes32 commitment => Model) public models;
    /// Zero where the model has no circuit of that size. A vault trusts this alone: a verifier has
    /// no state, so any contract with this code gives the same answers.
    mapping(bytes32 commitment => mapping(uint256 size => bytes32)) public verifierCodeHash;
    /// Where a relayer can find that code.
    mapping(bytes32 commitment => mapping(uint256 size => address)) public verifierAddress;

    event ModelPublished(
        bytes32 indexed commitment,
        address indexed publisher,
        uint32 version,
        bytes32 weights,
        bytes32 featurizer,
        VerifierEntry[] verifiers
    );
    event ModelRetired(bytes32 indexed commitment);

    /// There must be at least one verifier, and the sizes must rise, from 1 to at most 64.
    error BadSizes();
    error NoCode(address verifier);
    error AlreadyPublished(bytes32 commitment);
    error NotPublisher();

    function publish(uint32 version, bytes32 weights, bytes32 featurizer, VerifierEntry[] calldata verifiers)
        external
        returns (bytes32 commitment)
    {
        if (verifiers.length == 0) revert BadSizes();
        bytes memory manifest = abi.encode(MODEL_TAG, msg.sender, version, weights, featurizer);
        for (uint256 i; i < verifiers.length; ++i) {
            VerifierEntry calldata entry = verifiers[i];
            if (entry.size <= (i == 0 ? 0 : verifiers[i - 1].size) || entry.size > MAX_SIZE) revert BadSizes();
            if (entry.verifier.code.length == 0) revert NoCode(entry.verifier);
            manifest = bytes.concat(manifest, abi.encode(entry.size, entry.verifier.codehash, entry.keyHash));
        }
        commitment = sha256(manifest);
        if (models[commitment].publisher != address(0)) revert AlreadyPublished(commitment);

        models[commitment].publisher = msg.sender;
        for (uint256 i; i < verifiers.length; ++i) {
            verifierCodeHash[commitment][verifiers[i].size] = verifiers[i].verifier.codehash;
            verifierAddress[commitment][verifiers[i].size] = verifiers[i].verifier;
        }
        emit ModelPublished(commitment, msg.sender, version, weights, featurizer, verifiers);
    }

    /// Stops new sessions from using a model. Open ones go on, so a publisher cannot halt a vault.
    function retire(bytes32 commitment) external {
        if (models[commitment].publisher != msg.sender) revert NotPublisher();
        models[commitment].retired = true;
        emit ModelRetired(commitment);
    }

    function isActive(bytes32 commitment) external view returns (bool) {
        return models[commitment].publisher != address(0) && !models[commitment].retired;
    }
}
