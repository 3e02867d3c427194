package server

import (
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// params reads a query string, and keeps the first mistake in it.
type params struct {
	values url.Values
	err    error
}

// params refuses any parameter but those named: a misspelt dry_run must not pay.
func (r *request) params(known ...string) *params {
	values, err := url.ParseQuery(r.URL.RawQuery)
	p := &params{values: values}
	if err != nil {
		p.fail("query", "it is malformed")
	}
	for name, given := range values {
		if !slices.Contains(known, name) {
			p.fail(badinput.Key(name), "unknown parameter; the parameters here are %v", known)
		} else if len(given) > 1 {
			p.fail(name, "is given twice")
		}
	}
	return p
}

func (p *params) fail(name, format string, args ...any) {
	if p.err == nil {
		p.err = refusal.Invalidf(name, format, args...)
	}
}

func (p *params) flag(name string) bool {
	set, err := strconv.ParseBool(p.values.Get(name))
	if err != nil && p.values.Has(name) {
		p.fail(name, "must be 1 or 0")
	}
	return set
}

// wait is cut to webserver.MaxWait; the caller then sees an action that is still moving, and asks again.
func (p *params) wait() time.Duration {
	wait, err := time.ParseDuration(p.values.Get("wait"))
	if (err != nil || wait < 0) && p.values.Has("wait") {
		p.fail("wait", "must be a duration such as 20s")
	}
	return min(wait, webserver.MaxWait)
}

func (p *params) cursor(name string) int64 {
	cursor, err := strconv.ParseInt(p.values.Get(name), 10, 64)
	if err != nil && p.values.Get(name) != "" {
		p.fail(name, `must be an action's "cursor" or a page's "next"`)
	}
	return cursor
}
