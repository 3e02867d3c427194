// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Action, FIELD, KIND_CALL} from "./Protocol.sol";

/// Evaluates the statement vector x as a polynomial: γ = Σ xᵢ·pointⁱ. The vector is the policy root,
/// then twelve words for each slot: active, payload, decision, operation, weekday, minute, target,
/// amount and four arguments. Spare slots are zeros and add nothing, so no prover can fill them.
library Statement {
    /// A call's calldata is not a selector and whole words.
    error MalformedCalldata();

    uint256 private constant ARG_COUNT = 4;
    // A word does not fit the field, and r + 5 must not pass for 5. A missing word must not pass for 0.
    uint256 private constant ARG_SATURATED = 2 ** 160;
    uint256 private constant ARG_ABSENT = 2 ** 160 + 1;

    function alpha(bytes32 digest) internal pure returns (uint256) {
        return uint256(digest) & (type(uint256).max >> 3);
    }

    /// Returns point¹², the step from one slot to the next.
    function slotStride(uint256 point) internal pure returns (uint256 power) {
        power = mulmod(mulmod(point, point, FIELD), point, FIELD);
        power = mulmod(power, power, FIELD);
        power = mulmod(power, power, FIELD);
    }

    /// Evaluates one slot by Horner's rule, from its last word, out of the very fields that will run.
    function evaluateSlot(Action calldata action, bytes calldata data, int256 utcOffset, uint256 point)
        internal
        pure
        returns (uint256 sum)
    {
        unchecked {
            uint256 operation = action.details.kind() << 32;
            if (action.details.kind() == KIND_CALL) {
                if (data.length % 32 != 4) revert MalformedCalldata();
                operation |= uint32(bytes4(data[:4]));
                for (uint256 i = ARG_COUNT; i > 0; --i) {
                    sum = _step(sum, point, _argument(data, i - 1));
                }
            }
            uint256 local = localTime(action.details.issued(), utcOffset);
            sum = _step(sum, point, action.amount);
            sum = _step(sum, point, uint160(action.target));
            sum = _step(sum, point, local % 1 days / 1 minutes);
            sum = _step(sum, point, (local / 1 days + 3) % 7); // 1 January 1970 was a Thursday
            sum = _step(sum, point, operation);
            sum = _step(sum, point, action.details.decision());
            sum = _step(sum, point, action.payload);
            sum = _step(sum, point, 1);
        }
    }

    /// Returns the time on the session's clock, plus a week that keeps it positive.
    function localTime(uint256 time, int256 utcOffset) internal pure returns (uint256) {
        unchecked {
            // An offset is at most 14 hours, which `open` checks.
            // forge-lint: disable-next-line(unsafe-typecast)
            return time + uint256(utcOffset + 1 weeks);
        }
    }

    function _argument(bytes calldata data, uint256 index) private pure returns (uint256) {
        uint256 start = 4 + 32 * index;
        if (data.length <= start) return ARG_ABSENT;
        uint256 value = uint256(bytes32(data[start:start + 32]));
        return value < ARG_SATURATED ? value : ARG_SATURATED;
    }

    function _step(uint256 sum, uint256 point, uint256 word) private pure returns (uint256) {
        return addmod(mulmod(sum, point, FIELD), word, FIELD);
    }
}
