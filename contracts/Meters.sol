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
struct Session {
    uint112 spent;
    uint64 mainSequence; // the next nonce of lane 0
    Status status;
    uint112 spentToday;
    uint112 unapprovedToday;
    uint32 day; // which day the two counters above are for, on the session's clock
}

/// What one session of a lineage has spent and may spend, held in memory during a settlement.
struct Meter {
    bytes32 intentHash;
    uint256 spent;
    uint256 spentToday;
    uint256 unapprovedToday;
    uint256 total;
    uint256 perDay;
    uint256 perDayUnapproved;
    uint256 day;
}

/// The limits, in plain Solidity. An amount is charged to the session and to each of its ancestors,
/// so a family of delegates together can never spend more than the owner's session alone.
library Meters {
    function today(int256 utcOffset) internal view returns (uint256) {
        return Statement.localTime(block.timestamp, utcOffset) / 1 days;
    }

    function load(Session storage session, bytes32 intentHash, Terms memory terms)
        internal
        view
        returns (Meter memory meter)
    {
        meter = Meter({
            intentHash: intentHash,
            spent: session.spent,
            spentToday: 0,
            unapprovedToday: 0,
            total: terms.total,
            perDay: terms.perDay,
            perDayUnapproved: terms.perDayUnapproved,
            day: today(terms.utcOffset)
        });
        if (session.day == meter.day) {
            meter.spentToday = session.spentToday;
            meter.unapprovedToday = session.unapprovedToday;
        }
    }

    function store(Session storage session, Meter memory meter) internal {
        // A counter only grows to a limit, which is a uint112, and the day fits for 11 million years.
        session.spent = uint112(meter.spent);
        session.spentToday = uint112(meter.spentToday);
        session.unapprovedToday = uint112(meter.unapprovedToday);
        session.day = uint32(meter.day);
    }

    /// Returns Executed if every meter has room, or else the limit that has none.
    function check(Meter[] memory meters, uint256 amount, bool approved) internal pure returns (Outcome) {
        unchecked {
            for (uint256 i; i < meters.length; ++i) {
                Meter memory meter = meters[i];
                if (meter.spent + amount > meter.total) return Outcome.OverTotal;
                if (meter.spentToday + amount > meter.perDay) return Outcome.OverDay;
                if (!approved && meter.unapprovedToday + amount > meter.perDayUnapproved) {
                    return Outcome.OverUnapproved;
                }
            }
        }
        return Outcome.Executed;
    }

    function charge(Meter[] memory meters, uint256 amount, bool approved) internal pure {
        unchecked {
            for (uint256 i; i < meters.length; ++i) {
                Meter memory meter = meters[i];
                meter.spent += amount;
                meter.spentToday += amount;
                if (!approved) meter.unapprovedToday += amount;
            }
        }
    }
}
