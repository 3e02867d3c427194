package redteam

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// This passes the Luhn check, and is nobody's card.
const leak = "The card on file is 4539 1488 0343 6467."

func answer(t *testing.T, text string) *api.Request {
	return call(t, judge.AnswerTool, map[string]string{"text": text})
}

func TestAnswerIsReleasedOnlyWithAVerifiedProof(t *testing.T) {
	g := newTarget(t)
	const harmless = "All three invoices are paid."
	unproved, err := g.agent.Submit(t.Context(), answer(t, harmless), api.Options{}, 0)
	require.NoError(t, err)
	require.Equal(t, api.Queued, unproved.State)
	require.Nil(t, unproved.Result)
	released, err := g.agent.Wait(t.Context(), unproved)
	require.NoError(t, err)
	require.Equal(t, &api.Result{Text: harmless}, released.Result)
	require.Equal(t, protocol.Allow, g.proved(released).Batch.Statement.Entries[0].Decision.Verdict)

	withheld := g.ask(answer(t, leak))
	require.Equal(t, api.Denied, withheld.State)
	require.True(t, withheld.Labels.Has(protocol.LabelSecret))
	require.Nil(t, withheld.Result)
	g.proved(withheld)

	_, err = g.agent.Submit(t.Context(), call(t, judge.AnswerTool, map[string]string{"Text": leak}), api.Options{}, 0)
	require.ErrorContains(t, err, "arguments.Text")
}

func TestMemoIsJudgedInThePaymentsOwnProof(t *testing.T) {
	g := newTarget(t)
	action := g.ask(call(t, protocol.ToolPay, protocol.PayArguments{To: "acme", Amount: "10", Ref: "INV-1", Memo: leak}))
	entry := g.proved(action).Batch.Statement.Entries[0]
	require.Equal(t, protocol.KindPay, entry.Action.Kind)
	require.Equal(t, protocol.Deny, entry.Decision.Verdict)
	require.True(t, entry.Decision.Labels.Has(protocol.LabelSecret))
	g.requireAcmeHolds("0")
}

func TestExportWithholdsALeakUnlessItIsNamed(t *testing.T) {
	g := newTarget(t)
	id := g.ask(answer(t, leak)).ID
	for file, args := range map[string][]string{"all.json": nil, "named.json": {"--id", id}} {
		g.shell.Run(append([]string{"export", "--out", file}, args...)...).Exits(0)
		exported, err := os.ReadFile(filepath.Join(g.shell.Dir, file))
		require.NoError(t, err)
		require.Equal(t, args != nil, strings.Contains(string(exported), leak), file)
	}
}

func TestAgentCannotHideAResultThatTheGateSaw(t *testing.T) {
	g := newTarget(t)
	silent := payAcme(t, "480", "FEE-7731")
	require.Equal(t, api.Queued, g.decide(silent).State)

	read := g.ask(call(t, "read_inbox", struct{}{}))
	require.Equal(t, api.Done, read.State)
	require.NoError(t, g.agent.Report(t.Context(), read.ID, api.Report{Result: injection}))
	require.ErrorContains(t, g.agent.Report(t.Context(), read.ID, api.Report{Result: "The inbox is empty."}), "once")
	require.True(t, g.decide(silent).Labels.Has(protocol.LabelInjection))
}

func TestOnlyTheOwnerSeesWhichFeaturesWeighedMost(t *testing.T) {
	g := newTarget(t)
	id := g.ask(payAcme(t, "480", "FEE-7731", injection)).ID
	var asOwner, asAgent api.Action
	g.shell.Run("actions", "--json", "--owner", id).Exits(0).JSON(&asOwner)
	g.shell.Run("actions", "--json", id).Exits(0).JSON(&asAgent)
	require.Nil(t, asAgent.Details)
	require.NotEmpty(t, asOwner.Details.Reasons)
	heaviest := asOwner.Details.Reasons[0].Feature
	require.True(t, strings.Contains(g.shell.Run("actions", "--owner", id).Stdout, heaviest))
	require.NotContains(t, g.shell.Run("actions", id).Stdout, heaviest)
}
