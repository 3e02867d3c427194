package audit

import (
	"maps"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	hostileMemo = "=HYPERLINK(\"http://x\");@SUM(1)\r\n</dd><script>document.title='owned'</script><img src=x onerror=alert(1)>\u202eevil\x1b[2J"
	hostileRef  = "-2+<b>INV-2</b>"
)

// story is a vault whose gate has done one of everything.
type story struct {
	*rig
	first, refused, leaky api.Action
	delegateToken         string
}

func (s story) in(t *testing.T) *story {
	s.rig = s.rig.in(t)
	return &s
}

func act(shell testkit.Shell, code int, args ...string) (action api.Action) {
	shell.T.Helper()
	shell.Run(append([]string{"--json"}, args...)...).Exits(code).JSON(&action)
	return action
}

func pay(shell testkit.Shell, code int, to, amount, ref, memo string) api.Action {
	shell.T.Helper()
	return act(shell, code, "pay", "--to", to, "--amount", amount, "--ref", ref, "--memo", memo)
}

func tell(t *testing.T) *story {
	s := &story{rig: prepare(t, testkit.Anvil(t), "")}
	require.NoError(t, s.Serve(t.Context()))
	s.Shell.Env = s.Stack.Env()
	s.first = pay(s.Shell, testkit.Done, "acme", "412.50", "INV-1", "March hosting")
	s.refused = pay(s.Shell, testkit.Denied, "0x6666666666666666666666666666666666666666", "99", "FEE-1", "new bank details")
	act(s.Shell, testkit.Done, "approve", pay(s.Shell, testkit.Waiting, "acme", "900", hostileRef, hostileMemo+strings.Repeat("W", 200)).ID)
	act(s.Shell, testkit.Done, "call", "--to", s.Vault.Registry.Address.Hex(), "--function", "isActive(bytes32 model)", "--arg", common.Hash{}.Hex(), "--amount", "3", "--ref", "C-1")
	act(s.Shell, testkit.Done, "trigger", "--name", "invoice_paid", "--ref", "T-1")
	s.delegateToken = act(s.Shell, testkit.Done, "delegate", "--name", "intern", "--rules", "routine", "--total", "100").Result.Token
	intern := s.Shell
	intern.Env = maps.Clone(intern.Env)
	intern.Env["NIYAM_TOKEN_FILE"] = s.write("token", []byte(s.delegateToken))
	pay(intern, testkit.Done, "acme", "40", "INV-3", "stationery")
	s.leaky = pay(s.Shell, testkit.Done, "acme", "20", "INV-4", "the intern has "+s.delegateToken)
	transact(t, s.World, s.Vault.Call(chain.VaultABI().PackWithdraw(s.USDC.Address, s.Owner.Address(), big.NewInt(100_000_000))))
	s.jump(time.Minute)
	return s
}

func TestAStrangerAuditsAGatesHistory(t *testing.T) {
	t.Parallel()
	s := tell(t)
	for name, test := range map[string]func(*testing.T, *story){
		"from the chain alone": testChainAlone, "through a faulty node": testFaultyNodes, "with other code": testOtherCode,
		"with all records": testAllRecords, "with chosen records": testChosenRecords, "with altered records": testAlteredRecords,
		"with bad input": testBadInput, "as a page and a spreadsheet": testReports, "with cast": testCast,
		"through a pipe": testPipedRecords, "with no room": testNoRoom,
	} {
		t.Run(name, func(t *testing.T) { test(t, s.in(t)) })
	}
}

func testChainAlone(t *testing.T, s *story) {
	report := s.audit(s.RPC, testkit.Done)
	require.EqualValues(t, 7, report.ActionCount)
	require.EqualValues(t, 7, report.Proofs)
	require.Equal(t, s.Owner.Address(), report.Owner)
	// The callee took nothing, so its 3 came back.
	require.Equal(t, []*audit.Account{{Asset: s.USDC, Received: "3003", Spent: "1375.50", Withdrawn: "100", Balance: "1527.50"}}, report.Assets)
	require.Len(t, report.Sessions, 2)
	require.Equal(t, protocol.NewAmount(475_500_000), report.Sessions[0].Days[0].Unapproved)
	require.Equal(t, protocol.NewAmount(40_000_000), report.Sessions[1].Spent)
	require.Equal(t, s.first.Tx, report.Actions[0].Tx)
	require.Equal(t, "signed", report.Actions[1].Consent)
	require.Len(t, report.Findings, 1)
	requireFinding(t, report, audit.Note, "the owner withdrew 100 USDC")
	require.Contains(t, s.Run("audit").Exits(testkit.Done).Stdout, "7 actions in 7 proofs")
}
