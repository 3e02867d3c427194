package agent

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/guard/agent/chat"
	"github.com/niyam-ai/niyam/guard/agent/transcript"
)

const apiKey = "made-up-key-for-the-scripted-model"

func readTurn(t *testing.T, url string, stall time.Duration) (*transcript.Turn, error) {
	client, err := chat.New(url, "scripted", apiKey, stall)
	require.NoError(t, err)
	stream := client.Stream(t.Context(), []chat.Message{{Role: chat.User, Content: "Go."}})
	defer stream.Close()
	return transcript.Read(stream, 4096)
}

func TestStreamIsCutAtTheYieldWhereverItIsSplit(t *testing.T) {
	text := proposal("df -h") + yield
	script := []http.HandlerFunc{hangs(strings.Split(text, "")...), rambles(text), rambles(proposal("df -h"))}
	for at := range len(text) {
		script = append(script, hangs(text[:at], text[at:]))
	}
	m := newModel(t, script...)
	for range script {
		turn, err := readTurn(t, m.url, time.Minute)
		require.NoError(t, err)
		require.Equal(t, text, turn.String())
	}
}

func TestBusyEndpointIsAskedAgain(t *testing.T) {
	turn, err := readTurn(t, newModel(t, fails(429, ""), fails(503, ""), answers("Done.")).url, time.Minute)
	require.NoError(t, err)
	require.Equal(t, "Done.", turn.Answer)
}

func TestFaultyEndpointGivesNoTurn(t *testing.T) {
	half := []string{"[FINAL ANSWER] It is safe to delete"}
	notAStream := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, "{}")
	}
	for cause, script := range map[string][]http.HandlerFunc{
		`401 Unauthorized: "Bad: (the key)\x1b"`: {fails(401, `{"error":{"message":"Bad: `+apiKey+`\u001b"}}`)},
		`404 Not Found: "no such model"`:         {fails(404, `{"error":"no such model"}`)},
		"500 Internal Server Error":              slices.Repeat([]http.HandlerFunc{fails(500, "<html>")}, 3),
		"307 Temporary Redirect":                 {fails(307, "")},
		"not answer with a stream":               {notAStream},
		"ended in the middle":                    {sends(half)},
		"not a chat completion chunk":            {sends(half, "data: {")},
		`failed: "out of memory"`:                {sends(half, `data: {"error":{"message":"out of memory"}}`)},
		"stream broke":                           {sends(half, "data: "+strings.Repeat("x", 2<<20))},
		"stopped it before its end":              {sends(half, `data: {"choices":[{"finish_reason":"length"}]}`)},
		"longer than 4096 bytes":                 {rambles(half[0])},
	} {
		_, err := readTurn(t, newModel(t, script...).url, time.Minute)
		require.ErrorContains(t, err, cause)
	}
}

func TestStalledStreamIsGivenUp(t *testing.T) {
	keepsAlive := func(w http.ResponseWriter, r *http.Request) {
		for ; r.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			send(w, ": keep-alive")
			write(w, "")
		}
	}
	for name, reply := range map[string]http.HandlerFunc{"before its headers": hangs(), "within a turn": hangs("[HYPOTHESIS] It"), "with keep-alives": keepsAlive} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Unlike a scripted model, this does not mind if a slow machine gives up before it has asked.
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				_, _ = io.Copy(io.Discard, r.Body)
				w.Header().Set("Content-Type", "text/event-stream")
				reply(w, r)
			}))
			defer server.Close()
			_, err := readTurn(t, server.URL, 200*time.Millisecond)
			require.EqualError(t, err, "the model wrote nothing for 200ms")
		})
	}
}
