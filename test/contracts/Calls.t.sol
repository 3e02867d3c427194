// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Executor} from "../../contracts/Executor.sol";
import {Executors} from "../../contracts/Executors.sol";
import {Outcome} from "../../contracts/Protocol.sol";
import {Niyam} from "../../contracts/integration/INiyam.sol";
import {Order, Orders} from "./support/Orders.sol";
import {Puppet} from "./support/Puppet.sol";
import {FUNDS, STRANGER, UNAPPROVED, VENDOR, VaultTest} from "./support/VaultTest.sol";
import {vm} from "./support/Vm.sol";

contract CallsTest is VaultTest {
    address private caller;
    bytes32 private callingIntent;

    /// The test is its own callee.
    function note() external payable {
        (callingIntent,) = Niyam.provedAction(vault);
        caller = msg.sender;
    }

    function test_eachSessionCallsFromItsOwnPredictableAddress() public {
        address predicted = vault.executorOf(session);
        vm.assertEq(predicted.code.length, 0);
        for (uint256 i; i < 2; ++i) {
            _executes(_note(address(this), 0));
            vm.assertEq(caller, predicted);
            vm.assertEq(callingIntent, session);
        }
        _switchToDelegate(_grant(1));
        _executes(_note(address(this), 0));
        vm.assertTrue(caller != predicted);
    }

    function test_anExecutorShowsNoActionBetweenCalls() public {
        _executes(_note(address(this), 0));
        (bytes32 intentHash, bytes32 actionHash) = _executor().currentAction();
        vm.assertEq(intentHash | actionHash, 0);
    }

    function test_aCalleeGetsOnlyTheActionsFundsAndNoLastingAllowance() public {
        token.mint(vault.executorOf(session), 1000);
        _reverts(_pull(100, 101), IERC20Errors.ERC20InsufficientAllowance.selector);
        _executes(_pull(100, 60));
        vm.assertEq(token.balanceOf(VENDOR), 60);
        vm.assertEq(token.allowance(address(_executor()), address(puppet)), 0);
        vm.assertEq(token.balanceOf(address(vault)), FUNDS + 1000 - 60);
    }

    function test_aCallIsChargedAllThatItOffers() public {
        _executes(_pull(UNAPPROVED, 1));
        _ends(_pull(1, 1), Outcome.OverUnapproved);
    }

    function test_sendsEtherAsValueAndOnlyInASessionOfEther() public {
        uint256 before = address(this).balance;
        vm.deal(vault.executorOf(session), 50);
        _executes(_note(address(this), 10));
        vm.assertEq(address(this).balance, before);
        _switchToEther();
        vm.deal(vault.executorOf(session), 50);
        _executes(_note(address(this), 10));
        vm.assertEq(address(this).balance, before + 10);
        vm.assertEq(address(vault).balance, FUNDS + 50 - 10);
    }

    function test_vaultAssetAndExecutorsAreNeverTargets() public {
        _executes(_note(address(this), 0));
        address own = address(_executor());
        _switchToDelegate(_grant(1));
        // The vault's first creation is the code that its executors clone.
        address implementation = address(uint160(uint256(keccak256(abi.encodePacked(hex"d694", vault, hex"01")))));
        address[6] memory targets =
            [address(0), address(vault), address(token), own, address(_executor()), implementation];
        for (uint256 i; i < targets.length; ++i) {
            _reverts(_note(targets[i], 0), Executors.ForbiddenTarget.selector);
        }
    }

    function test_aCallToAnEmptyAccountLosesNothing() public {
        _switchToEther();
        _reverts(_note(STRANGER, 10), Address.AddressEmptyCode.selector);
        vm.assertEq(address(vault).balance, FUNDS);
    }

    function test_onlyTheVaultDrivesAnExecutor() public {
        _executes(_note(address(this), 0));
        Executor executor = _executor();
        vm.expectPartialRevert(Executor.NotVault.selector);
        executor.sweep(address(token));
        // Had it got as far as its callee, that would have refused for another reason.
        vm.expectPartialRevert(Executor.NotVault.selector);
        executor.execute(session, 0, address(0), address(this), 0, abi.encodeCall(this.note, ()));
    }

    function test_theOwnerSweepsAnExecutorThatWasNeverUsed() public {
        token.mint(vault.executorOf(session), 5);
        vm.deal(vault.executorOf(session), 6);
        vault.revoke(session);
        vault.sweep(session, address(token));
        vault.sweep(session, address(0));
        vm.assertEq(token.balanceOf(address(vault)), FUNDS + 5);
        vm.assertEq(address(vault).balance, FUNDS + 6);
    }

    function test_theOwnerCallsAsAnExecutorButNotAsAProvedAction() public {
        token.mint(vault.executorOf(session), 5);
        vault.callAsExecutor(session, address(token), abi.encodeCall(IERC20.transfer, (VENDOR, 5)));
        vm.assertEq(token.balanceOf(VENDOR), 5);
        vm.expectPartialRevert(Niyam.NotAProvedAction.selector);
        vault.callAsExecutor(session, address(this), abi.encodeCall(this.note, ()));
    }

    function _executor() private view returns (Executor) {
        return Executor(payable(vault.executorOf(session)));
    }

    function _note(address target, uint256 amount) private view returns (Order memory) {
        return Orders.call(target, amount, abi.encodeCall(this.note, ()));
    }

    /// A call that offers one amount, to a callee that takes another.
    function _pull(uint256 offered, uint256 taken) private view returns (Order memory) {
        bytes memory pull = abi.encodeCall(IERC20.transferFrom, (address(_executor()), VENDOR, taken));
        return Orders.call(address(puppet), offered, abi.encodeCall(Puppet.forward, (address(token), pull)));
    }
}
