// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.20;

/// The contract that a session's calls come from.
interface INiyamExecutor {
    /// The proved action that is running now, or zeros.
    function currentAction() external view returns (bytes32 intentHash, bytes32 actionHash);
}

interface INiyamVault {
    /// The address that a session's calls come from, whether or not it has made one yet.
    function executorOf(bytes32 intentHash) external view returns (address);
}

/// For contracts that want to know which proved action is calling them.
library Niyam {
    error NotAProvedAction(address caller);

    /// Reverts unless `msg.sender` is running an action that `vault` has just verified.
    /// Anyone can deploy a contract that answers `currentAction`, so name the vault that you trust.
    function provedAction(INiyamVault vault) internal view returns (bytes32 intentHash, bytes32 actionHash) {
        if (msg.sender.code.length != 0) (intentHash, actionHash) = INiyamExecutor(msg.sender).currentAction();
        if (actionHash == 0 || vault.executorOf(intentHash) != msg.sender) revert NotAProvedAction(msg.sender);
    }
}
