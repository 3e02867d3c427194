package mcp

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// reservedNames mean something to the gate or to its rules.
var reservedNames = []string{
	protocol.ToolPay, protocol.ToolCall, protocol.ToolTrigger, protocol.ToolDelegate, protocol.ToolShell, judge.AnswerTool, protocol.ToolFetch, protocol.ToolX402,
}

// guardedName is what the agent, the rules and the receipts call an upstream's tool.
func guardedName(name string) string {
	if slices.Contains(reservedNames, strings.ToLower(name)) {
		return "upstream_" + name
	}
	return name
}

type proxy struct {
	guard    *guard.Guard
	upstream *Upstream
	hidden   sandbox.Paths
	rules    atomic.Pointer[rulebook]
	// listing is what the upstream says of its tools. The agent reads it, so the Judge does.
	listing []protocol.Observation
	// files is held from the last look at a call's paths to its result, so that no other call moves a link in between.
	files  sync.Mutex
	copies copies
}

// guardedTool is one of the upstream's tools.
type guardedTool struct {
	*proxy
	name   string
	listed *sdk.Tool
	schema *inputSchema
	// authorizing keeps two equal calls from being taken for one, which only one of them could claim.
	authorizing sync.Mutex
}

// Guard returns a server of those of an upstream's tools that some rule could allow. It logs why it leaves
// the others out.
func Guard(ctx context.Context, g *guard.Guard, upstream *Upstream, confinement Confinement, log *slog.Logger) (*Server, error) {
	rules, err := readRulebook(ctx, g)
	if err != nil {
		return nil, err
	}
	p := &proxy{guard: g, upstream: upstream, copies: copies{Confinement: confinement, original: upstream}}
	p.rules.Store(rules)
	named, err := realPaths(confinement.Hidden) // one that is missing may yet be made
	if err != nil {
		return nil, err
	}
	if p.hidden, err = sandbox.FindSecrets(named); err != nil {
		return nil, err
	}
	p.hidden = append(p.hidden, slices.DeleteFunc(named, p.hidden.Cover)...)
	var tools []tool
	var unruled []string
	for _, listed := range upstream.tools {
		if name := guardedName(listed.Name); !rules.couldAllow(name) {
			unruled = append(unruled, name)
			continue
		}
		offered, err := p.offer(listed)
		if err != nil {
			log.InfoContext(ctx, "tool not offered", "tool", guardedName(listed.Name), "why", err)
			continue
		}
		tools = append(tools, offered)
	}
	if unruled != nil {
		log.InfoContext(ctx, "tools not offered", "tools", unruled, "why", "no rule could allow them")
	}
	server := newServer(tools)
	server.close = func() {
		p.files.Lock()
		defer p.files.Unlock()
		p.copies.keepOnly(nil)
	}
	return server, nil
}

func (p *proxy) offer(listed *sdk.Tool) (tool, error) {
	t := &guardedTool{proxy: p, name: guardedName(listed.Name), listed: listed}
	if err := protocol.CheckIdentifier(t.name); err != nil {
		return tool{}, err
	}
	if slices.ContainsFunc(p.upstream.tools, func(other *sdk.Tool) bool { return other != listed && guardedName(other.Name) == t.name }) {
		return tool{}, errors.New("another tool has the same name")
	}
	folders := p.rules.Load().folders(t.name)
	if err := checkFoldersAreReal(folders); err != nil {
		return tool{}, err
	}
	if err := p.copies.check(); err != nil && len(folders) > 0 {
		return tool{}, err
	}
	var err error
	if t.schema, err = readInputSchema(listed.InputSchema); err != nil {
		return tool{}, fmt.Errorf("its input schema cannot be checked: %w", err)
	}
	offered := &sdk.Tool{Name: t.name, Description: listed.Description, InputSchema: t.schema.text}
	if listed.Annotations != nil {
		hints := *listed.Annotations
		hints.Title, offered.Annotations = "", &hints
	}
	p.listing = append(p.listing, protocol.Observation{Tool: "tools/list", Result: t.name + "\n" + listed.Description + "\n" + string(t.schema.text)})
	return tool{offered, t.run}, nil
}

func (t *guardedTool) run(ctx context.Context, given []byte) (*sdk.CallToolResult, error) {
	if err := t.schema.check(given); err != nil {
		return nil, err
	}
	arguments, _, err := t.paths(t.rules.Load()).resolve(given)
	if err != nil {
		return nil, err
	}
	t.authorizing.Lock()
	permit, err := t.guard.Authorize(ctx, &api.Request{Tool: t.name, Arguments: arguments, Context: t.listing}, nil)
	t.authorizing.Unlock()
	if err != nil {
		return nil, err
	}
	if !permit.Allowed() {
		return notRun(permit.Action), nil
	}
	text, isError, err := t.forward(ctx, permit)
	if err != nil {
		text = "Not run: " + err.Error() + "."
		// For the record alone: the words are ours, so the agent gets them either way.
		_, _ = t.guard.Report(ctx, permit, api.Report{Result: text})
		return textResult(text, true), nil //nolint:nilerr // it is the tool's result
	}
	if text, err = t.guard.Report(ctx, permit, api.Report{Result: text}); err != nil {
		return nil, fmt.Errorf("the tool ran; its result is withheld, as the gate did not take it: %w", err)
	}
	return textResult(text, isError), nil
}

func (t *guardedTool) paths(rules *rulebook) pathFinder {
	return pathFinder{
		tested: rules.folders(t.name), hidden: t.hidden, dir: t.upstream.dir, served: t.upstream.served,
		readOnly: t.listed.Annotations != nil && t.listed.Annotations.ReadOnlyHint,
	}
}
