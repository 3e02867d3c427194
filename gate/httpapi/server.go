// Package httpapi serves a gate over HTTP. openapi.json describes it.
package httpapi

import (
	"cmp"
	"embed"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/time/rate"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/internal/webserver"
)

// MaxBodyBytes is the size of the largest request.
const MaxBodyBytes = 2 << 20

//go:embed openapi.json page
var static embed.FS

// Config tunes the server. Zero values take the defaults.
type Config struct {
	// Hosts are the names, besides localhost and IP addresses, that it answers to.
	Hosts []string
	// RequestsPerSecond is the rate for each token, which may burst to twice that. The default is 200.
	RequestsPerSecond int
}

type server struct {
	gate     *gate.Gate
	rate     int
	limiters sync.Map // by token
}

// request is an authenticated request.
type request struct {
	*http.Request
	caller *store.Token
}

type handler func(*request) (any, error)

// routes are those that need a token.
func (s *server) routes() map[string]handler {
	return map[string]handler{
		"GET /v1/tools":                   s.tools,
		"GET /v1/session":                 s.session,
		"POST /v1/actions":                s.submit,
		"GET /v1/actions":                 s.list,
		"GET /v1/actions/{id}":            awaiting(s.gate.Action),
		"GET /v1/actions/{id}/receipt":    awaiting(s.gate.Receipt),
		"GET /v1/actions/{id}/consent":    s.consentRequest,
		"POST /v1/actions/{id}/consent":   s.consent,
		"POST /v1/actions/{id}/claim":     s.claim,
		"POST /v1/actions/{id}/result":    s.result,
		"GET /v1/actions/{id}/payment":    awaiting(s.gate.Payment),
		"POST /v1/actions/{id}/delivered": s.delivered,
		"PUT /v1/blocks/{address}":        s.block,
		"DELETE /v1/blocks/{address}":     s.block,
	}
}

// New returns the handler for a gate.
func New(g *gate.Gate, config Config) http.Handler {
	s := &server{gate: g, rate: cmp.Or(config.RequestsPerSecond, 200)}
	mux := http.NewServeMux()
	for pattern, handle := range s.routes() {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			r.Body = http.MaxBytesReader(w, r.Body, MaxBodyBytes)
			reply, err := s.authenticated(r, handle)
			if err != nil {
				s.fail(w, r, err)
				return
			}
			webserver.JSON(w, http.StatusOK, reply)
		})
	}
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		health, status := g.Health(r.Context()), http.StatusOK
		if !health.OK {
			status = http.StatusServiceUnavailable
		}
		webserver.JSON(w, status, health)
	})
	mux.Handle("GET /metrics", promhttp.HandlerFor(g.Metrics(), promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	for path, file := range map[string]string{
		"/openapi.json": "openapi.json", "/approve": "page/approve.html", "/approve.js": "page/approve.js", "/approve.css": "page/approve.css",
	} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy",
				"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
			http.ServeFileFS(w, r, static, file)
		})
	}
	mux.HandleFunc("/v1/", func(w http.ResponseWriter, r *http.Request) {
		s.fail(w, r, api.Errorf(http.StatusNotFound, "there is no route %.10s %.80q; /openapi.json lists them", r.Method, r.URL.Path))
	})
	mux.Handle("GET /{$}", http.RedirectHandler("approve", http.StatusFound))
	return webserver.SameSite(config.Hosts, mux)
}

func (s *server) authenticated(r *http.Request, handle handler) (any, error) {
	scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		bearer = ""
	}
	caller, err := s.gate.Authenticate(r.Context(), strings.TrimSpace(bearer))
	if err != nil {
		return nil, err
	}
	limiter, _ := s.limiters.LoadOrStore(caller.Digest, rate.NewLimiter(rate.Limit(s.rate), 2*s.rate))
	if !limiter.(*rate.Limiter).Allow() {
		return nil, api.Errorf(http.StatusTooManyRequests, "this token may make %d requests a second", s.rate)
	}
	return handle(&request{r, caller})
}

func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal, known := errors.AsType[*api.Error](err)
	if !known {
		if r.Context().Err() == nil {
			s.gate.Log.ErrorContext(r.Context(), "request failed", "route", r.Pattern, "error", err)
		}
		refusal = api.Errorf(http.StatusInternalServerError, "the gate failed, and its log says why; it is safe to send the same request again")
	}
	if refusal.IsRetryable() {
		w.Header().Set("Retry-After", "1")
	}
	if refusal.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	webserver.JSON(w, refusal.Status, refusal)
}

func (r *request) body() ([]byte, error) {
	tooLarge := api.Errorf(http.StatusRequestEntityTooLarge, "body: it may have at most %d bytes", MaxBodyBytes)
	if r.ContentLength > MaxBodyBytes {
		return nil, tooLarge
	}
	body, err := io.ReadAll(r.Body)
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut {
		return nil, tooLarge
	}
	return body, api.Invalid(err)
}
