// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ModelRegistry} from "../../../contracts/ModelRegistry.sol";
import {Outcome, Terms} from "../../../contracts/Protocol.sol";
import {Vault} from "../../../contracts/Vault.sol";
import {APPROVER_KEY, Gate, SESSION_KEY} from "./Gate.sol";
import {Order, Orders} from "./Orders.sol";
import {Puppet} from "./Puppet.sol";
import {QuirkyToken} from "./QuirkyToken.sol";
import {vm} from "./Vm.sol";

address constant VENDOR = address(0xa11ce);
address constant STRANGER = address(0xbad);
// Its code is one STOP, so it accepts every proof.
address constant VERIFIER = address(0x7e5);

uint256 constant FUNDS = 1_000_000;
uint112 constant TOTAL = 1000;
uint112 constant PER_DAY = 400;
uint112 constant UNAPPROVED = 250;
uint40 constant START = 20_000 days + 12 hours;
uint40 constant EXPIRY = START + 30 days;

/// A funded vault that the test owns, with one open session and a verifier that accepts everything.
/// Contracts are deployed from their artifacts, so that no test compiles them again.
abstract contract VaultTest {
    ModelRegistry internal registry;
    Vault internal vault;
    QuirkyToken internal token;
    Puppet internal puppet;
    Gate internal gate;
    bytes32 internal model;
    bytes32 internal session;
    uint256 private documents;

    function setUp() public virtual {
        vm.warp(START);
        vm.etch(VERIFIER, hex"00");
        registry = ModelRegistry(vm.deployCode("ModelRegistry.sol:ModelRegistry", ""));
        model = _publish(VERIFIER);
        vault = Vault(payable(vm.deployCode("Vault.sol:Vault", abi.encode(this, registry))));
        gate = Gate(vm.deployCode("Gate.sol:Gate", abi.encode(vault, VERIFIER)));
        puppet = Puppet(payable(vm.deployCode("Puppet.sol:Puppet", "")));
        token = QuirkyToken(vm.deployCode("QuirkyToken.sol:QuirkyToken", ""));
        token.mint(address(vault), FUNDS);
        vm.deal(address(vault), FUNDS);
        session = _open(_terms());
    }

    function _publish(address verifier) internal returns (bytes32) {
        ModelRegistry.VerifierEntry[] memory entries = new ModelRegistry.VerifierEntry[](2);
        entries[0] = ModelRegistry.VerifierEntry({size: 1, verifier: verifier, keyHash: 0});
        entries[1] = ModelRegistry.VerifierEntry({size: 32, verifier: verifier, keyHash: 0});
        return registry.publish(1, 0, 0, entries);
    }

    /// Returns terms that have not been opened.
    function _terms() internal returns (Terms memory terms) {
        (terms.document, terms.model, terms.asset) = (bytes32(++documents), model, address(token));
        (terms.sessionKey, terms.approver) = (vm.addr(SESSION_KEY), vm.addr(APPROVER_KEY));
        (terms.total, terms.perDay, terms.perDayUnapproved) = (TOTAL, PER_DAY, UNAPPROVED);
        (terms.start, terms.expiry) = (START, EXPIRY);
    }

    function _open(Terms memory terms) internal returns (bytes32 intentHash) {
        intentHash = vault.open(terms);
        vm.assertEq(intentHash, gate.remember(terms));
    }

    function _switchToEther() internal {
        Terms memory terms = _terms();
        terms.asset = address(0);
        session = _open(terms);
    }

    /// Gives a delegate a total, and all else that the owner's session has.
    function _grant(uint256 total) internal view returns (Order memory) {
        return Orders.delegate(vm.addr(SESSION_KEY), total, PER_DAY, UNAPPROVED, EXPIRY, type(uint256).max);
    }

    function _switchToDelegate(Order memory grant) internal {
        _executes(grant);
        session = gate.delegate();
    }

    function _skip(uint256 time) internal {
        vm.warp(vm.getBlockTimestamp() + time);
    }

    function _ends(Order memory order, Outcome outcome) internal {
        vm.assertEq(uint256(gate.run(session, order)), uint256(outcome));
    }

    function _executes(Order memory order) internal {
        _ends(order, Outcome.Executed);
    }

    /// The action uses up its nonce, and gives this error as its reason.
    function _reverts(Order memory order, bytes4 selector) internal {
        _ends(order, Outcome.Reverted);
        vm.assertEq(bytes32(bytes4(gate.reason())), selector);
    }

    /// The whole settlement reverts.
    function _refused(Order memory order, bytes4 selector) internal {
        vm.expectPartialRevert(selector);
        gate.run(session, order);
    }

    function _assertSpent(bytes32 intentHash, uint256 total, uint256 today, uint256 unapproved) internal view {
        (uint256 spent,,, uint256 spentToday, uint256 unapprovedToday,) = vault.sessions(intentHash);
        vm.assertEq(abi.encode(spent, spentToday, unapprovedToday), abi.encode(total, today, unapproved));
    }
}
