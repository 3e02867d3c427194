package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/internal/readonly"
)

// Where no sandbox will be around a read-only command, its words are all there is to go by.

const maxFolders = 64

var (
	// Through these a path means one thing to us and another to the command, or reads memory or a disk.
	backDoor = regexp.MustCompile(`^/proc/(kcore|[^/]+/(task/[^/]+/)?(root|cwd|fd|map_files|mem|environ))(/|$)|^/dev/(fd/|k?mem$)`)
	// Go and the shells read [...] differently, and * matches all that either could.
	bracket = regexp.MustCompile(`\[[^/]*\]|[\[\\]`)
	// A pattern is expanded here with its .. tidied away; in older shells .* matches .., and zsh's ** descends.
	wandering = regexp.MustCompile(`[*?\[].*/\.\.(/|$)|(^|/)\.\.?[*?\[]|\*\*`)

	recursiveFlag = regexp.MustCompile(`^-[^-]*[rR]|^--(dereference-)?recursive`)
	followFlag    = regexp.MustCompile(`^-[^-]*R|^--dereference-recursive`)
)

// secrets are the files that commands are kept from.
type secrets struct{ sandbox.Paths }

// checkNames refuses calls, made in dir, that could read a secret.
func (s secrets) checkNames(calls []readonly.Call, dir string) error {
	dirs := []string{dir} // a cd may or may not have happened
	var doubt error
	for _, call := range calls {
		paths, err := pathsIn(call, dirs)
		doubt = cmp.Or(doubt, err)
		reached := paths
		if call.Program != "git" {
			reached = slices.Concat(paths, dirs)
		}
		for _, path := range reached {
			resolved, info, err := resolve(path)
			switch {
			case err != nil:
			case s.Cover(resolved):
				return errors.New("it would read the gate's home or a secret file")
			case info.Mode().Type() == fs.ModeDevice, descends(call) && (s.LieUnder(resolved) || sandbox.IsWithin(resolved, "/proc") || resolved == "/dev"):
				doubt = cmp.Or(doubt, fmt.Errorf("it could reach the gate's home by way of %q", resolved))
			case info.IsDir() && call.Program == "diff" && !slices.Contains(dirs, path), readsUnnamed(call):
				doubt = cmp.Or(doubt, fmt.Errorf("%s would read files that the command does not name", call.Program))
			}
		}
		if call.Program == "cd" || call.Program == "git" {
			if dirs = append(dirs, folders(paths)...); len(dirs) > maxFolders {
				return errors.New("it changes folder too often to follow")
			}
		}
	}
	return doubt
}

// areNamed reports whether a call has the path of a secret among its words, as written.
func (s secrets) areNamed(calls []readonly.Call, dir string) bool {
	for _, call := range calls {
		for _, word := range append(slices.Clip(call.Words), readonly.Word{Text: "."}) {
			if resolved, _, err := resolve(sandbox.Join(dir, expandHome(word))); err == nil && s.Cover(resolved) {
				return true
			}
		}
	}
	return false
}

func expandHome(word readonly.Word) string {
	if userHome, err := os.UserHomeDir(); err == nil && word.IsPattern && strings.HasPrefix(word.Text+"/", "~/") {
		return userHome + word.Text[1:]
	}
	return word.Text
}

// folders are where a cd to one of the paths could lead. Unlike other programs, it tidies .. away first.
func folders(paths []string) (found []string) {
	for _, path := range paths {
		for _, spelling := range slices.Compact([]string{path, filepath.Clean(path)}) {
			if _, info, err := resolve(spelling); err == nil && info.IsDir() {
				found = append(found, spelling)
			}
		}
	}
	return found
}

// resolve returns the real path and what is there.
func resolve(path string) (resolved string, info fs.FileInfo, err error) {
	if resolved, err = filepath.EvalSymlinks(path); err == nil {
		info, err = os.Stat(resolved)
	}
	return resolved, info, err
}

// descends reports whether a call reads the contents of files in the folders that it is given.
func descends(call readonly.Call) bool {
	return call.Program == "rg" || call.Program == "git" || greps(call, recursiveFlag)
}

// readsUnnamed reports whether a call follows the links that it finds, or takes names from its input.
func readsUnnamed(call readonly.Call) bool { return call.Program == "xargs" || greps(call, followFlag) }

func greps(call readonly.Call, flag *regexp.Regexp) bool {
	return strings.HasSuffix(call.Program, "grep") && slices.ContainsFunc(call.Words, func(word readonly.Word) bool { return flag.MatchString(word.Text) })
}

// pathsIn returns every path that a call's words could stand for, in any of the folders.
func pathsIn(call readonly.Call, dirs []string) (paths []string, doubt error) {
	for _, word := range call.Words {
		text := expandHome(word)
		if word.IsPattern && (text[0] == '~' || wandering.MatchString(text)) {
			doubt = fmt.Errorf("there is no telling which files %q stands for", word.Text)
			continue
		}
		for _, dir := range dirs {
			paths = append(paths, sandbox.Join(dir, text))
			// A flag's value can start anywhere in its word.
			for i := 2; i < len(text) && text[0] == '-'; i++ {
				paths = append(paths, sandbox.Join(dir, text[i:]))
			}
			if !word.IsPattern {
				continue
			}
			matches := expand(sandbox.Join(dir, text))
			paths = append(paths, matches...)
			if slices.ContainsFunc(matches, func(match string) bool { return strings.HasPrefix(filepath.Base(match), "-") }) {
				doubt = fmt.Errorf("%q matches a name that passes for a flag", word.Text)
			}
		}
	}
	if i := slices.IndexFunc(paths, func(path string) bool { return backDoor.MatchString(filepath.Clean(path)) }); i >= 0 {
		doubt = fmt.Errorf("it could reach the gate's home by way of %q", paths[i])
	}
	return paths, doubt
}

// expand returns at least the names that a shell would find for an absolute pattern.
func expand(pattern string) []string {
	fixed, rest := pattern, ""
	if first := strings.IndexAny(pattern, `*?[\`); first >= 0 {
		cut := strings.LastIndex(pattern[:first], "/") + 1
		fixed, rest = pattern[:cut], pattern[cut:]
	}
	fixed, err := filepath.EvalSymlinks(fixed)
	if err != nil {
		return nil
	}
	matches, _ := filepath.Glob(bracket.ReplaceAllString(filepath.Join(fixed, rest), "*")) // nothing is left that could be malformed
	// A shell's * does not match the dot that starts a name.
	return slices.DeleteFunc(matches, func(match string) bool {
		return strings.Count(match, "/.") > strings.Count(filepath.Join(fixed, rest), "/.")
	})
}
