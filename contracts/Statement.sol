// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Action, Details, Evidence, FIELD, KIND_CALL, KIND_PAY, Terms, Words, wordsAt} from "./Protocol.sol";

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

    /// Returns γ at `point`, which is α + β, out of the very fields that will run. It follows Horner's
    /// rule, from the last word to the first. The batch must have been admitted.
    function gamma(Terms memory terms, Action[] calldata actions, Evidence calldata evidence, uint256 point)
        internal
        pure
        returns (uint256 sum)
    {
        unchecked {
            uint256 dataPassed;
            for (uint256 i = actions.length;;) {
                if (i == 0) return _step(sum, point, terms.policyRoot) % FIELD;
                Words calldata action = wordsAt(actions, --i);
                Details details = action.details;
                uint256 operation = details.kind() << 32;
                if (details.kind() != KIND_PAY) ++dataPassed;
                if (details.kind() == KIND_CALL) {
                    bytes calldata data = evidence.data[evidence.data.length - dataPassed];
                    sum = _stepArguments(sum, point, data);
                    operation |= uint32(bytes4(data[:4]));
                } else {
                    uint256 square = mulmod(point, point, FIELD);
                    sum = mulmod(sum, mulmod(square, square, FIELD), FIELD); // four zeros
                }
                uint256 local = localTime(details.issued(), terms.utcOffset);
                sum = _step(sum, point, action.amount);
                sum = _step(sum, point, action.target);
                sum = _step(sum, point, local % 1 days / 1 minutes);
                sum = _step(sum, point, (local / 1 days + 3) % 7); // 1 January 1970 was a Thursday
                sum = _step(sum, point, operation);
                sum = _step(sum, point, details.decision());
                sum = _step(sum, point, action.payload);
                sum = _step(sum, point, 1);
            }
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

    function _stepArguments(uint256 sum, uint256 point, bytes calldata data) private pure returns (uint256) {
        if (data.length % 32 != 4) revert MalformedCalldata();
        unchecked {
            for (uint256 i = ARG_COUNT; i != 0;) {
                uint256 start = 4 + 32 * --i;
                uint256 argument = ARG_ABSENT;
                if (start < data.length) argument = Math.min(uint256(bytes32(data[start:start + 32])), ARG_SATURATED);
                sum = _step(sum, point, argument);
            }
        }
        return sum;
    }

    /// Both terms are below the field's order, so their sum fits a word, and the next step reduces it.
    function _step(uint256 sum, uint256 point, uint256 word) private pure returns (uint256) {
        unchecked {
            return mulmod(sum, point, FIELD) + word;
        }
    }
}
