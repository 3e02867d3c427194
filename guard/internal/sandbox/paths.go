package sandbox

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

// Paths are real paths, free of links. Each stands for all that lies under it too.
type Paths []string

// FindSecrets resolves those of the hidden paths, ~/.niyam and $NIYAM_HOME that exist, and what the links inside them lead to.
func FindSecrets(hidden []string) (found Paths, err error) {
	pending := append(slices.Clone(hidden), os.Getenv("NIYAM_HOME"))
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
		path, err := filepath.EvalSymlinks(Join(dir, pending[i]))
		// What we cannot reach ourselves, a command cannot either.
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || err == nil && (path == self || found.Cover(path)) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("hiding %q: %w", pending[i], err)
		}
		found = append(found, path)
		Paths{path}.walk(func(inner string, entry fs.DirEntry) {
			if entry.Type() == fs.ModeSymlink {
				pending = append(pending, inner)
			}
		})
	}
	return found, nil
}

// walk visits all that can be listed of the paths.
func (p Paths) walk(visit func(path string, entry fs.DirEntry)) {
	for _, root := range p {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
			if entry != nil {
				visit(path, entry)
			}
			return nil
		})
	}
}

// Cover reports whether a real path is one of these or lies in one.
func (p Paths) Cover(path string) bool {
	return slices.ContainsFunc(p, func(outer string) bool { return IsWithin(path, outer) })
}

// LieUnder reports whether a real path has one of these in it, at any depth.
func (p Paths) LieUnder(path string) bool {
	return slices.ContainsFunc(p, func(inner string) bool { return IsWithin(inner, path) })
}

// Widest returns the largest tree within a folder that holds a path and none of these.
func (p Paths) Widest(folder, path string) (tree string, found bool) {
	for IsWithin(path, folder) && !p.LieUnder(path) && !p.Cover(path) && path != tree {
		tree, path, found = path, filepath.Dir(path), true
	}
	return tree, found
}

// IsWithin reports whether a real path is a folder or lies in it.
func IsWithin(path, dir string) bool {
	if runtime.GOOS != "linux" { // where file names most often ignore case
		path, dir = strings.ToLower(path), strings.ToLower(dir)
	}
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, "/")+"/")
}

// Join does not tidy up as filepath.Join does: after a link, .. leads elsewhere than it seems to.
func Join(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return dir + "/" + path
}
