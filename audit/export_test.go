package audit

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/protocol"
)

func keptExport(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/export-v1.json")
	require.NoError(t, err)
	return data
}

// openAll opens what it can of an export's first session. It uses no Judge, since the built-in one may change.
func openAll(export *Export) (opened []*Opened) {
	if len(export.Sessions) == 0 || export.Sessions[0].Intent == nil {
		return nil
	}
	exported := &export.Sessions[0]
	s := &session{Session: &Session{IntentHash: exported.IntentHash, Asset: exported.Intent.Asset}}
	s.intent, _ = decide.NewSession(exported.Intent, nil, nil)
	for _, entry := range exported.Log {
		if entry.Disclosed != nil {
			if record, err := s.openRecord(logged{ActionHash: entry.ActionHash, Decision: entry.Decision}, entry.Disclosed); err == nil {
				opened = append(opened, record)
			}
		}
	}
	return opened
}

func TestAKeptExportStillOpens(t *testing.T) {
	export, err := ParseExport(keptExport(t))
	require.NoError(t, err)
	require.Equal(t, protocol.Deny, export.Sessions[0].Log[1].Decision.Verdict)
	opened := openAll(export)
	require.Len(t, opened, 1)
	require.Equal(t, []string{"acme", "INV-1", "March hosting"}, []string{opened[0].Name, opened[0].Ref, opened[0].Memo})
}

func FuzzParseExport(f *testing.F) {
	f.Add(keptExport(f))
	f.Add([]byte(`{"export_version":1,"sessions":[{"intent":{},"log":[{"disclosed":{}}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		export, err := ParseExport(data)
		if err != nil {
			return
		}
		written, err := export.Marshal()
		require.NoError(t, err)
		again, err := ParseExport(written)
		require.NoError(t, err)
		require.Equal(t, openAll(export), openAll(again))
	})
}
