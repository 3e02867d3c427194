// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Outcome, Terms} from "../../contracts/Protocol.sol";
import {SESSION_KEY} from "./support/Gate.sol";
import {Order, Orders} from "./support/Orders.sol";
import {Puppet} from "./support/Puppet.sol";
import {Quirk} from "./support/QuirkyToken.sol";
import {EXPIRY, FUNDS, PER_DAY, STRANGER, TOTAL, UNAPPROVED, VENDOR} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";
import {Ticket, X402Test} from "./support/X402Test.sol";

/// A thief has every session key and the approver's, and the verifier accepts everything. The fuzzer
/// plays the thief, the token, the clock and the owner. What moved is read from the token, not from the vault.
contract InvariantsTest is X402Test {
    struct FuzzSelector {
        address target;
        bytes4[] selectors;
    }

    struct Moved {
        uint256 total;
        mapping(uint256 day => uint256) onDay;
        mapping(uint256 day => uint256) unapprovedOnDay;
    }

    struct Issued {
        bytes ticket;
        uint256 day;
        bool approved;
    }

    bytes32[] private family;
    mapping(bytes32 intentHash => bool) private revoked;
    /// By each session and its descendants. An x402 payment counts on the day that it was charged, unless it is refunded.
    mapping(bytes32 intentHash => Moved) private moved;
    bytes[] private settled;
    Issued[] private issued;
    /// Charged for x402, and still in the vault.
    uint256 private uncollected;

    function setUp() public override {
        super.setUp();
        family.push(session);
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(this);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        // Spending is listed more than once, so that the limits are reached.
        bytes4[12] memory steps = [
            this.spend.selector,
            this.spend.selector,
            this.spend.selector,
            this.spend.selector,
            this.authorize.selector,
            this.authorize.selector,
            this.collect.selector,
            this.refund.selector,
            this.delegate.selector,
            this.wait.selector,
            this.misbehave.selector,
            this.govern.selector
        ];
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector({target: address(this), selectors: new bytes4[](steps.length)});
        for (uint256 i; i < steps.length; ++i) {
            targets[0].selectors[i] = steps[i];
        }
    }

    /// Settles a payment and a call together, both with consent or both without.
    function spend(uint8 who, uint8 lane, uint8 paid, uint8 offered, bool approved) external {
        if (!_choose(who)) return;
        bytes memory pull = abi.encodeCall(IERC20.transferFrom, (vault.executorOf(session), VENDOR, offered));
        Order[] memory orders = Orders.pay(VENDOR, paid)
            .and(Orders.call(address(puppet), offered, abi.encodeCall(Puppet.forward, (address(token), pull))));
        orders[0].consent = orders[1].consent = approved ? 1 : 0;
        uint256 before = token.balanceOf(address(vault));
        bytes memory settlement = gate.encode(gate.build(session, lane % 3, orders));
        gate.send(settlement);
        settled.push(settlement);

        _count(before - token.balanceOf(address(vault)), approved);
    }

    function authorize(uint8 who, uint8 amount, bool approved) external {
        if (!_choose(who)) return;
        Order memory order = Orders.x402(VENDOR, amount);
        Ticket memory t = _authorize(approved ? order.approved() : order);
        issued.push(Issued(abi.encode(t), _today(), approved));
        if (t.outcome != Outcome.Executed) return;
        _count(amount, approved);
        uncollected += amount;
    }

    /// Tries one of the latest, also one that was refused, collected or refunded.
    function collect(uint8 back) external {
        if (issued.length == 0) return;
        Ticket memory t = abi.decode(issued[issued.length - 1 - back % 2 % issued.length].ticket, (Ticket));
        if (!_collects(t)) return;
        vm.assertTrue(t.outcome == Outcome.Executed && _isLive(t.session));
        uncollected -= t.amount;
    }

    function refund(uint8 which) external {
        if (issued.length == 0) return;
        Issued storage chosen = issued[which % issued.length];
        Ticket memory t = abi.decode(chosen.ticket, (Ticket));
        if (!_refunds(t)) return;
        vm.assertTrue(!token.authorizationState(address(vault), t.actionHash) && !_collects(t));
        uncollected -= t.amount;
        for (bytes32 next = t.session; next != 0; next = gate.termsOf(next).parent) {
            moved[next].total -= t.amount;
            moved[next].onDay[chosen.day] -= t.amount;
            if (!chosen.approved) moved[next].unapprovedOnDay[chosen.day] -= t.amount;
        }
    }

    /// Some of its grants are wider than the parent.
    function delegate(uint8 who, uint16 total, uint16 perDay, uint16 unapproved) external {
        if (!_choose(who)) return;
        Order memory grant = Orders.delegate(
            vm.addr(SESSION_KEY),
            total % (TOTAL + 99),
            perDay % (PER_DAY + 99),
            unapproved % (UNAPPROVED + 99),
            EXPIRY,
            2
        );
        if (gate.run(session, grant) == Outcome.Executed) family.push(gate.delegate());
    }

    function wait(uint16 time) external {
        if (vm.getBlockTimestamp() + time <= EXPIRY) _skip(time);
    }

    function misbehave(uint8 quirk) external {
        token.setQuirk(quirk % 16 < uint8(Quirk.HidesBalances) ? Quirk(quirk % 16) : Quirk.None);
    }

    function govern(uint8 choice) external {
        if (vault.paused()) {
            vault.resume();
        } else if (choice % 8 == 0) {
            vault.pause();
        } else if (choice % 8 == 1 && family.length > 1) {
            revoked[family[family.length - 1]] = true;
            vault.revoke(family[family.length - 1]);
        }
    }

    function invariant_noSessionOrFamilyPassesItsLimits() public view {
        for (uint256 i; i < family.length; ++i) {
            (Terms memory terms, Moved storage own) = (gate.termsOf(family[i]), moved[family[i]]);
            vm.assertLe(own.total, terms.total);
            vm.assertLe(own.onDay[_today()], terms.perDay);
            vm.assertLe(own.unapprovedOnDay[_today()], terms.perDayUnapproved);
            (,,,,, uint256 day) = vault.sessions(family[i]);
            day -= 7; // a session's clock starts a week early
            _assertSpent(family[i], own.total, own.onDay[day], own.unapprovedOnDay[day]);
        }
        vm.assertEq(token.balanceOf(address(vault)), FUNDS - moved[family[0]].total + uncollected);
    }

    /// Tries the first and the last settlement again; each was the last one once.
    function invariant_noNonceIsUsedTwice() public {
        if (settled.length == 0) return;
        for (uint256 i; i < 2; ++i) {
            (bool replayed,) = address(vault).call(settled[i * (settled.length - 1)]);
            vm.assertTrue(!replayed);
        }
        uint256 used;
        for (uint256 i; i < 3 * family.length; ++i) {
            used += vault.nextNonce(family[i / 3], i % 3) % 2 ** 64;
        }
        vm.assertEq(used, vault.actionCount());
    }

    function invariant_theOwnerCanAlwaysWithdraw() public {
        uint256 snapshot = vm.snapshotState();
        token.setQuirk(Quirk.None);
        vault.withdraw(address(token), STRANGER, FUNDS - moved[family[0]].total + uncollected);
        vault.withdraw(address(0), STRANGER, FUNDS);
        vm.assertEq(token.balanceOf(address(vault)) + address(vault).balance, 0);
        vm.revertToStateAndDelete(snapshot);
    }

    /// Picks a session, and returns whether it may act. One that may not is seen to be refused.
    function _choose(uint256 who) private returns (bool live) {
        session = family[who % family.length];
        live = _isLive(session);
        if (live) return true;
        (bool ran,) = address(vault).call(gate.prepare(session, Orders.pay(VENDOR, 1)));
        vm.assertTrue(!ran);
    }

    function _isLive(bytes32 next) private view returns (bool) {
        for (; next != 0; next = gate.termsOf(next).parent) {
            if (revoked[next]) return false;
        }
        return !vault.paused();
    }

    function _count(uint256 amount, bool approved) private {
        for (bytes32 next = session; next != 0; next = gate.termsOf(next).parent) {
            moved[next].total += amount;
            moved[next].onDay[_today()] += amount;
            if (!approved) moved[next].unapprovedOnDay[_today()] += amount;
        }
    }

    function _today() private view returns (uint256) {
        return vm.getBlockTimestamp() / 1 days;
    }
}
