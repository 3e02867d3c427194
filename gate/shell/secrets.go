package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// secrets are the real paths, free of links, that commands are kept from.
type secrets []string

// findSecrets resolves the hidden paths that exist, and what the links inside them lead to.
func (r *Runner) findSecrets() (found secrets, err error) {
	pending := append(slices.Clone(r.Hidden), os.Getenv("NIYAM_HOME"))
	if userHome, err := os.UserHomeDir(); err == nil {
		pending = append(pending, filepath.Join(userHome, ".niyam"))
	}
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	self, _ := os.Executable() // a dev home links to it, and it is no secret
	for i := 0; i < len(pending); i++ {
		if pending[i] == "" {
			continue
		}
		path, err := filepath.EvalSymlinks(join(dir, pending[i]))
		// What we cannot reach ourselves, a command cannot either.
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || err == nil && (path == self || found.cover(path)) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("hiding %q: %w", pending[i], err)
		}
		found = append(found, path)
		secrets{path}.walk(func(inner string, entry fs.DirEntry) {
			if entry.Type() == fs.ModeSymlink {
				pending = append(pending, inner)
			}
		})
	}
	return found, nil
}

// walk visits all that can be listed of the secrets.
func (s secrets) walk(visit func(path string, entry fs.DirEntry)) {
	for _, root := range s {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
			if entry != nil {
				visit(path, entry)
			}
			return nil
		})
	}
}

// cover reports whether a real path is a secret or lies in one.
func (s secrets) cover(path string) bool {
	return slices.ContainsFunc(s, func(secret string) bool { return isWithin(path, secret) })
}

// lieUnder reports whether a real path has a secret in it, at any depth.
func (s secrets) lieUnder(path string) bool {
	return slices.ContainsFunc(s, func(secret string) bool { return isWithin(secret, path) })
}

func isWithin(path, dir string) bool {
	if runtime.GOOS != "linux" { // where file names most often ignore case
		path, dir = strings.ToLower(path), strings.ToLower(dir)
	}
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, "/")+"/")
}

// join does not tidy up as filepath.Join does: after a link, .. leads elsewhere than it seems to.
func join(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return dir + "/" + path
}
