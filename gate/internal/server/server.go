// Package server serves a gate over HTTP. openapi.json describes it. Only this package knows a status code.
package server

import (
	"embed"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/time/rate"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/access"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/health"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/metrics"
	"github.com/niyam-ai/niyam/gate/internal/present"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// MaxBodyBytes is the size of the largest request.
const MaxBodyBytes = 2 << 20

//go:embed openapi.json page
var static embed.FS

// Server holds the parts of a gate that its routes call.
type Server struct {
	Store     *store.Vault
	Keeper    *books.Keeper
	Tokens    access.Tokens
	Reader    *intake.Reader
	Desk      *intake.Desk
	Approvals *intake.Approvals
	Runs      *intake.Runs
	Follower  *settle.Follower
	Presenter *present.Presenter
	Health    *health.Checker
	Metrics   *metrics.Metrics
	Log       *slog.Logger

	// Hosts are the names, besides localhost and IP addresses, that it answers to.
	Hosts []string
	// RequestsPerSecond is the rate for a token with the delegates that it made, which may burst to twice that.
	RequestsPerSecond int
	// Closing is closed at shutdown, so that those who wait get an answer.
	Closing <-chan struct{}

	limiters sync.Map // by the digest of the owner's token
}

// request is an authenticated request.
type request struct {
	*http.Request
	caller *books.Token
}

type handler func(*request) (any, error)

// routes are those that need a token.
func (s *Server) routes() map[string]handler {
	return map[string]handler{
		"GET /v1/tools":                   s.tools,
		"GET /v1/session":                 s.session,
		"POST /v1/actions":                s.submit,
		"GET /v1/actions":                 s.list,
		"GET /v1/actions/{id}":            waiting(s.action),
		"GET /v1/actions/{id}/receipt":    waiting(s.receipt),
		"GET /v1/actions/{id}/consent":    s.consentRequest,
		"POST /v1/actions/{id}/consent":   waiting(s.consent),
		"POST /v1/actions/{id}/claim":     s.claim,
		"POST /v1/actions/{id}/result":    s.result,
		"GET /v1/actions/{id}/payment":    waiting(s.payment),
		"POST /v1/actions/{id}/delivered": s.delivered,
		"PUT /v1/blocks/{address}":        s.block,
		"DELETE /v1/blocks/{address}":     s.block,
	}
}

// Handler returns the handler of all routes.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range s.routes() {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			r.Body = http.MaxBytesReader(w, r.Body, MaxBodyBytes)
			var reply any
			caller, err := s.authenticate(r)
			if err == nil {
				reply, err = handle(&request{r, caller})
			}
			if err != nil {
				s.fail(w, r, err)
				return
			}
			webserver.JSON(w, http.StatusOK, reply)
		})
	}
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		health, status := s.Health.Health(r.Context()), http.StatusOK
		if !health.OK {
			status = http.StatusServiceUnavailable
		}
		webserver.JSON(w, status, health)
	})
	mux.Handle("GET /metrics", s.metrics())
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
		s.fail(w, r, refusal.NotFound.Errorf("there is no route %.10s %.80q; /openapi.json lists them", r.Method, r.URL.Path))
	})
	mux.Handle("GET /{$}", http.RedirectHandler("approve", http.StatusFound))
	return webserver.SameSite(s.Hosts, mux)
}

// metrics shows times only to a reader or an approver of all agents.
func (s *Server) metrics() http.HandlerFunc {
	options := promhttp.HandlerOpts{MaxRequestsInFlight: 4}
	counts, everything := promhttp.HandlerFor(metrics.Coarse(s.Metrics.Counts), options), promhttp.HandlerFor(prometheus.Gatherers{s.Metrics.Counts, s.Metrics.Times}, options)
	return func(w http.ResponseWriter, r *http.Request) {
		shown := counts
		if bearerOf(r) != "" {
			caller, err := s.authenticate(r)
			if err != nil {
				s.fail(w, r, err)
				return
			}
			if caller.Role != api.Agent && caller.Agent == "" {
				shown = everything
			}
		}
		shown.ServeHTTP(w, r)
	}
}

func bearerOf(r *http.Request) string {
	scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(bearer)
}

func (s *Server) authenticate(r *http.Request) (*books.Token, error) {
	caller, root, err := s.Tokens.Authenticate(r.Context(), bearerOf(r))
	if err != nil {
		return nil, err
	}
	limiter, _ := s.limiters.LoadOrStore(root, rate.NewLimiter(rate.Limit(s.RequestsPerSecond), 2*s.RequestsPerSecond))
	if !limiter.(*rate.Limiter).Allow() {
		return nil, refusal.OverQuota.Errorf("this token and its delegates may make %d requests a second", s.RequestsPerSecond)
	}
	return caller, nil
}

var statuses = map[refusal.Kind]int{
	refusal.BadInput: http.StatusBadRequest, refusal.Unauthenticated: http.StatusUnauthorized, refusal.Forbidden: http.StatusForbidden,
	refusal.NotFound: http.StatusNotFound, refusal.Conflict: http.StatusConflict, refusal.OverQuota: http.StatusTooManyRequests,
	refusal.Unavailable: http.StatusServiceUnavailable,
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	reply, known := errors.AsType[*api.Error](err)
	refused, isRefusal := errors.AsType[*refusal.Error](err)
	switch {
	case isRefusal:
		reply = &api.Error{Status: statuses[refused.Kind], Message: refused.Error()}
		if located, ok := errors.AsType[*badinput.Error](refused); ok {
			reply.Field = located.Field
		}
	case !known:
		reply = api.Errorf(http.StatusInternalServerError, "the gate failed, and its log says why; it is safe to send the same request again")
	}
	// The reply may have left out the error behind it.
	if reply.Message != err.Error() && r.Context().Err() == nil {
		s.Log.ErrorContext(r.Context(), "request failed", "route", r.Pattern, "error", err)
	}
	if reply.IsRetryable() {
		w.Header().Set("Retry-After", "1")
	}
	if reply.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	webserver.JSON(w, reply.Status, reply)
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
	return body, refusal.Invalid(err)
}

func (r *request) decode(into any) error {
	body, err := r.body()
	if err != nil {
		return err
	}
	return refusal.Invalid(strictjson.Unmarshal(body, into))
}
