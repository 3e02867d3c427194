package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/formats"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

func (s *server) submit(r *request) (any, error) {
	p := r.params("wait", "dry_run", "retry")
	wait := p.wait()
	options := api.Options{IdempotencyKey: r.Header.Get("Idempotency-Key"), DryRun: p.flag("dry_run"), Retry: p.flag("retry")}
	body, err := r.body()
	if err = cmp.Or(p.err, err); err != nil {
		return nil, err
	}
	call, err := formats.ParseCall(body)
	if err != nil {
		return nil, api.Invalid(err)
	}
	return s.gate.Submit(r.Context(), r.caller, call, options, wait)
}

// awaiting serves a route that reads something of one action, after waiting for it up to ?wait=.
func awaiting[T any](read func(ctx context.Context, caller *store.Token, id string, wait time.Duration) (T, error)) handler {
	return func(r *request) (any, error) {
		p := r.params("wait")
		wait := p.wait()
		if p.err != nil {
			return nil, p.err
		}
		return read(r.Context(), r.caller, r.PathValue("id"), wait)
	}
}

func (s *server) list(r *request) (any, error) {
	p := r.params("state", "ref", "after")
	query := api.Query{State: api.State(p.values.Get("state")), Ref: p.values.Get("ref"), After: p.cursor("after")}
	if p.err != nil {
		return nil, p.err
	}
	return s.gate.Actions(r.Context(), r.caller, query)
}

func (s *server) session(r *request) (any, error) {
	p := r.params("agent")
	if p.err != nil {
		return nil, p.err
	}
	return s.gate.Session(r.Context(), r.caller, p.values.Get("agent"))
}

func (s *server) tools(r *request) (any, error) {
	p := r.params("format")
	if p.err != nil {
		return nil, p.err
	}
	scope, err := s.gate.Scope(r.Context(), r.caller)
	if err != nil {
		return nil, err
	}
	tools, err := formats.Describe(formats.Tools(scope), cmp.Or(p.values.Get("format"), "openai"))
	return tools, api.Invalid(err)
}

func (s *server) consentRequest(r *request) (any, error) {
	return s.gate.ConsentRequest(r.Context(), r.caller, r.PathValue("id"))
}

func (s *server) consent(r *request) (any, error) {
	p := r.params("wait")
	wait := p.wait()
	var answer api.Consent
	if err := cmp.Or(p.err, r.decode(&answer)); err != nil {
		return nil, err
	}
	if err := s.gate.Answer(r.Context(), r.caller, r.PathValue("id"), &answer); err != nil {
		return nil, err
	}
	return s.gate.Action(r.Context(), r.caller, r.PathValue("id"), wait)
}

func (s *server) claim(r *request) (any, error) {
	var request api.ClaimRequest
	if err := r.decode(&request); err != nil {
		return nil, err
	}
	return s.gate.Claim(r.Context(), r.caller, r.PathValue("id"), request)
}

func (s *server) result(r *request) (any, error) {
	var report api.Report
	if err := r.decode(&report); err != nil {
		return nil, err
	}
	if err := s.gate.Report(r.Context(), r.caller, r.PathValue("id"), report); err != nil {
		return nil, err
	}
	return s.gate.Action(r.Context(), r.caller, r.PathValue("id"), 0)
}

func (s *server) delivered(r *request) (any, error) {
	return s.gate.Delivered(r.Context(), r.caller, r.PathValue("id"))
}

func (s *server) block(r *request) (any, error) {
	address, err := protocol.ParseAddress(r.PathValue("address"))
	if err != nil {
		return nil, api.Invalidf("address", "%w", err)
	}
	return s.gate.SetBlocked(r.Context(), r.caller, address, r.Method == http.MethodPut)
}

func (r *request) decode(into any) error {
	body, err := r.body()
	if err != nil {
		return err
	}
	return api.Invalid(strictjson.Unmarshal(body, into))
}
