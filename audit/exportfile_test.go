package audit

import (
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"
)

// endless repeats a text, and counts what was taken of it.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.taken%len(e.text):])
	e.taken += n
	return n, nil
}

func TestAnExportOpensHoweverItArrives(t *testing.T) {
	kept := keptExport(t)
	want, err := ParseExport(kept)
	require.NoError(t, err)
	sorted := jsontext.Value(bytes.Clone(kept))
	require.NoError(t, sorted.Format(jsontext.ReorderRawObjects(true)))
	begun := bytes.NewReader(append([]byte("read"), kept...))
	_, err = begun.Seek(4, io.SeekStart)
	require.NoError(t, err)
	for name, export := range map[string]io.Reader{
		"as a file":         bytes.NewReader(kept),
		"through a pipe":    iotest.OneByteReader(bytes.NewReader(kept)),
		"with sorted keys":  bytes.NewReader(sorted),
		"from Windows":      strings.NewReader("\ufeff" + strings.ReplaceAll(string(kept), "\n", "\r\n")),
		"after other bytes": begun,
	} {
		records, err := ReadRecords(export)
		require.NoError(t, err, name)
		var got ExportedSession
		session := records.sessions[0]
		got.IntentHash = session.intentHash
		require.NoError(t, records.load(session.intent, &got.Intent), name)
		for _, entry := range session.log {
			whole := LogEntry{ActionHash: entry.ActionHash, Decision: entry.Decision}
			if entry.disclosed.isSet() {
				require.NoError(t, records.load(entry.disclosed, &whole), name)
			}
			got.Log = append(got.Log, whole)
		}
		require.Equal(t, want.Sessions[0], got, name)
		require.Equal(t, want.Domain, records.domain, name)
		require.NoError(t, records.Close())
	}
}

func TestABadExportIsRefusedWithItsCause(t *testing.T) {
	kept := string(keptExport(t))
	for text, cause := range map[string]string{
		"":                                 "it is empty",
		"[]":                               "must be an object",
		"\xff\xfe{\x00":                    "UTF-8",
		"{}":                               "export_version: must be 1",
		`{"export_version": 2, "new": 1}`:  "export_version: must be 1",
		`{"export_version": 1, "new": 1}`:  "new: unknown key",
		`{"sessions": [], "sessions": []}`: "duplicate",
		`{"sessions": null}`:               "sessions: must be a list",
		`{"sessions": [{}, {}]}`:           "sessions[1]: repeats session",
		`{"sessions": [{"log": [{}]}]}`:    "sessions[0].log[0]: lacks its verdict",
		kept[:len(kept)/2]:                 "cut short",
		kept + kept:                        "goes on after",
		strings.Replace(kept, `"tool"`, `"Tool"`, 1): "Tool: unknown key",
	} {
		_, err := ReadRecords(strings.NewReader(text))
		require.ErrorContains(t, err, cause)
	}
}

func TestAnEndlessExportIsRefusedAtALimit(t *testing.T) {
	const log = `{"export_version": 1, "sessions": [{"log": [`
	for _, test := range []struct{ start, rest, cause string }{
		{"", "\x00", "not valid JSON"},
		{"", " ", "64 MiB"},
		{`{"`, "key", "64 MiB"},
		{log + `{"disclosed": {"id": "`, "text", "sessions[0].log[0]: has more than 64 MiB"},
		{log, "[", "max depth"},
	} {
		rest := &endless{text: strings.Repeat(test.rest, 4096)}
		err := newExportScanner(io.MultiReader(strings.NewReader(test.start), rest)).scan(&Records{})
		require.ErrorContains(t, err, test.cause)
		require.Less(t, rest.taken, MaxExportValueBytes+1<<20)
	}
	nearlyFull := newExportScanner(io.MultiReader(strings.NewReader(log), &endless{text: `{"decision": {"verdict": "deny"}},`}))
	nearlyFull.entries = MaxExportEntries - 100
	require.ErrorContains(t, nearlyFull.scan(&Records{}), "at most 4000000 decisions")
}

func TestRecordsStayOnTheDisk(t *testing.T) {
	const count, size = 100, 200_000
	entry := `{"decision": {"verdict": "deny"}, "disclosed": {"action": {"kind": "pay"}, "conversation": {"task": "` + strings.Repeat("x", size) + `"}}},`
	export := io.MultiReader(strings.NewReader(`{"export_version": 1, "sessions": [{"log": [`),
		io.LimitReader(&endless{text: entry}, int64(count*len(entry)-1)), strings.NewReader("]}]}"))
	held := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := held()
	records, err := ReadRecords(export)
	require.NoError(t, err)
	defer records.Close()
	require.Less(t, held()-before, int64(count*size/10))
	require.Len(t, records.sessions[0].log, count)
}
