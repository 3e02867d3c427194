// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {TestUSDC} from "../../../contracts/dev/TestUSDC.sol";

/// The ways in which tokens in use depart from ERC-20.
enum Quirk {
    None,
    ReturnsNothing,
    ReturnsFalse,
    MovesAndReturnsFalse,
    ReturnsTrueAndKeeps,
    FeeFromAmount, // a tenth
    FeeOnTop, // a tenth
    HidesBalances
}

contract QuirkyToken is TestUSDC {
    Quirk private quirk;
    address private blocked;
    bytes32 private posed;

    error Blocked(address account);

    function setQuirk(Quirk newQuirk) external {
        quirk = newQuirk;
    }

    function blockAccount(address account) external {
        blocked = account;
    }

    function poseAs(bytes32 separator) external {
        posed = separator;
    }

    // forge-lint: disable-next-line(mixed-case-function)
    function DOMAIN_SEPARATOR() public view override returns (bytes32) {
        return posed == 0 ? super.DOMAIN_SEPARATOR() : posed;
    }

    function balanceOf(address account) public view override returns (uint256) {
        if (quirk == Quirk.HidesBalances) _returnNothing();
        return super.balanceOf(account);
    }

    function transfer(address to, uint256 amount) public override returns (bool) {
        if (to == blocked) revert Blocked(to);
        if (quirk != Quirk.ReturnsFalse && quirk != Quirk.ReturnsTrueAndKeeps) super.transfer(to, amount);
        if (quirk == Quirk.FeeFromAmount) _burn(to, amount / 10);
        if (quirk == Quirk.FeeOnTop) _burn(msg.sender, amount / 10);
        if (quirk == Quirk.ReturnsNothing) _returnNothing();
        return quirk != Quirk.ReturnsFalse && quirk != Quirk.MovesAndReturnsFalse;
    }

    function _returnNothing() private pure {
        assembly ("memory-safe") {
            return(0, 0)
        }
    }
}
