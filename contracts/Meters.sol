// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Outcome, Terms} from "./Protocol.sol";
import {Statement} from "./Statement.sol";

enum Status {
    Unknown,
    Open,
    Revoked
}

/// A session's storage, in two slots. Both are non-zero from the start, so no payment creates one.
/// The second changes only on a new day or with consent, so most payments write only the first.
struct Session {
    uint112 spent;
    uint64 mainSequence; // the next nonce of lane 0
    Status status;
    uint112 spentBeforeDay;
    uint112 approvedOnDay; // spent with consent
    uint32 day; // the last day, on the session's clock, on which it opened or spent
}

/// What a batch may spend and has spent, held in memory during its settlement.
struct Meter {
    // The least room that any session of the lineage had under each limit, when the batch began.
    uint256 totalRoom;
    uint256 dayRoom;
    uint256 unapprovedRoom;
    uint256 spent;
    uint256 unapproved;
}

/// The limits, in plain Solidity. An amount is charged to the session and to each of its ancestors,
/// so a family of delegates together can never spend more than the owner's session alone.
/// No sum here overflows: amounts and limits have 112 bits, and a counter grows only up to a limit.
library Meters {
    function today(int256 utcOffset) internal view returns (uint256) {
        return Statement.localTime(block.timestamp, utcOffset) / 1 days;
    }

    function unlimited() internal pure returns (Meter memory meter) {
        meter.totalRoom = meter.dayRoom = meter.unapprovedRoom = type(uint256).max;
    }

    /// Lowers the meter's room to what one session has left.
    function narrow(Meter memory meter, Session storage session, Terms memory terms) internal view {
        (uint256 spent, uint256 spentToday, uint256 unapprovedToday) = spentOn(session, today(terms.utcOffset));
        meter.totalRoom = _least(meter.totalRoom, terms.total, spent);
        meter.dayRoom = _least(meter.dayRoom, terms.perDay, spentToday);
        meter.unapprovedRoom = _least(meter.unapprovedRoom, terms.perDayUnapproved, unapprovedToday);
    }

    /// Returns Executed if there is room for an amount, or else the limit that has none.
    function check(Meter memory meter, uint256 amount, bool approved) internal pure returns (Outcome) {
        unchecked {
            if (meter.spent + amount > meter.totalRoom) return Outcome.OverTotal;
            if (meter.spent + amount > meter.dayRoom) return Outcome.OverDay;
            if (meter.unapproved + amount > meter.unapprovedRoom && !approved) return Outcome.OverUnapproved;
        }
        return Outcome.Executed;
    }

    function charge(Meter memory meter, uint256 amount, bool approved) internal pure {
        unchecked {
            meter.spent += amount;
            if (!approved) meter.unapproved += amount;
        }
    }

    // Amounts have 112 bits, and the day fits for 11 million years.
    // forge-lint: disable-start(unsafe-typecast)

    /// Adds to a session's counters.
    function book(Session storage session, uint256 day, uint256 spent, uint256 unapproved) internal {
        unchecked {
            uint112 spentBefore = session.spent;
            session.spent = spentBefore + uint112(spent);
            if (session.day != day) {
                (session.spentBeforeDay, session.approvedOnDay, session.day) =
                (spentBefore, uint112(spent - unapproved), uint32(day));
            } else if (spent != unapproved) {
                session.approvedOnDay += uint112(spent - unapproved);
            }
        }
    }

    /// Takes back an amount that was booked on a day. It never frees room on a later day.
    function unbook(Session storage session, uint256 day, uint112 amount, bool approved) internal {
        unchecked {
            session.spent -= amount;
            if (session.day != day) session.spentBeforeDay -= amount;
            else if (approved) session.approvedOnDay -= amount;
        }
    }

    /// Starts a new session with what another has spent. Their clocks may differ.
    function carry(Session storage from, int256 utcOffset, Session storage to) internal {
        (uint256 spent, uint256 spentToday, uint256 unapprovedToday) = spentOn(from, today(utcOffset));
        to.spent = uint112(spent);
        (to.spentBeforeDay, to.approvedOnDay) = (uint112(spent - spentToday), uint112(spentToday - unapprovedToday));
    }

    // forge-lint: disable-end(unsafe-typecast)

    /// Returns what counts against each of the three limits on a day.
    function spentOn(Session storage session, uint256 day)
        internal
        view
        returns (uint256 spent, uint256 spentOnDay, uint256 unapprovedOnDay)
    {
        spent = session.spent;
        (uint256 spentBeforeDay, uint256 approvedOnDay) = (session.spentBeforeDay, session.approvedOnDay);
        if (session.day != day) return (spent, 0, 0);
        unchecked {
            spentOnDay = spent - spentBeforeDay;
            unapprovedOnDay = spentOnDay - approvedOnDay;
        }
    }

    /// A session that replaced another can start out above its limit.
    function _least(uint256 room, uint256 limit, uint256 spent) private pure returns (uint256) {
        if (spent > limit) return 0;
        unchecked {
            return limit - spent < room ? limit - spent : room;
        }
    }
}
