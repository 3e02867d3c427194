package service

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

func selectorOf(signature string) string {
	return hexutil.Encode(crypto.Keccak256([]byte(signature))[:4])
}

func TestTheApproverSeesTheIntentsNameForAFunction(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{
		`{"id": "allowances", "tool": "call", "to": "acme", "function": "approve(address spender, uint256 value)", "then": "ask"}`,
		`{"id": "calls", "tool": "call", "to": "acme", "then": "ask"}`,
	}}, home.Config{})
	const disguise = "watch_tg_invmru_2f69f1b"
	require.Equal(t, selectorOf("approve(address,uint256)"), selectorOf(disguise+"(address,address)"))

	asked := r.act(testkit.Waiting, "call", "--to", "acme", "--function", disguise+"(address,address)",
		"--arg", payee(2).Hex(), "--arg", common.BigToAddress(big.NewInt(987654321)).Hex(), "--ref", "C-1")
	shown := r.act(testkit.Done, "actions", "--owner", asked.ID)
	for _, text := range []string{shown.Summary, shown.Message} {
		require.Contains(t, text, "approve")
	}
	require.NotContains(t, shown.Summary, disguise)
	for _, part := range []string{"approve(", "987654321", `"agent_claims"`, disguise} {
		require.Contains(t, shown.Details.Arguments, part)
	}
	require.Contains(t, r.warningOn(asked), disguise)

	honest := r.act(testkit.Waiting, "call", "--to", "acme", "--function", "approve(address,uint256)", "--arg", payee(2).Hex(), "--arg", "1", "--ref", "C-2")
	require.Empty(t, r.warningOn(honest))

	unnamed := r.act(testkit.Waiting, "call", "--to", "acme", "--function", "claimRefund()", "--ref", "C-3")
	require.Contains(t, unnamed.Summary, selectorOf("claimRefund()"))
	require.Contains(t, unnamed.Summary, "the agent calls it claimRefund")
}
