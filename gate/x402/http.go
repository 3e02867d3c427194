package x402

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	// DefaultTimeout is how long one HTTP exchange may take, its body included.
	DefaultTimeout = time.Minute
	// MaxBodyBytes is the most that a request may send.
	MaxBodyBytes = 32 << 10

	maxHeaderBytes      = 64 << 10
	maxRedirects        = 5
	maxContentTypeBytes = 200
)

var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

// A transport, unlike a client, follows no redirect. With a connection of its own, no request is sent twice unasked.
var transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeaderBytes}

// reply is an HTTP response. Its body has at most one byte more than the Judge reads.
type reply struct {
	status int
	header http.Header
	body   []byte
}

func checkRequest(request *protocol.FetchArguments) error {
	switch err := protocol.CheckURL(request.URL); {
	case err != nil:
		return api.Invalidf("url", "%w", err)
	case !slices.Contains(methods, request.Method):
		return api.Invalidf("method", "must be one of %s", strings.Join(methods, ", "))
	case len(request.Body) > MaxBodyBytes || !utf8.ValidString(request.Body):
		return api.Invalidf("body", "must be text of at most %d bytes", MaxBodyBytes)
	case request.ContentType != "":
		return api.Invalid(badinput.Under("content_type", protocol.CheckLine(request.ContentType, maxContentTypeBytes)))
	}
	return nil
}

// exchange sends one request, with a payment header unless that is empty.
func (f Fetcher) exchange(ctx context.Context, request *protocol.FetchArguments, payment string) (*reply, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(f.Timeout, DefaultTimeout))
	defer cancel()
	outgoing, err := http.NewRequestWithContext(ctx, request.Method, request.URL, strings.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	for name, value := range map[string]string{"User-Agent": "niyam", "Content-Type": request.ContentType, paymentHeader: payment} {
		if value != "" {
			outgoing.Header.Set(name, value)
		}
	}
	response, err := transport.RoundTrip(outgoing)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, api.MaxResultBytes+1))
	return &reply{status: response.StatusCode, header: response.Header, body: body}, err
}

// redirect returns the request that a reply sends the client on to, or nil.
func (r *reply) redirect(request protocol.FetchArguments) (*protocol.FetchArguments, error) {
	switch r.status {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther:
		if request.Method != http.MethodHead {
			request = protocol.FetchArguments{URL: request.URL, Method: http.MethodGet}
		}
	case http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
	default:
		return nil, nil
	}
	from, err := url.Parse(request.URL)
	if err != nil {
		return nil, err
	}
	location := r.header.Get("Location")
	to, err := from.Parse(location)
	if err != nil || location == "" || protocol.CheckURL(to.String()) != nil || from.Scheme == "https" && to.Scheme != "https" {
		return nil, errors.New("the reply redirects to something other than a URL that is as safe as the first")
	}
	request.URL = to.String()
	return &request, nil
}
