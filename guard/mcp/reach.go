package mcp

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/protocol"
)

// fence is what the rules say of the paths in one call.
type fence struct {
	// allowed are the folders that the deciding rule names, by argument.
	allowed map[string][]string
	// excepted are those that rules before it deny or ask about.
	excepted sandbox.Paths
}

func (b *rulebook) fence(tool string, deciding protocol.RuleID) fence {
	f := fence{allowed: map[string][]string{}}
	for i, rule := range b.scope.Intent.Rules {
		for _, key := range slices.Sorted(maps.Keys(rule.Args)) {
			for _, folder := range rule.Args[key].Paths {
				switch id := protocol.RuleID(i + 1); {
				case rule.Tool != tool:
				case id == deciding:
					f.allowed[fold(key)] = append(f.allowed[fold(key)], filepath.Clean(folder))
				case id < deciding && rule.Then != protocol.Allow:
					f.excepted = append(f.excepted, filepath.Clean(folder))
				}
			}
		}
	}
	return f
}

func (f fence) isOpen() bool { return len(f.allowed) == 0 && len(f.excepted) == 0 }

// folderOf returns how far a call may go from one of its paths.
func (f fence) folderOf(path namedPath) string {
	if len(f.allowed) == 0 {
		return "/"
	}
	for _, folder := range f.allowed[fold(path.key)] {
		if sandbox.IsWithin(path.real, folder) {
			return folder
		}
	}
	return path.real // the rule does not test it, or a person approved it
}

// grants returns what a server needs for a call's paths, and as little else as the kernel can tell apart.
func (f fence) grants(paths []namedPath, readOnly bool) (grants []sandbox.Grant) {
	// A rule that names a path of this call did not match for some other reason.
	except := slices.DeleteFunc(slices.Clone(f.excepted), func(excepted string) bool {
		return slices.ContainsFunc(paths, func(path namedPath) bool { return sandbox.IsWithin(path.real, excepted) })
	})
	add := func(grant sandbox.Grant) {
		if !slices.ContainsFunc(grants, func(other sandbox.Grant) bool { return other.Path == grant.Path && other.Access == grant.Access }) {
			grants = append(grants, grant)
		}
	}
	for _, path := range paths {
		folder := f.folderOf(path)
		if _, err := os.Lstat(path.real); err != nil || !readOnly {
			// The filesystem server lists each folder on the way to a missing name.
			add(sandbox.Grant{Path: "/", Access: sandbox.List})
		}
		if readOnly {
			add(sandbox.Grant{Path: folder, Access: sandbox.List})
		} else {
			add(sandbox.Grant{Path: writableTree(path.real, folder, except), Access: sandbox.Write})
		}
		add(sandbox.Grant{Path: folder, Access: sandbox.Read, Except: except})
	}
	return grants
}

// writableTree returns the widest tree around a path that is all allowed, whether or not it exists just now.
// To make, replace or move a file takes rights on its folder, so it is never less than that.
func writableTree(path, folder string, except sandbox.Paths) string {
	if tree, found := except.Widest(folder, path); found && tree != path {
		return tree
	}
	if info, err := os.Lstat(path); path == folder && err == nil && info.IsDir() {
		return path
	}
	return filepath.Dir(path)
}
