package match

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// URL parsers disagree about user names, backslashes, spaces, escapes and unusual schemes, and each
// disagreement is a way round a rule. So only the form on which they all agree is read.
var (
	plainURL  = regexp.MustCompile(`^(?:(?:[hH][tT][tT][pP]|[wW][sS])[sS]?://)?([\w.-]+|\[[0-9a-fA-F:.]+\])(?::[0-9]{1,5})?(?:[/?#][^\\\pC\pZ]*)?$`)
	plainName = regexp.MustCompile(`^(?:[a-z0-9_-]+\.)*[a-z0-9_-]+$`)
	// Resolvers read such a name as an IPv4 address: 127.1, 0x7f000001, 2130706433.
	numericName = regexp.MustCompile(`(?:^|\.)(?:[0-9]+|0x[0-9a-f]*)$`)
)

// canonicalHost returns the one spelling of a host name or an IP address.
func canonicalHost(name string) (string, bool) {
	if address, err := netip.ParseAddr(strings.Trim(name, "[]")); err == nil {
		return address.Unmap().String(), address.Zone() == ""
	}
	name = strings.TrimSuffix(strings.ToLower(name), ".")
	return name, plainName.MatchString(name) && !numericName.MatchString(name)
}

// readHost returns an entry's host. For "*.example.com" it returns the suffix, ".example.com".
func readHost(entry string) (string, error) {
	name, wildcard := strings.CutPrefix(entry, "*.")
	host, valid := canonicalHost(name)
	if !valid || wildcard && (!plainName.MatchString(host) || numericName.MatchString(host)) {
		return "", fmt.Errorf(`%.60q is not a host such as "example.com" or "*.example.com"; give no scheme, port or path, and use ASCII`, entry)
	}
	if wildcard {
		return "." + host, nil
	}
	return host, nil
}

// hosts tests the host of a URL against "example.com", or against "*.example.com" for those below it.
func hosts(entries []string) (textTest, error) {
	wanted, err := readEach(entries, readHost)
	return func(text string) Result {
		parts := plainURL.FindStringSubmatch(text)
		if parts == nil {
			return Unsure
		}
		given, plain := canonicalHost(parts[1])
		if !plain {
			return Unsure
		}
		return sure(slices.ContainsFunc(wanted, func(host string) bool {
			return given == host || host[0] == '.' && strings.HasSuffix(given, host)
		}))
	}, err
}
