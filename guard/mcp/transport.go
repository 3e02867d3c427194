package mcp

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// MaxMessageBytes is the size of the largest message from a client.
const MaxMessageBytes = 1 << 20

// refusal returns the answer to a message that could be read in two ways or is a batch, and nil for any other.
// The SDK would take the last of two equal keys, and end the session over bad JSON.
func refusal(message []byte) any {
	err := strictjson.CheckObject(message)
	if err == nil {
		return nil
	}
	if bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")) {
		err = errors.New("a batch is refused; send one message at a time")
	}
	var request struct{ ID json.RawMessage }
	_ = json.Unmarshal(message, &request) // where no id can be read, the answer's is null
	return map[string]any{"jsonrpc": "2.0", "id": request.ID, "error": jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: err.Error()}}
}

// ServeStdio serves one client until its input or the context ends. Output is a file, so that writes do not interleave.
func (s *Server) ServeStdio(ctx context.Context, input io.Reader, output *os.File) error {
	checked, passOn := io.Pipe()
	go func() { passOn.CloseWithError(screenLines(input, passOn, output)) }()
	if err := s.sdk.Run(ctx, &sdk.IOTransport{Reader: checked, Writer: output}); ctx.Err() == nil {
		return err
	}
	return nil
}

func screenLines(input io.Reader, passOn, answers io.Writer) error {
	lines := bufio.NewScanner(input)
	lines.Buffer(nil, MaxMessageBytes)
	for lines.Scan() {
		message := bytes.TrimSpace(lines.Bytes())
		if len(message) == 0 {
			continue
		}
		var err error
		if answer := refusal(message); answer != nil {
			err = json.NewEncoder(answers).Encode(answer)
		} else {
			_, err = io.WriteString(passOn, string(message)+"\n")
		}
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

// Handler serves Streamable HTTP at /mcp, with no sessions, to clients that hold the bearer token.
// hosts are the names, besides localhost and IP addresses, that it answers to.
func (s *Server) Handler(bearer string, hosts []string) http.Handler {
	streamable := sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk }, &sdk.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, DisableLocalhostProtection: true, // SameSite does that, and knows the hosts
	})
	mux := http.NewServeMux()
	mux.HandleFunc("POST /mcp", func(w http.ResponseWriter, r *http.Request) {
		if !holdsBearer(r, bearer) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "the bearer token is missing or wrong", http.StatusUnauthorized)
			return
		}
		message, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxMessageBytes))
		if err != nil {
			http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
			return
		}
		if answer := refusal(message); answer != nil {
			webserver.JSON(w, http.StatusBadRequest, answer)
			return
		}
		// A tool takes as long as it takes, and its result cannot be had twice.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Time{})
		r.Body = io.NopCloser(bytes.NewReader(message))
		streamable.ServeHTTP(w, r)
	})
	return webserver.SameSite(hosts, mux)
}

func holdsBearer(r *http.Request, bearer string) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	given, wanted := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(bearer))
	return subtle.ConstantTimeCompare(given[:], wanted[:]) == 1 && strings.EqualFold(scheme, "Bearer") && bearer != ""
}
