package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

// documented finds a request's operation in openapi.json. Making it validates the document.
var documented = sync.OnceValues(func() (routers.Router, error) {
	document, err := openapi3.NewLoader().LoadFromFile(filepath.Join(toolchain.Root(), "gate", "internal", "server", "openapi.json"))
	if err != nil {
		return nil, err
	}
	return legacy.NewRouter(document)
})

type reply struct {
	*world
	status int
	header http.Header
	body   []byte
}

// send makes a request with the world's token, and headers as pairs of name and value.
// Every reply of a documented route is checked against openapi.json.
func (w *world) send(method, path, body string, headers ...string) reply {
	w.T.Helper()
	request, err := http.NewRequestWithContext(w.T.Context(), method, w.URL+path, strings.NewReader(body))
	require.NoError(w.T, err)
	request.Header.Set("Authorization", "Bearer "+w.readToken(w.Shell.Env["NIYAM_TOKEN_FILE"]))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	require.NoError(w.T, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(w.T, err)

	router, err := documented()
	require.NoError(w.T, err)
	if route, _, err := router.FindRoute(request); err == nil {
		require.NoError(w.T, openapi3filter.ValidateResponse(w.T.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
			Status:                 response.StatusCode, Header: response.Header, Body: io.NopCloser(bytes.NewReader(content)),
		}))
	} else {
		require.NotEqual(w.T, http.StatusOK, response.StatusCode, "%s %s is not in openapi.json", method, path)
	}
	return reply{w, response.StatusCode, response.Header, content}
}

func (w *world) readToken(path string) string {
	token, err := keyfile.ReadLine(path)
	require.NoError(w.T, err)
	return token
}

func (w *world) token(role api.Role) string { return w.readToken(w.Home.TokenPath(role)) }

func decode[T any](r reply, status int) (value T) {
	r.T.Helper()
	require.Equal(r.T, status, r.status, "%.500s", r.body)
	require.NoError(r.T, json.Unmarshal(r.body, &value), "%.500s", r.body)
	return value
}

func (r reply) action() api.Action {
	r.T.Helper()
	return decode[api.Action](r, http.StatusOK)
}

func (r reply) refusal(status int) api.Error {
	r.T.Helper()
	return decode[api.Error](r, status)
}

func get[T any](w *world, path string) T {
	w.T.Helper()
	return decode[T](w.send(http.MethodGet, path, ""), http.StatusOK)
}

// post asks for an action and does not wait.
func (w *world) post(body string, headers ...string) reply {
	w.T.Helper()
	return w.send(http.MethodPost, "/v1/actions", body, headers...)
}

// decide asks for a dry run.
func (w *world) decide(body string) api.Action {
	w.T.Helper()
	return w.send(http.MethodPost, "/v1/actions?dry_run=1", body).action()
}

func toolCall(tool, arguments string) string {
	return fmt.Sprintf(`{"tool": %q, "arguments": %s}`, tool, arguments)
}

func payBody(to, amount, ref string) string {
	return toolCall("pay", fmt.Sprintf(`{"to": %q, "amount": %q, "ref": %q}`, to, amount, ref))
}

func (w *world) actions() []api.Action {
	w.T.Helper()
	return get[api.Page](w, "/v1/actions").Actions
}
