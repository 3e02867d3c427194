// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Assets, ETH} from "./Assets.sol";
import {Executors} from "./Executors.sol";
import {Hashes} from "./Hashes.sol";
import {Meters, Session, Status} from "./Meters.sol";
import {ModelRegistry} from "./ModelRegistry.sol";
import {FIELD, Terms} from "./Protocol.sol";

/// The owner's side of a vault. Nothing here needs a proof or a running service.
abstract contract Sessions is Ownable2Step, ReentrancyGuardTransient, Executors {
    int256 private constant MAX_UTC_OFFSET = 14 hours;

    ModelRegistry public immutable REGISTRY;
    /// Where a reader of events can start.
    uint256 public immutable BIRTH_BLOCK = block.number;

    mapping(bytes32 intentHash => Session) internal stored;

    // These three share a slot, which a settlement reads and writes once.
    /// How many ActionSettled events there have been, so that a reader knows it has seen all.
    uint64 public actionCount;
    bool public paused;
    /// Stands for one entry of the registry: the verifier of lone actions, for the model that was last
    /// opened. A batch spreads the cost of asking the registry; this spares a lone action from it.
    bytes23 private loneVerifier;

    /// May pause, and nothing else. Zero for none.
    address public guardian;

    event SessionOpened(bytes32 indexed intentHash, bytes32 indexed parent, bytes32 indexed replaces, Terms terms);
    event SessionRevoked(bytes32 indexed intentHash);
    event Paused(address by);
    event Resumed();
    event GuardianChanged(address guardian);
    event Withdrawn(address indexed asset, address indexed to, uint256 amount);

    /// A session opens once, ever.
    error AlreadyOpened(bytes32 intentHash);
    error SessionNotOpen(bytes32 intentHash);
    error ModelNotActive(bytes32 model);
    error BadTerms(string field);
    /// Only a session that the owner opened can be replaced, and only by one with the same asset.
    error NotReplaceable(bytes32 intentHash);
    error NotOwnerOrGuardian();
    error VaultNeedsAnOwner();

    constructor(address initialOwner, ModelRegistry registry) Ownable(initialOwner) {
        REGISTRY = registry;
    }

    function open(Terms calldata terms) external onlyOwner nonReentrant returns (bytes32) {
        return _openForOwner(terms, 0);
    }

    /// Revokes one session and opens another, which starts with what the first had spent.
    function replace(Terms calldata old, Terms calldata terms)
        external
        onlyOwner
        nonReentrant
        returns (bytes32 intentHash)
    {
        bytes32 oldHash = Hashes.intentHash(old);
        if (old.parent != 0 || old.asset != terms.asset) revert NotReplaceable(oldHash);
        _revoke(oldHash);
        intentHash = _openForOwner(terms, oldHash);
        Meters.carry(stored[oldHash], old.utcOffset, stored[intentHash]);
    }

    /// Ends a session for good, and with it all its delegates.
    function revoke(bytes32 intentHash) external onlyOwner nonReentrant {
        _revoke(intentHash);
    }

    function pause() external {
        if (msg.sender != owner() && msg.sender != guardian) revert NotOwnerOrGuardian();
        paused = true;
        emit Paused(msg.sender);
    }

    function resume() external onlyOwner {
        paused = false;
        emit Resumed();
    }

    function setGuardian(address newGuardian) external onlyOwner {
        guardian = newGuardian;
        emit GuardianChanged(newGuardian);
    }

    function withdraw(address asset, address to, uint256 amount) external onlyOwner nonReentrant {
        _checkTarget(to, asset);
        emit Withdrawn(asset, to, amount);
        Assets.recover(asset, to, amount);
    }

    /// Brings what a session's executor holds of an asset back to the vault.
    function sweep(bytes32 intentHash, address asset) external onlyOwner nonReentrant {
        _executor(intentHash).sweep(asset);
    }

    /// Lets the owner unwind what is held in an executor's name, such as a deposit or an NFT.
    /// The callee sees no proved action.
    function callAsExecutor(bytes32 intentHash, address target, bytes calldata data) external onlyOwner nonReentrant {
        _call(intentHash, 0, ETH, target, 0, data);
    }

    /// `spentToday` and `unapprovedToday` are for `day` alone, which is in days on the session's clock.
    function sessions(bytes32 intentHash)
        external
        view
        returns (
            uint112 spent,
            uint64 mainSequence,
            Status status,
            uint112 spentToday,
            uint112 unapprovedToday,
            uint32 day
        )
    {
        Session storage session = stored[intentHash];
        spentToday = session.spent - session.spentBeforeDay;
        return (
            session.spent,
            session.mainSequence,
            session.status,
            spentToday,
            spentToday - session.approvedOnDay,
            session.day
        );
    }

    function version() external pure returns (uint8) {
        return 1;
    }

    /// Without an owner, nobody could ever withdraw.
    function renounceOwnership() public pure override {
        revert VaultNeedsAnOwner();
    }

    function _open(Terms memory terms, bytes32 replaces) internal returns (bytes32 intentHash) {
        intentHash = Hashes.intentHash(terms);
        Session storage session = stored[intentHash];
        if (session.status != Status.Unknown) revert AlreadyOpened(intentHash);
        session.status = Status.Open;
        session.day = uint32(Meters.today(terms.utcOffset));
        emit SessionOpened(intentHash, terms.parent, replaces, terms);
    }

    /// Whether a model committed to this code for its circuit of this size.
    function _isVerifier(bytes32 model, uint256 size, bytes32 codeHash) internal view returns (bool) {
        // An empty account and an unknown size both give zero, and a call to that account would succeed.
        if (codeHash == 0) return false;
        return _fingerprint(model, size, codeHash) == loneVerifier || REGISTRY.verifierCodeHash(model, size) == codeHash;
    }

    /// Only the owner chooses what is stored, so other code would have to be a second preimage of 184 bits.
    function _fingerprint(bytes32 model, uint256 size, bytes32 codeHash) private pure returns (bytes23) {
        return bytes23(Hashes.keccak(model, codeHash, size));
    }

    function _openForOwner(Terms memory terms, bytes32 replaces) private returns (bytes32) {
        _checkTerms(terms);
        loneVerifier = _fingerprint(terms.model, 1, REGISTRY.verifierCodeHash(terms.model, 1));
        return _open(terms, replaces);
    }

    /// Revoking twice is no error, so that a session revoked in haste can still be replaced.
    function _revoke(bytes32 intentHash) private {
        if (stored[intentHash].status == Status.Unknown) revert SessionNotOpen(intentHash);
        stored[intentHash].status = Status.Revoked;
        emit SessionRevoked(intentHash);
    }

    function _checkTerms(Terms memory terms) private view {
        if (terms.parent != 0) revert BadTerms("parent");
        if (terms.policyRoot >= FIELD) revert BadTerms("policyRoot");
        if (terms.sessionKey == address(0)) revert BadTerms("sessionKey");
        // The gate holds the session key, and must not be able to approve.
        if (terms.approver == terms.sessionKey) revert BadTerms("approver");
        if (terms.asset != ETH && terms.asset.code.length == 0) revert BadTerms("asset");
        if (terms.expiry < block.timestamp || terms.expiry < terms.start) revert BadTerms("expiry");
        if (terms.utcOffset < -MAX_UTC_OFFSET || terms.utcOffset > MAX_UTC_OFFSET) revert BadTerms("utcOffset");
        if (!REGISTRY.isActive(terms.model)) revert ModelNotActive(terms.model);
    }
}
