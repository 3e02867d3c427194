package mcp

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

// maxCopies bounds the memory that confined copies take. The one that has been idle longest makes room.
const maxCopies = 6

// remoteClients start a server somewhere that their own sandbox does not reach.
var remoteClients = []string{"docker", "podman", "nerdctl", "kubectl", "ssh"}

// Confinement says how an upstream is held to the paths that rules name.
type Confinement struct {
	// Hidden are the files and folders that no call may reach.
	Hidden []string
	// MayRead and MayWrite are what the server needs besides its own code and a call's paths.
	MayRead, MayWrite []string
	// Off leaves it to the server to stay where a call sends it.
	Off bool
}

// copies runs an upstream again, in a sandbox, for each set of folders that calls are held to. A look at a path
// cannot tell where it will lead when the server opens it, and a sandbox cannot be widened once it is entered.
// Its user holds the proxy's lock on files.
type copies struct {
	Confinement
	original *Upstream
	running  []*confinedCopy // the most recently used is last
}

type confinedCopy struct {
	*Upstream
	// box is the part of its sandbox that calls decide, and roots the files that this opened to it.
	box     sandbox.Box
	roots   []fs.FileInfo
	scratch string
}

// check says why the upstream cannot be confined, if it must be and cannot.
func (c *copies) check() error {
	err := sandbox.Check()
	if program := filepath.Base(c.original.command.Path); slices.Contains(remoteClients, program) {
		err = fmt.Errorf("%s runs it elsewhere", program)
	}
	if err == nil || c.Off {
		return nil
	}
	return fmt.Errorf("the server cannot be held to its paths: %w. If it is confined in some other way, give niyam mcp --unconfined", err)
}

// serving returns a copy that reaches the paths, and nothing that the grants do not name.
func (c *copies) serving(ctx context.Context, box sandbox.Box, paths []namedPath) (*confinedCopy, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(c.running, func(running *confinedCopy) bool { return reflect.DeepEqual(running.box, box) }); i >= 0 {
		found := c.running[i]
		if found.reaches(paths) && !found.hasEnded() {
			c.running = append(slices.Delete(c.running, i, i+1), found)
			return found, nil
		}
		c.stop(found)
	}
	if len(c.running) == maxCopies {
		c.stop(c.running[0])
	}
	started, err := c.start(ctx, box)
	if err != nil {
		return nil, fmt.Errorf("the server did not start in its sandbox: %w. Name the files that it needs with niyam mcp --may-read and --may-write", err)
	}
	c.running = append(c.running, started)
	return started, nil
}

func (c *copies) start(ctx context.Context, box sandbox.Box) (_ *confinedCopy, err error) {
	started := &confinedCopy{box: box}
	for _, grant := range box.Grants {
		for _, root := range box.Roots(grant) {
			if info, err := os.Lstat(root); err == nil {
				started.roots = append(started.roots, info)
			}
		}
	}
	command, code, err := serverOf(c.original.command)
	if err != nil {
		return nil, err
	}
	if started.scratch, err = sandbox.Scratch(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(started.scratch)
		}
	}()
	command.Env = append(command.Env, "TMPDIR="+started.scratch)
	box.Grants = slices.Concat(box.Grants,
		grantsOn(slices.Concat(code, c.MayRead), sandbox.List|sandbox.Read), grantsOn(append([]string{started.scratch}, c.MayWrite...), sandbox.All))
	entered, err := box.Confine(command)
	if err != nil {
		return nil, err
	}
	started.Upstream, err = connect(ctx, command)
	if notEntered := entered(); notEntered != nil && err != nil {
		return nil, notEntered
	}
	return started, err
}

// grantsOn gives access to those of the paths that exist.
func grantsOn(paths []string, access sandbox.Access) (grants []sandbox.Grant) {
	for _, path := range paths {
		if found, err := realPaths([]string{path}); err == nil {
			if _, err := os.Lstat(found[0]); err == nil {
				grants = append(grants, sandbox.Grant{Path: found[0], Access: access})
			}
		}
	}
	return grants
}

// reaches is false once a path lies in a file or folder that was made after the copy started.
func (c *confinedCopy) reaches(paths []namedPath) bool {
	for _, grant := range c.box.Grants {
		for _, path := range paths {
			root, found := c.box.RootOf(grant, path.real)
			if now, err := os.Lstat(root); found && err == nil && !slices.ContainsFunc(c.roots, func(then fs.FileInfo) bool { return os.SameFile(then, now) }) {
				return false
			}
		}
	}
	return true
}

func (c *copies) stop(stopped *confinedCopy) {
	c.running = slices.DeleteFunc(c.running, func(running *confinedCopy) bool { return running == stopped })
	_ = stopped.Close() // how it ends is no call's concern
	os.RemoveAll(stopped.scratch)
}

func (c *copies) keepOnly(kept []*confinedCopy) {
	for _, running := range slices.Clone(c.running) {
		if !slices.Contains(kept, running) {
			c.stop(running)
		}
	}
}
