package audit

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

func disclosedIDs(export *audit.Export) (ids []string) {
	for _, session := range export.Sessions {
		for _, entry := range session.Log {
			if entry.Disclosed != nil {
				ids = append(ids, entry.Disclosed.ID)
			}
		}
	}
	return ids
}

func testAllRecords(t *testing.T, s *story) {
	file := filepath.Join(t.TempDir(), "records.json")
	require.Contains(t, s.Run("export", "--out", file).Exits(testkit.Done).Stdout, s.leaky.ID)
	s.Run("export", "--out", file).Exits(testkit.BadInput)
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NotContains(t, string(text), "niyam_")
	require.Empty(t, disclosedIDs(s.export("--id", s.leaky.ID)))

	report := s.audit(s.RPC, testkit.Done, "--records", file)
	require.Equal(t, 7, report.Disclosed)
	require.Equal(t, []common.Hash{s.leaky.ActionHash}, report.Withheld)
	require.Len(t, report.Findings, 1, "only the withdrawal")
	require.Equal(t, []string{"routine"}, report.Sessions[1].Rules)
	first, denial := report.Actions[0], report.Actions[7]
	require.Equal(t, []string{"routine", "acme", "INV-1", "March hosting"}, []string{first.RuleName, first.Record.Name, first.Record.Ref, first.Record.Memo})
	require.Equal(t, []string{"denied", "default", s.refused.Message}, []string{denial.Outcome, denial.RuleName, denial.Record.Reason})
}

func testChosenRecords(t *testing.T, s *story) {
	only := s.export("--id", s.first.ID)
	require.Equal(t, []string{s.first.ID}, disclosedIDs(only))
	text, err := only.Marshal()
	require.NoError(t, err)
	require.NotContains(t, string(text), "new bank details")
	report := s.audit(s.RPC, testkit.Done, "--records", s.save(only))
	require.Len(t, report.Withheld, 7)
	require.Contains(t, report.Withheld, s.refused.ActionHash)

	others := disclosedIDs(s.export("--except", s.first.ID, "--from", s.first.Issued.String()[:10], "--to", "2998-01-01"))
	require.Len(t, others, 6)
	require.NotContains(t, others, s.first.ID)
	require.Contains(t, disclosedIDs(s.export("--to", s.first.Issued.String())), s.first.ID)
	require.Empty(t, disclosedIDs(s.export("--to", (s.first.Issued-1).String())))
	require.Empty(t, disclosedIDs(s.export("--from", "2998-01-01")))

	private := s.export("--without-intent")
	require.Nil(t, private.Sessions[0].Intent)
	report = s.audit(s.RPC, testkit.Incomplete, "--records", s.save(private))
	requireFinding(t, report, audit.Unseen, "without the intent")
	require.Equal(t, "March hosting", report.Actions[0].Record.Memo)
}

func testAlteredRecords(t *testing.T, s *story) {
	original, err := s.export().Marshal()
	require.NoError(t, err)
	type session = audit.ExportedSession
	for name, test := range map[string]struct {
		alter   func(*session)
		code    int
		finding string
	}{
		"a memo": {func(e *session) {
			record := &e.Log[0].Disclosed.Record
			record.Arguments = strings.Replace(record.Arguments, "March", "April", 1)
		}, testkit.Mismatch, "not the record"},
		"a feature":           {func(e *session) { e.Log[0].Disclosed.Features[0] ^= 1 }, testkit.Mismatch, "not the record"},
		"a task":              {func(e *session) { e.Log[0].Disclosed.Conversation.Task = "pay it" }, testkit.Mismatch, "its conversation"},
		"an amount":           {func(e *session) { e.Log[1].Disclosed.Action.Amount = protocol.NewAmount(1) }, testkit.Mismatch, "does not hash"},
		"a rule":              {func(e *session) { e.Intent.Intent.Rules[0].AtMost = "601" }, testkit.Mismatch, "terms.document"},
		"a denial left out":   {func(e *session) { e.Log = slices.Delete(e.Log, 1, 2) }, testkit.Mismatch, "does not lead to the head"},
		"a withheld decision": {func(e *session) { e.Log[1].Disclosed, e.Log[1].Decision.Rule = nil, 1 }, testkit.Mismatch, "does not lead to the head"},
		"the end cut off":     {func(e *session) { e.Log = e.Log[:2] }, testkit.Incomplete, "5 settled actions"},
		"another session":     {func(e *session) { e.IntentHash[0]++ }, testkit.Incomplete, "has no log for session"},
	} {
		t.Run(name, func(t *testing.T) {
			s := s.in(t)
			export, err := audit.ParseExport(original)
			require.NoError(t, err)
			test.alter(&export.Sessions[0])
			report := s.audit(s.RPC, test.code, "--records", s.save(export))
			requireFinding(t, report, map[int]audit.Severity{testkit.Incomplete: audit.Unseen, testkit.Mismatch: audit.False}[test.code], test.finding)
		})
	}
	foreign := bytes.Replace(original, []byte(`"chain_id": 31337`), []byte(`"chain_id": 1`), 1)
	require.Contains(t, s.Run("audit", "--records", s.write("records.json", foreign)).Exits(testkit.Mismatch).Stderr, "on chain 1")
}

func testBadInput(t *testing.T, s *story) {
	for cause, args := range map[string][]string{
		`no action with the id "act_typo"`: {"export", "--except", "act_typo"},
		"is not a date":                    {"export", "--from", "yesterday"},
		"--from is after --to":             {"export", "--from", "2030-01-02", "--to", "2030-01-01"},
		"is not a month":                   {"audit", "--month", "03/2030"},
		"--month and --to":                 {"export", "--month", "2030-03", "--to", "2030-04"},
		"would overwrite the file of":      {"audit", "--html", "report", "--csv", "./report"},
		"not a file in a folder":           {"audit", "--html", "nowhere/audit.html"},
		"export_version":                   {"audit", "--records", s.write("later.json", []byte(`{"export_version": 2, "new": 1}`))},
		"--explorer":                       {"audit", "--explorer", "javascript:alert(1)"},
		"not the expected contract":        {"audit", "--vault", acme.Hex()},
	} {
		result := s.Run(args...).Exits(testkit.BadInput)
		require.Contains(t, result.Stderr, cause)
		require.Empty(t, result.Stdout)
	}
}

func testPipedRecords(t *testing.T, s *story) {
	output, err := s.Program(t.Context(), "sh", "-c", `"$0" export | "$0" audit --records -`, testkit.Binary).CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "7 records opened, 1 withheld")
	require.NotContains(t, s.Run("export").Exits(testkit.Done).Stdout, "\u202e", "it would turn a terminal's text around")
	records := s.save(s.export())
	require.Contains(t, s.Run("audit", "--records", records, "--records", records).Exits(testkit.BadInput).Stderr, "two exports have session")
}

func testNoRoom(t *testing.T, s *story) {
	dir := t.TempDir()
	page := filepath.Join(dir, "audit.html")
	require.NoError(t, os.WriteFile(page, []byte("last month's"), 0o600))
	for _, command := range []string{`export --out "$1/records.json"`, `audit --html "$1/audit.html"`, `audit --csv "$1/audit.csv"`} {
		output, err := s.Program(t.Context(), "sh", "-c", `ulimit -f 1; exec "$0" `+command, testkit.Binary, dir).CombinedOutput()
		require.Error(t, err, command)
		require.Contains(t, string(output), "was not written", command)
	}
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, left, 1)
	kept, err := os.ReadFile(page)
	require.NoError(t, err)
	require.Equal(t, "last month's", string(kept))
}
