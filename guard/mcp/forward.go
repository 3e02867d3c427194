package mcp

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

var errMoved = errors.New("a path came to lead elsewhere while the call was being decided")

// forward has the upstream run a call that was proved. After an error it did not run.
func (t *guardedTool) forward(ctx context.Context, permit *guard.Permit) (text string, isError bool, err error) {
	rules, err := t.followSession(ctx, permit)
	if err != nil {
		return "", false, err
	}
	if err := checkFoldersAreReal(rules.folders(t.name)); err != nil {
		return "", false, err
	}
	finder := t.paths(rules)
	_, paths, err := finder.resolve(permit.Arguments)
	if err != nil {
		return "", false, errMoved
	}
	if len(paths) == 0 {
		text, isError = t.upstream.call(ctx, t.listed.Name, permit.Arguments)
		return text, isError, nil
	}

	t.files.Lock()
	defer t.files.Unlock()
	box := t.boxFor(rules.fence(t.name, permit.Rule), paths, finder.readOnly)
	if box != nil {
		defer box.MakeFolders()()
	}
	changed, err := watchPaths(paths, finder.readOnly)
	if err != nil {
		return "", false, err
	}
	before := slices.Clone(t.copies.running)
	text, isError, err = t.callWithin(ctx, box, finder, permit.Arguments, paths)
	// The sandbox cannot keep a read from the server's own code, or from a file's size and times.
	if changed() || slices.ContainsFunc(paths, func(path namedPath) bool { return path.leadsElsewhere(finder.readOnly) }) {
		t.copies.keepOnly(before) // a new one may have been given what stood there meanwhile
		text, isError = "The tool was called, but a file or folder on one of its paths was moved or replaced meanwhile. Its result is withheld.", true
	}
	return text, isError, err
}

// boxFor returns the sandbox that a call needs, or nil.
func (p *proxy) boxFor(fence fence, paths []namedPath, readOnly bool) *sandbox.Box {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path namedPath) bool { return path.isGuess })
	// A tool that is given a folder above a secret could search or move it.
	aboveSecret := slices.ContainsFunc(paths, func(path namedPath) bool { return p.hidden.LieUnder(path.real) })
	if p.copies.Off || len(paths) == 0 || fence.isOpen() && !aboveSecret {
		return nil
	}
	return &sandbox.Box{Grants: fence.grants(paths, readOnly), Hidden: p.hidden}
}

// callWithin looks at the paths once more, since a proof takes time, and gives the call to a server in the box.
func (t *guardedTool) callWithin(ctx context.Context, box *sandbox.Box, finder pathFinder, arguments []byte, paths []namedPath) (text string, isError bool, err error) {
	if resolved, now, err := finder.resolve(arguments); err != nil || !bytes.Equal(resolved, arguments) || !slices.Equal(now, paths) {
		return "", false, errMoved
	}
	server := t.upstream
	if box != nil {
		confined, err := t.copies.serving(ctx, *box, paths)
		if err != nil {
			return "", false, err
		}
		server = confined.Upstream
	}
	text, isError = server.call(ctx, t.listed.Name, arguments)
	return text, isError, nil
}

// leadsElsewhere is the look after a call. A tool that changes things may itself have made the last name a link.
func (p namedPath) leadsElsewhere(readOnly bool) bool {
	way := p.real
	if !readOnly {
		way = filepath.Dir(way)
	}
	found, err := realPath(way)
	return errors.Is(err, errUnresolved) || err == nil && found != way
}

// followSession reads the rules again once the owner has replaced the session: other arguments may now be paths.
func (p *proxy) followSession(ctx context.Context, permit *guard.Permit) (*rulebook, error) {
	if rules := p.rules.Load(); permit.Action.IntentHash == rules.session {
		return rules, nil
	}
	rules, err := readRulebook(ctx, p.guard)
	if err != nil {
		return nil, err
	}
	p.rules.Store(rules)
	if permit.Action.IntentHash != rules.session {
		return nil, errors.New("the intent was replaced while the call was being decided")
	}
	return rules, nil
}
