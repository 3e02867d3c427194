// Package webserver is what the gate's and the relayer's HTTP servers share.
package webserver

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

// MaxWait is the longest that a handler may hold a request.
const MaxWait = 60 * time.Second

// Serve answers until the context ends, and then lets the requests at hand finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: 16 << 10, ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout: 2 * MaxWait, WriteTimeout: 2 * MaxWait, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
		if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		return server.Close()
	}
}

// SameSite keeps web pages out. A page on another site shows itself by its Origin; one that has
// pointed its own name at this machine shows itself by the Host, which must be localhost,
// an IP address or one of hosts.
func SameSite(hosts []string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		_, notIP := netip.ParseAddr(host)
		origin := r.Header.Get("Origin")
		switch {
		case notIP != nil && host != "localhost" && !slices.ContainsFunc(hosts, func(name string) bool { return strings.EqualFold(name, host) }):
			JSON(w, http.StatusForbidden, map[string]string{"error": "Host: this name is not among the server's hosts"})
		case origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host:
			JSON(w, http.StatusForbidden, map[string]string{"error": "Origin: requests from other sites are refused"})
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// JSON writes a reply.
func JSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // the client has gone
}
