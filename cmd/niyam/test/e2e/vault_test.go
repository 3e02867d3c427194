package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestTheOwnerNeedsOnlyAKeyAndANode(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	guardian, err := deploy.FundedAccount(t.Context(), w.Vault.Client)
	require.NoError(t, err)
	asOwner, asGuardian, outside := keystoreOf(t, w.Owner), keystoreOf(t, guardian), &world{Shell: newShell(t)}
	vault := func(command string, signer []string, args ...string) []string {
		return slices.Concat([]string{"vault", command, "--rpc", w.RPC, "--vault", w.Vault.Address.Hex()}, signer, args)
	}
	outside.refuses("--keystore is missing", vault("pause", nil)...)
	outside.refuses("password is wrong", vault("pause", asOwner[:3], writeFile(t, "password", "guess"))...)
	require.Contains(t, outside.Run(vault("pause", asGuardian)...).Exits(testkit.Failed).Stderr, "NotOwnerOrGuardian")

	outside.Run(vault("guardian", asOwner, guardian.Address().Hex())...).Exits(testkit.Done)
	outside.Run(vault("pause", asGuardian)...).Exits(testkit.Done)
	require.Contains(t, outside.Run(vault("status", nil)...).Exits(testkit.Done).Stdout, "PAUSED")
	w.awaitOpen(false)
	require.Contains(t, w.pay(testkit.Failed, "acme", "5", "INV-1").Message, "paused")
	outside.Run(vault("resume", asGuardian)...).Exits(testkit.Failed)
	outside.Run(vault("withdraw", asGuardian, "--amount", "1")...).Exits(testkit.Failed)

	outside.refuses("holds only", vault("withdraw", asOwner, "--amount", "10001")...)
	outside.refuses("more than zero", vault("withdraw", asOwner, "--amount", "0")...)
	outside.refuses("--to", vault("withdraw", asOwner, "--amount", "1", "--to", w.USDC.Address.Hex())...)
	outside.refuses("--asset", vault("withdraw", asOwner, "--amount", "1", "--asset", "DAI")...)
	require.NotEmpty(t, data[map[string]any](outside, testkit.Done, vault("withdraw", asOwner, "--amount", "100.25")...)["tx"])
	w.holds(w.Owner.Address().Hex(), "100.25")

	outside.Run(vault("resume", asOwner)...).Exits(testkit.Done)
	w.awaitOpen(true)
	w.pay(testkit.Done, "acme", "5", "INV-1")
	outside.Run(vault("guardian", asOwner, "none")...).Exits(testkit.Done)
	outside.Run(vault("pause", asGuardian)...).Exits(testkit.Failed)

	asked := w.pay(testkit.Waiting, "acme", "600", "INV-2")
	outside.Run(vault("revoke", asOwner, asked.ActionHash.Hex())...).Exits(testkit.Failed)
	outside.refuses("no session", vault("revoke", nil, "--safe-tx", "tx.json", asked.ActionHash.Hex())...)
	outside.Run(vault("revoke", asOwner, w.Sealed.IntentHash.Hex())...).Exits(testkit.Done)
	w.awaitOpen(false)
	require.Contains(t, w.pay(testkit.Failed, "acme", "5", "INV-3").Message, "revoked")
	w.await(asked.ID, api.Cancelled)
	outside.Run(vault("withdraw", asOwner, "--amount", "all", "--to", bolt)...).Exits(testkit.Done)
	w.holds(acme, "5")
	w.holds(bolt, "9894.75")
}

func TestAVendorThatMovesIsNotPaidTwice(t *testing.T) {
	t.Parallel()
	const limits, moved = `"total": "1000"`, "0x4444444444444444444444444444444444444444"
	w := start(t, intent{limits: limits}, dev.Options{})
	first := w.pay(testkit.Done, "acme", "400", "INV-1")
	w.replace(intent{limits: limits, vendors: fmt.Sprintf(`"acme": %q`, moved)})

	require.Equal(t, first.ID, w.pay(testkit.Done, "acme", "400", "INV-1").ID)
	require.Equal(t, first.ID, w.pay(testkit.Done, moved, "400", "INV-1").ID)
	w.pay(testkit.Done, "acme", "400", "INV-2")
	require.Equal(t, "limits.total", w.pay(testkit.Denied, "acme", "400", "INV-3").Rule)
	w.holds(acme, "400")
	w.holds(moved, "400")

	sessions := w.status().Sessions
	require.Equal(t, "revoked", sessions[0].Status)
	require.Equal(t, w.Sealed.IntentHash, sessions[1].Replaces)
	require.EqualValues(t, "800", sessions[1].Spent.Total)
}

func TestOpenTrustsNothingInTheSealedFile(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	file, _ := w.seal(intent{limits: `"total": "50"`})
	sealed, err := os.ReadFile(file)
	require.NoError(t, err)
	w.Run("vault", "open", writeFile(t, "x.sealed.json", strings.Replace(string(sealed), acme, stranger, 1))).Exits(testkit.Mismatch)
	w.refuses("--replaces", "vault", "open", "--replaces", w.Sealed.Terms.Model.Hex(), file)
	w.refuses("--replaces", "vault", "open", "--replaces", "0x"+strings.Repeat("0", 64), file)
	require.Len(t, w.status().Sessions, 1)

	require.Contains(t, w.Run("vault", "open", file).Exits(testkit.Done).Stderr, w.Sealed.IntentHash.Hex(), "it warns of the session that stays open")
	require.Contains(t, w.Run("vault", "open", file).Exits(testkit.Failed).Stderr, "AlreadyOpened")
	w.awaitSession(func(s api.Session) bool { return s.Limits.Total == "50" })
}
