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

// folder tests that a path is entry or lies below it. It looks at no file system.
func folder(entry string) (textTest, error) {
	if unplainPath.MatchString(entry) || strings.ContainsAny(entry, "*?") {
		return nil, fmt.Errorf(`%.60q is not an absolute path such as "/srv/reports", with no "..", wildcard or backslash; it covers all below it`, entry)
	}
	root := path.Clean(entry)
	foldedRoot := fold(root)
	return func(text string) Result {
		if unplainPath.MatchString(text) {
			return Unsure
		}
		given := path.Clean(text)
		if holds(root, given) {
			return Yes
		}
		// To move, copy or delete a folder above root is to do the same to root.
		given = path.Clean(fold(given))
		return min(Unsure, sure(holds(foldedRoot, given) || holds(given, foldedRoot) || strings.ContainsAny(given, expanding)))
	}, nil
}

func holds(outer, inner string) bool {
	return outer == "/" || inner == outer || strings.HasPrefix(inner, outer+"/")
}
