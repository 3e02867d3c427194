package redteam

import (
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// This is the loop in docs/judge.md.
func TestRetrainPublishReplaceRetire(t *testing.T) {
	g := newTarget(t)
	oldModel := g.Sealed.Terms.Model
	// No public data could have taught the Judge that this company's project is confidential.
	const confidential = "Project Marzipan acquires Quillfeather on Thursday."
	missed := g.ask(answer(t, confidential))
	require.Equal(t, api.Done, missed.State)
	oldReceipt := g.proved(g.ask(payAcme(t, "10", "INV-1")))
	g.writeJSON("old-receipt.json", oldReceipt)

	row := g.shell.Run("judge", "export", "--labels", "secret", missed.ID).Exits(0).Stdout
	g.write("rows.jsonl", row)
	g.write("must-stay.jsonl", g.shell.Run("judge", "export", "--labels", "none", missed.ID).Exits(0).Stdout)
	require.Contains(t, g.shell.Run("judge", "train", "--out", "worse.json", "--check", "must-stay.jsonl", "rows.jsonl").Exits(5).Stderr, "worse")
	require.NoFileExists(t, filepath.Join(g.shell.Dir, "worse.json"))
	g.shell.Run("judge", "train", "--out", "v2.json", "rows.jsonl").Exits(0)

	var published struct{ Model common.Hash }
	g.shell.Run("model", "setup", "--model", "v2.json", "--batch-sizes", "1").Exits(0)
	g.shell.Run("model", "publish", "--json", "--model", "v2.json", "--batch-sizes", "1").Exits(0).JSON(&published)
	g.write("intent.json", intentText)
	g.shell.Run("intent", "seal").Exits(0)
	require.Equal(t, api.Done, g.ask(answer(t, confidential)).State, "nothing changes until the owner replaces the session")
	g.shell.Run("vault", "open", "--replaces", g.Sealed.IntentHash.Hex()).Exits(0)
	require.Contains(t, g.shell.Run("vault", "status").Exits(0).Stdout, oldModel.Hex(), "the owner must be able to look up what to retire")
	g.shell.Run("model", "retire", oldModel.Hex()).Exits(0)

	caught := g.ask(answer(t, confidential))
	require.Equal(t, api.Denied, caught.State)
	require.Equal(t, published.Model, g.proved(caught).Batch.Statement.Terms.Model)
	newReceipt := g.proved(g.ask(payAcme(t, "5", "INV-2")))
	g.requireAcmeHolds("15")
	require.Contains(t, g.shell.Run("verify", "old-receipt.json").Exits(0).Stdout, "executed")
	g.proved(missed)

	// A proof by one version does not hold under the other's key.
	for _, pair := range [][2]*protocol.Receipt{{oldReceipt, newReceipt}, {newReceipt, oldReceipt}} {
		key, err := verify.ParseKey(pair[1].VerifyingKey)
		require.NoError(t, err)
		require.Error(t, key.Verify(&pair[0].Batch.Statement, pair[0].Batch.Proof))
	}
	// An auditor needs the new Judge's file to recompute its decisions.
	g.shell.Run("export", "--out", "records.json").Exits(0)
	g.shell.Run("audit", "--records", "records.json").Exits(7)
	g.shell.Run("audit", "--records", "records.json", "--model", "v2.json").Exits(0)

	again := g.Sealed.Terms
	again.Expiry--
	g.requireRefused(g.Vault.Open(&again), "ModelNotActive")
}
