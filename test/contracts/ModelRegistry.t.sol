// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ModelRegistry} from "../../contracts/ModelRegistry.sol";
import {vm} from "./support/Vm.sol";

contract ModelRegistryTest {
    address private constant VERIFIER = address(0x7e5);
    address private constant STRANGER = address(0xbad);

    ModelRegistry private registry;
    ModelRegistry.VerifierEntry[] private entries;

    function setUp() public {
        registry = ModelRegistry(vm.deployCode("ModelRegistry.sol:ModelRegistry", ""));
        vm.etch(VERIFIER, hex"00");
        entries.push(ModelRegistry.VerifierEntry({size: 1, verifier: VERIFIER, keyHash: "one"}));
        entries.push(ModelRegistry.VerifierEntry({size: 64, verifier: address(this), keyHash: "many"}));
    }

    function test_recordsTheVerifierOfEachSize() public {
        bytes32 model = _publish();
        vm.assertEq(registry.verifierCodeHash(model, 1), VERIFIER.codehash);
        vm.assertEq(registry.verifierCodeHash(model, 64), address(this).codehash);
        vm.assertEq(registry.verifierCodeHash(model, 8), 0);
        vm.assertEq(registry.verifierAddress(model, 1), VERIFIER);
    }

    function test_sizesRiseFromOneTo64() public {
        entries[1].size = 65;
        _refused(ModelRegistry.BadSizes.selector);
        entries[1].size = 1;
        _refused(ModelRegistry.BadSizes.selector);
        entries[0].size = 0;
        _refused(ModelRegistry.BadSizes.selector);
        delete entries;
        _refused(ModelRegistry.BadSizes.selector);
    }

    function test_aVerifierHasCode() public {
        entries[1].verifier = STRANGER;
        _refused(ModelRegistry.NoCode.selector);
    }

    function test_anEntryNeverChanges() public {
        bytes32 model = _publish();
        vm.etch(STRANGER, hex"00");
        entries[0].verifier = STRANGER;
        _refused(ModelRegistry.AlreadyPublished.selector);
        vm.etch(STRANGER, hex"0000");
        vm.assertTrue(_publish() != model);
    }

    function test_nobodyCanTakeAnotherPublishersCommitment() public {
        vm.prank(STRANGER);
        bytes32 copy = _publish();
        vm.assertTrue(_publish() != copy);
    }

    function test_aModelIsActiveFromPublicationUntilItsPublisherRetiresIt() public {
        bytes32 model = _publish();
        vm.assertTrue(registry.isActive(model) && !registry.isActive(~model));
        vm.expectPartialRevert(ModelRegistry.NotPublisher.selector);
        vm.prank(STRANGER);
        registry.retire(model);
        registry.retire(model);
        vm.assertTrue(!registry.isActive(model));
    }

    function _publish() private returns (bytes32) {
        return registry.publish(1, "weights", "featurizer", entries);
    }

    function _refused(bytes4 selector) private {
        vm.expectPartialRevert(selector);
        _publish();
    }
}
