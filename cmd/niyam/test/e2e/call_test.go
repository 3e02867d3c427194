package e2e

import (
	"bytes"
	"fmt"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/protocol"
)

// contract is a counterpart on the world's chain.
type contract struct {
	*world
	abi     abi.ABI
	address common.Address
}

func (w *world) deploy(abiJSON []byte, bytecode string, args ...any) contract {
	w.T.Helper()
	parsed, err := abi.JSON(bytes.NewReader(abiJSON))
	require.NoError(w.T, err)
	c := contract{world: w, abi: parsed}
	c.address, err = deploy.Contract(w.T.Context(), w.Vault.Client, w.Owner, chain.Call{Data: append(common.FromHex(bytecode), c.pack("", args...)...)})
	require.NoError(w.T, err)
	return c
}

func (c contract) pack(method string, args ...any) []byte {
	c.T.Helper()
	packed, err := c.abi.Pack(method, args...)
	require.NoError(c.T, err)
	return packed
}

// read returns the one word that a method gives.
func (c contract) read(method string, args ...any) common.Hash {
	c.T.Helper()
	word, err := c.Vault.CallContract(c.T.Context(), ethereum.CallMsg{To: &c.address, Data: c.pack(method, args...)}, nil)
	require.NoError(c.T, err)
	return common.BytesToHash(word)
}

func (c contract) transact(method string, args ...any) {
	c.T.Helper()
	_, err := c.Vault.Transact(c.T.Context(), c.Owner, chain.Call{To: &c.address, Data: c.pack(method, args...)})
	require.NoError(c.T, err)
}

func TestACallGetsOnlyItsOwnFundsAndArguments(t *testing.T) {
	t.Parallel()
	require.NoError(t, toolchain.Build("examples/solidity/src/Shop.sol"))
	artifact, err := toolchain.ReadArtifact("Shop.sol", "Shop")
	require.NoError(t, err)
	w := start(t, intent{}, dev.Options{})
	shop := w.deploy(artifact.ABI, artifact.Bytecode.Object, w.Vault.Address, w.USDC.Address)
	const order = "order(uint256 item, uint256 price)"
	w.replace(intent{vendors: fmt.Sprintf(`"shop": %q`, shop.address), rules: []string{
		`{"id": "supplies", "tool": "call", "to": "shop", "function": "` + order + `", "args": {"item": {"at_most": "9"}}, "at_most": "100", ` + allowAlways + `}`,
		`{"id": "special", "tool": "call", "to": "shop", "function": "` + order + `", "args": {"item": {"is": "9007199254740993"}}, "then": "ask"}`,
	}})
	call := func(function, item, price, amount, ref string, flags ...string) []string {
		return append([]string{"call", "--to", "shop", "--function", function, "--arg", item, "--arg", price, "--amount", amount, "--ref", ref}, flags...)
	}

	bought := w.act(testkit.Done, call(order, "7", "30000000", "50", "PO-1")...)
	require.EqualValues(t, 7, shop.read("itemOf", bought.ActionHash).Big().Int64())
	w.holds(shop.address.Hex(), "30")
	w.vaultHolds("9970") // what the shop did not take has come back

	w.Run(call(order, "8", "30000000", "50", "PO-1")...).Exits(testkit.BadInput)
	w.act(testkit.Denied, call(order, "10", "1", "1", "PO-2")...)
	w.act(testkit.Denied, call(order, "7", "1", "101", "PO-2")...)
	w.act(testkit.Denied, call("cancel(uint256,uint256)", "7", "1", "1", "PO-2")...)
	w.refuses("arguments.args[0]", call(order, "seven", "1", "1", "PO-2")...)
	w.refuses("arguments.function", call("order(", "7", "1", "1", "PO-2")...)
	w.refuses("never targets", "call", "--to", w.USDC.Address.Hex(), "--function", "transfer(address,uint256)", "--arg", stranger, "--arg", "1", "--ref", "PO-2")

	greedy := w.act(testkit.Failed, call(order, "7", "60000000", "50", "PO-3")...)
	require.Contains(t, greedy.Message, "ERC20InsufficientAllowance("+shop.address.Hex()+", 50000000, 60000000)")
	require.Equal(t, greedy.ID, w.act(testkit.Failed, call(order, "7", "60000000", "50", "PO-3")...).ID)
	w.Run(call(order, "7", "60000000", "60", "PO-3")...).Exits(testkit.BadInput)
	w.vaultHolds("9970")
	w.act(testkit.Done, call(order, "7", "60000000", "60", "PO-3", "--retry")...)

	// Neither number fits a float64.
	special := w.post(toolCall("call", `{"to": "shop", "function": "order(uint256,uint256)", "args": [9007199254740993, 0], "ref": "PO-4"}`)).action()
	require.Equal(t, big.NewInt(9007199254740993), shop.read("itemOf", w.act(testkit.Done, "approve", special.ID).ActionHash).Big())
	w.act(testkit.Denied, call(order, "9007199254740992", "0", "0", "PO-5")...)
	w.holds(shop.address.Hex(), "90")

	session := w.status().Sessions[1]
	require.NoError(t, w.Give(t.Context(), w.USDC, common.Address(session.Executor), protocol.NewAmount(5e6)))
	w.Run("vault", "sweep", session.IntentHash.Hex()).Exits(testkit.Done)
	w.vaultHolds("9915")
}

func TestATriggerSettlesAndMovesNothing(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{
		`{"id": "staging", "tool": "trigger", "name": "deploy", "args": {"env": {"is": "staging"}}, ` + allowAlways + `}`,
		`{"id": "release", "tool": "trigger", "name": "deploy", "then": "ask"}`,
	}}, dev.Options{})
	trigger := func(name, payload, ref string) []string {
		return []string{"trigger", "--name", name, "--payload", payload, "--ref", ref}
	}
	const payload = `{"env":"staging","build":1000000000000000001,"note":"a<b"}`
	fired := w.act(testkit.Done, trigger("deploy", payload, "B-1")...)
	require.Equal(t, protocol.KindTrigger, w.settlement(fired).Kind)
	require.Contains(t, w.act(testkit.Done, "actions", "--owner", fired.ID).Details.Arguments, payload)
	require.Equal(t, fired.ID, w.act(testkit.Done, trigger("deploy", payload, "B-1")...).ID)

	asked := w.act(testkit.Waiting, trigger("deploy", `{"env": "production"}`, "B-2")...)
	require.Contains(t, w.Run("approve", asked.ID).Exits(testkit.Done).Stderr, "production", "the approver sees the payload before signing")
	w.await(asked.ID, api.Settled)
	w.act(testkit.Denied, trigger("wipe", `{}`, "B-3")...)
	w.refuses("--payload.env", trigger("deploy", `{"env": "staging", "env": "production"}`, "B-4")...)
	w.refuses("arguments.payload", trigger("deploy", `{"env": "staging", "ENV": "production"}`, "B-4")...)
	require.EqualValues(t, 2, w.status().Actions)
	w.vaultHolds("10000")
}
