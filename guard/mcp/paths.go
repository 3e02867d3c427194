package mcp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// pathKey tells a path from, say, a file's content that happens to start with a slash.
var pathKey = regexp.MustCompile(`(?i)(paths?|files?|file_?names?|dirs?|director(y|ies)|folders?|sources?|destinations?|targets?|src|dst|dest|cwd|root)$`)

// These name nothing that was found on the disk: the Judge has not read that.
var (
	errUnresolved = errors.New("it cannot be told where this path leads")
	errLookalike  = errors.New("a server could take this path for another, which differs only in case, spaces or Unicode form")
	errLink       = errors.New("is a symbolic link, and this tool may change things; name what the link leads to")
	errHidden     = errors.New("is one of the gate's own files")
	errAbove      = errors.New("could be a folder that holds the gate's own files; give its absolute path")
)

// pathFinder puts real paths into a call, because the policy compares paths as text.
type pathFinder struct {
	tested   map[string][]string // by the dotted keys that rules test as paths
	hidden   sandbox.Paths
	readOnly bool
	// A server may take a relative path from its own folder, or from one that it serves.
	dir    string
	served []string
}

// namedPath is where one of a call's arguments leads.
type namedPath struct {
	key, real string
	// isGuess is for one of the places where a relative path could lead.
	isGuess bool
}

// resolve changes no byte but those of paths that lead through a link.
func (f pathFinder) resolve(arguments []byte) (resolved []byte, paths []namedPath, err error) {
	decoder, copied := jsontext.NewDecoder(bytes.NewReader(arguments)), 0
	for {
		if decoder.PeekKind() != '"' {
			if _, err := decoder.ReadToken(); errors.Is(err, io.EOF) {
				return append(resolved, arguments[copied:]...), paths, nil
			} else if err != nil {
				return nil, nil, err
			}
			continue
		}
		quoted, err := decoder.ReadValue()
		if err != nil {
			return nil, nil, err
		}
		key, isValue := currentKey(decoder)
		if !isValue || !f.isPathKey(key) {
			continue
		}
		replacement, found, err := f.resolveQuoted(key, quoted)
		if err != nil {
			return nil, nil, badinput.Under("arguments."+key, err)
		}
		end := int(decoder.InputOffset())
		resolved, copied, paths = append(append(resolved, arguments[copied:end-len(quoted)]...), replacement...), end, append(paths, found...)
	}
}

// currentKey names the string that was just read as a rule would: with dots, and without the indexes of lists.
func currentKey(decoder *jsontext.Decoder) (key string, isValue bool) {
	var keys []string
	for i, token := range slices.Collect(decoder.StackPointer().Tokens()) {
		if kind, _ := decoder.StackIndex(i + 1); kind == '{' {
			keys = append(keys, token)
		}
	}
	kind, tokensRead := decoder.StackIndex(decoder.StackDepth())
	return strings.Join(keys, "."), kind == '[' || tokensRead%2 == 0
}

func (f pathFinder) isPathKey(key string) bool {
	for tested := range f.tested {
		if alike(tested, key) {
			return true
		}
	}
	return pathKey.MatchString(key)
}

func (f pathFinder) resolveQuoted(key string, quoted []byte) (replacement []byte, paths []namedPath, err error) {
	text, err := jsontext.AppendUnquote(nil, quoted)
	if err != nil {
		return nil, nil, err
	}
	path := string(text)
	if !filepath.IsAbs(path) {
		// Only the upstream knows where it leads, and no rule on paths allows it.
		paths, err = f.guess(key, path)
		return quoted, paths, err
	}
	if slices.Contains(strings.Split(filepath.ToSlash(path), "/"), "..") {
		return nil, nil, errors.New(`has "..", which servers read in different ways after a link; give the plain path`)
	}
	clean := filepath.Clean(path)
	// To delete or move what a link leads to is not what was asked for.
	if info, err := os.Lstat(clean); err == nil && info.Mode()&fs.ModeSymlink != 0 && !f.readOnly {
		return nil, nil, errLink
	}
	found, err := realPath(clean)
	switch {
	case err != nil:
		return nil, nil, err
	case f.isHidden(found):
		return nil, nil, errHidden
	case found != clean:
		quoted, err = jsontext.AppendQuote(nil, found)
	}
	return quoted, []namedPath{{key: key, real: found}}, err
}

func (f pathFinder) isHidden(found string) bool {
	return slices.ContainsFunc(f.hidden, func(hidden string) bool { return sandbox.IsWithin(fold(found), fold(hidden)) })
}

// guess returns the places that a server could take a text for, if it is no absolute path, and refuses the gate's own.
func (f pathFinder) guess(key, text string) (paths []namedPath, err error) {
	text = strings.Trim(text, "\"' \t\r\n") // as the filesystem server does
	if address, err := url.Parse(text); err == nil && address.Scheme == "file" {
		text = address.Path
	}
	text = expandHome(text)
	for i, base := range append([]string{f.dir}, f.served...) {
		// Not every such argument is a local path, and a server that serves none may well start in the user's folder.
		isLikely := i > 0 || filepath.IsAbs(text)
		joined := sandbox.Join(base, text)
		for _, spelling := range slices.Compact([]string{filepath.Clean(joined), joined}) {
			found, err := realPath(spelling)
			_, missing := os.Lstat(found)
			switch {
			case errors.Is(err, errLookalike) && isLikely:
				return nil, err
			case err != nil:
			case f.isHidden(found) && (missing == nil || !f.readOnly):
				return nil, errHidden
			case isLikely && f.hidden.LieUnder(found):
				return nil, errAbove
			default:
				paths = append(paths, namedPath{key: key, real: found, isGuess: true})
			}
		}
	}
	return paths, nil
}

func expandHome(path string) string {
	if userHome, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path+"/", "~/") {
		return userHome + path[1:]
	}
	return path
}

// realPath follows the links in as much of a clean, absolute path as exists.
func realPath(path string) (string, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		found, err := filepath.EvalSymlinks(path)
		if err != nil {
			return "", errUnresolved // also a link to nothing, whose target a write would make
		}
		return found, nil
	}
	parent, err := realPath(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	// Where a name is missing, the filesystem server opens one in another Unicode form.
	entries, err := os.ReadDir(parent)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", errUnresolved
	}
	name := filepath.Base(path)
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !entry.Type().IsRegular() && alike(entry.Name(), name) }) {
		return "", errLookalike
	}
	return filepath.Join(parent, name), nil
}

func realPaths(paths []string) (found []string, err error) {
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err == nil {
			absolute, err = realPath(absolute)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		found = append(found, absolute)
	}
	return found, nil
}

// checkFoldersAreReal refuses a rule that names a link: it would never match, and one that denies would fail open.
func checkFoldersAreReal(tested map[string][]string) error {
	for _, folders := range tested {
		for _, folder := range folders {
			if found, err := realPath(filepath.Clean(folder)); err == nil && found != filepath.Clean(folder) {
				return fmt.Errorf("a rule names %s, which leads through a link; it must name %s", folder, found)
			}
		}
	}
	return nil
}

func alike(a, b string) bool { return fold(a) == fold(b) }

func fold(name string) string { return strings.ToLower(norm.NFKC.String(strings.TrimSpace(name))) }
