// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Runner} from "../../contracts/Runner.sol";
import {IVerifier, Vault} from "../../contracts/Vault.sol";
import {VERIFIER} from "./support/VaultTest.sol";
import {Vm, vm} from "./support/Vm.sol";

/// Plays test/vectors.json, which protocol/vectors_test.go holds to the Go code, on the real contracts.
contract VectorsTest {
    string private json = vm.readFile("test/vectors.json");

    function test_leadingZerosAndTheSmallestValues() public {
        _play(".vectors[0]");
    }

    function test_theLargestValuesAndADelegate() public {
        _play(".vectors[1]");
    }

    function _play(string memory vector) private {
        string memory first = string.concat(vector, ".batches[0]");
        vm.chainId(vm.parseJsonUint(json, string.concat(first, ".batch.statement.domain.chain_id")));
        vm.warp(vm.parseJsonUint(json, string.concat(vector, ".now")));
        vm.etch(VERIFIER, hex"00");
        address registry = vm.deployCode("ModelRegistry.sol:ModelRegistry", "");
        Vault vault = _deployVaultAt(_address(first, ".batch.statement.domain.vault"), registry);

        vm.prank(_address(vector, ".model.publisher"));
        vm.assertEq(_send(registry, vector, ".publish_calldata"), _word(vector, ".model_commitment"));
        vm.assertEq(_send(address(vault), vector, ".open_calldata"), _word(first, ".intent_hash"));
        for (uint256 i;; ++i) {
            string memory batch = string.concat(vector, ".batches[", vm.toString(i), "]");
            if (!vm.keyExistsJson(json, batch)) break;
            _settle(vault, batch);
        }
    }

    function _settle(Vault vault, string memory batch) private {
        bytes32[] memory inputs = _words(batch, ".public_inputs");
        vm.assertEq(inputs[0], _word(batch, ".statement_digest") << 3 >> 3);
        uint256[3] memory expected = [uint256(inputs[0]), uint256(inputs[1]), uint256(inputs[2])];
        vm.expectCall(VERIFIER, abi.encodeCall(IVerifier.verifyProof, ("", expected)));
        vm.recordLogs();
        vm.prank(_address(batch, ".batch.submitter"));
        _send(address(vault), batch, ".settle_calldata");

        // The vault took these signatures, so it made the digests that they are signatures of.
        _assertSigned(vault, batch, ".session_key", _word(batch, ".batch_digest"), ".batch.signature");
        bytes32[] memory consents = _words(batch, ".consent_digests");
        for (uint256 i; i < consents.length; ++i) {
            _assertSigned(
                vault, batch, ".approver", consents[i], string.concat(".batch.consents[", vm.toString(i), "]")
            );
        }

        Vm.Log[] memory logs = vm.getRecordedLogs();
        bytes memory actionHashes;
        for (uint256 i; i < logs.length; ++i) {
            if (logs[i].topics[0] != Runner.ActionSettled.selector) continue;
            vm.assertEq(logs[i].topics[1], _word(batch, ".intent_hash"));
            actionHashes = bytes.concat(actionHashes, logs[i].topics[2]);
        }
        vm.assertEq(actionHashes, abi.encodePacked(_words(batch, ".action_hashes")));
    }

    function _assertSigned(Vault vault, string memory batch, string memory by, bytes32 digest, string memory key)
        private
        view
    {
        address signer = _address(batch, string.concat(".batch.statement.terms", by));
        vm.assertTrue(vault.isValidConsent(signer, digest, vm.parseJsonBytes(json, string.concat(batch, key))));
    }

    /// Runs the constructor at that address, since the vault's immutables depend on it.
    function _deployVaultAt(address where, address registry) private returns (Vault) {
        vm.etch(where, bytes.concat(vm.getCode("Vault.sol:Vault"), abi.encode(this, registry)));
        vm.etch(where, Address.functionCall(where, ""));
        return Vault(payable(where));
    }

    function _send(address to, string memory within, string memory key) private returns (bytes32 result) {
        bytes memory returned = Address.functionCall(to, vm.parseJsonBytes(json, string.concat(within, key)));
        if (returned.length != 0) result = abi.decode(returned, (bytes32));
    }

    function _address(string memory within, string memory key) private view returns (address) {
        return vm.parseJsonAddress(json, string.concat(within, key));
    }

    function _word(string memory within, string memory key) private view returns (bytes32) {
        return vm.parseJsonBytes32(json, string.concat(within, key));
    }

    function _words(string memory within, string memory key) private view returns (bytes32[] memory) {
        return vm.parseJsonBytes32Array(json, string.concat(within, key));
    }
}
