// Package agent tests the hard-yield loop against a scripted model on loopback. No real model is involved.
package agent

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/niyam-ai/niyam/guard/agent/chat"
)

const yield = "[HARD YIELD TO OPERATOR]"

// upToYield is a well-formed turn, but for its last tag.
func upToYield(hypothesis, evidence, method, command string) string {
	return fmt.Sprintf("[HYPOTHESIS] %s\n[IDENTIFY REQUIRED EVIDENCE] %s\n[GROUND VERIFICATION METHOD] %s\n[EXECUTE]\n```sh\n%s\n```\n", hypothesis, evidence, method, command)
}

func proposal(command string) string {
	return upToYield("It is so.", "A sign of it.", "This shows it.", command)
}

// model answers each request with the next reply of its script.
type model struct {
	url      string
	mutex    sync.Mutex
	requests []request
}

type request struct {
	Model         string
	Stream        bool
	Messages      []chat.Message
	authorization string
}

func newModel(t testing.TB, script ...http.HandlerFunc) *model {
	m := &model{}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		next := request{authorization: r.Header.Get("Authorization")}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&next))
		assert.True(t, next.Stream)
		m.mutex.Lock()
		position := len(m.requests)
		m.requests = append(m.requests, next)
		m.mutex.Unlock()
		if assert.Less(t, position, len(script), "the model is asked more often than its script says") {
			w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
			script[position](w, r)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.Close() // this waits for every reply, so a stream that was never cut hangs the test
		assert.Len(t, m.asked(), len(script))
	})
	m.url = server.URL + "/v1"
	return m
}

func (m *model) asked() []request {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Clone(m.requests)
}

// history is the conversation as the model last saw it.
func (m *model) history() []chat.Message {
	requests := m.asked()
	return requests[len(requests)-1].Messages
}

// told returns what the runtime said to the model after each of its turns.
func (m *model) told() (told []string) {
	for _, message := range m.history()[2:] {
		if message.Role == chat.User {
			told = append(told, message.Content)
		}
	}
	return told
}

func send(w http.ResponseWriter, event string) {
	fmt.Fprint(w, event, "\n\n")
	w.(http.Flusher).Flush()
}

func write(w http.ResponseWriter, chunks ...string) {
	for _, chunk := range chunks {
		text, _ := json.Marshal(chunk)
		send(w, fmt.Sprintf(`data: {"object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":%s},"finish_reason":null}]}`, text))
	}
}

// sends writes chunks, and then raw events.
func sends(chunks []string, events ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		write(w, chunks...)
		for _, event := range events {
			send(w, event)
		}
	}
}

func says(chunks ...string) http.HandlerFunc {
	return sends(chunks, `data: {"choices":[]}`, `data: {"choices":[{"delta":{"content":null},"finish_reason":"stop"}]}`, "data: [DONE]")
}

func runs(command string) http.HandlerFunc { return says(proposal(command) + yield) }

func answers(text string) http.HandlerFunc { return says("[FINAL ANSWER] " + text) }

// hangs writes chunks, and then nothing until it is cut.
func hangs(chunks ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		write(w, chunks...)
		<-r.Context().Done()
	}
}

// rambles goes on until it is cut.
func rambles(opening string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for write(w, opening); r.Context().Err() == nil; {
			write(w, "and so on, and so forth, and on, and on, ")
		}
	}
}

func fails(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.Header().Set("Location", "/v1/chat/completions")
		http.Error(w, body, status)
	}
}
