// Package sandbox starts programs that the kernel keeps to certain files. It takes Linux's Landlock.
package sandbox

import (
	"os"
	"path/filepath"
	"slices"
)

// Access is what may be done with files.
type Access uint8

// The kinds of access, which add up.
const (
	List  Access = 1 << iota // see the names in a folder
	Read                     // read and run files
	Write                    // change, make, move and remove files
	All   = List | Read | Write
)

// Grant gives access to all under a real path. The kernel ties it to the file or folder that is there when
// the program starts, so a link leads nowhere new. What is missing then stays forbidden.
type Grant struct {
	Path   string
	Access Access
	Except Paths
}

// Box is what one program, and all that it starts, may do. Devices such as /dev/null are always open to it.
type Box struct {
	Grants []Grant
	// Hidden are excepted from every grant but one of List alone, and so are hard links to them.
	Hidden Paths
	// NoSignals forbids signals to processes outside the box, and NoTCP connections, where the kernel can.
	NoSignals, NoTCP bool
}

// exceptions are the paths that a grant does not reach. A disk's device holds the hidden files too.
func (b *Box) exceptions(grant Grant) Paths {
	if grant.Access == List {
		return grant.Except
	}
	except := slices.Concat(grant.Except, b.Hidden)
	if !IsWithin(grant.Path, "/dev") {
		except = append(except, "/dev")
	}
	return except
}

// Roots returns the trees that a grant opens now. Landlock only allows, and for whole trees,
// so each folder on the way to an exception is taken entry by entry.
func (b *Box) Roots(grant Grant) []string { return b.exceptions(grant).around(grant.Path) }

func (p Paths) around(path string) (roots []string) {
	switch {
	case p.Cover(path):
		return nil
	case !p.LieUnder(path):
		return []string{path}
	}
	entries, _ := os.ReadDir(path) // what cannot be listed is not allowed
	for _, entry := range entries {
		roots = append(roots, p.around(filepath.Join(path, entry.Name()))...)
	}
	return roots
}

// RootOf returns the one of Roots that would hold a path, if any.
func (b *Box) RootOf(grant Grant, path string) (root string, found bool) {
	return b.exceptions(grant).Widest(grant.Path, path)
}

// Scratch makes a folder for a program's temporary files, and returns its real path.
func Scratch() (string, error) {
	parent, err := filepath.EvalSymlinks(os.TempDir())
	if err == nil {
		parent, err = filepath.Abs(parent)
	}
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, "niyam-scratch-")
}
