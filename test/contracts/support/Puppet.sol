// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// A contract that makes the calls it is told to: as a callee, a payee, an owner or a relayer.
contract Puppet {
    uint256 public gasNoted;
    address private onReceiveTo;
    bytes private onReceiveData;

    receive() external payable {
        if (onReceiveTo != address(0)) forward(onReceiveTo, onReceiveData);
    }

    function onReceive(address to, bytes calldata data) external {
        (onReceiveTo, onReceiveData) = (to, data);
    }

    function forward(address to, bytes memory data) public payable {
        Address.functionCall(to, data);
    }

    function revertWith(uint256 size) external pure {
        assembly ("memory-safe") {
            revert(mload(0x40), size)
        }
    }

    function noteGas() external {
        gasNoted = gasleft();
    }

    /// Fails unless it is given this much gas.
    function need(uint256 gas) external view {
        require(gasleft() >= gas);
    }
}
