package match

import (
	"fmt"
	"path"
	"regexp"
	"strings"
)

// Where such a path leads depends on the working directory, on links, or on who decodes it.
var unplainPath = regexp.MustCompile(`^[^/]|^$|/\.\.(?:/|$)|[\\\pC]|%[0-9a-fA-F]{2}`)

// A shell or a glob could expand these to any name.
const expanding = "*?[{$`"

type folder struct{ exact, folded string }

func readFolder(entry string) (folder, error) {
	if unplainPath.MatchString(entry) || strings.ContainsAny(entry, "*?") {
		return folder{}, fmt.Errorf(`%.60q is not an absolute path such as "/srv/reports", with no "..", wildcard or backslash; it covers all below it`, entry)
	}
	return folder{path.Clean(entry), path.Clean(fold(entry))}, nil
}

// folders tests that a path is one of entries or lies below one. It looks at no file system.
func folders(entries []string) (textTest, error) {
	roots, err := readEach(entries, readFolder)
	return func(text string) Result {
		if unplainPath.MatchString(text) {
			return Unsure
		}
		exact, folded := path.Clean(text), path.Clean(fold(text))
		near := strings.ContainsAny(folded, expanding)
		for _, root := range roots {
			if holds(root.exact, exact) {
				return Yes
			}
			// To move, copy or delete a folder above the root is to do the same to the root.
			near = near || holds(root.folded, folded) || holds(folded, root.folded)
		}
		return min(Unsure, sure(near))
	}, err
}

func holds(outer, inner string) bool {
	rest, found := strings.CutPrefix(inner, outer)
	return found && (outer == "/" || rest == "" || rest[0] == '/')
}
