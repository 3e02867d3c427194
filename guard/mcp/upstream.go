package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

// startTimeout leaves a package runner the time to fetch the server.
const startTimeout = 2 * time.Minute

// Upstream is an MCP server that runs as a child process.
type Upstream struct {
	session *sdk.ClientSession
	command *exec.Cmd
	ended   chan struct{}
	tools   []*sdk.Tool
	// dir is where it started, and served are the folders among its arguments.
	dir    string
	served []string
}

// StartUpstream runs a server with none of Niyam's variables, and reads its tools, once.
// It is offered no roots, sampling or elicitation.
func StartUpstream(ctx context.Context, command *exec.Cmd) (*Upstream, error) {
	command.Env = slices.DeleteFunc(command.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "NIYAM_") })
	dir, err := filepath.Abs(command.Dir)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	upstream, err := connect(ctx, command)
	if err != nil {
		return nil, fmt.Errorf("starting the upstream: %w", err)
	}
	for tool, err := range upstream.session.Tools(ctx, nil) {
		if err != nil {
			return nil, errors.Join(fmt.Errorf("listing the upstream's tools: %w", err), upstream.Close())
		}
		upstream.tools = append(upstream.tools, tool)
	}
	upstream.dir = dir
	for _, argument := range command.Args[1:] {
		path := sandbox.Join(dir, expandHome(argument))
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			upstream.served = append(upstream.served, path)
		}
	}
	return upstream, nil
}

func connect(ctx context.Context, command *exec.Cmd) (*Upstream, error) {
	client := sdk.NewClient(implementation(), &sdk.ClientOptions{
		Capabilities:   &sdk.ClientCapabilities{},
		MultiRoundTrip: &sdk.MultiRoundTripOptions{Disabled: true}, // it would send a call again, on one permit
	})
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	session, err := client.Connect(ctx, &sdk.CommandTransport{Command: command}, nil)
	if err != nil {
		return nil, err
	}
	upstream := &Upstream{session: session, command: command, ended: make(chan struct{})}
	go func() {
		_ = upstream.Wait()
		close(upstream.ended)
	}()
	return upstream, nil
}

func (u *Upstream) hasEnded() bool {
	select {
	case <-u.ended:
		return true
	default:
		return false
	}
}

// Wait returns when the server has ended.
func (u *Upstream) Wait() error { return u.session.Wait() }

// Close ends the server.
func (u *Upstream) Close() error { return u.session.Close() }

// call returns all that the agent may see of a result, as one text. The Judge reads only text.
func (u *Upstream) call(ctx context.Context, name string, arguments []byte) (text string, isError bool) {
	result, err := u.session.CallTool(ctx, &sdk.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	if err != nil {
		return "The tool gave no result, and may or may not have run: " + err.Error(), true
	}
	if result.NeedsInput() {
		return "The tool asked for more input, which is not passed on.", true
	}
	var parts []string
	for _, content := range result.Content {
		parts = append(parts, textOf(content))
	}
	if len(parts) == 0 && result.StructuredContent != nil {
		data, err := json.Marshal(result.StructuredContent)
		return string(data), result.IsError || err != nil
	}
	return strings.Join(parts, "\n"), result.IsError
}

func textOf(content sdk.Content) string {
	switch content := content.(type) {
	case *sdk.TextContent:
		return content.Text
	case *sdk.ResourceLink:
		return content.URI
	case *sdk.EmbeddedResource:
		if content.Resource != nil && content.Resource.Blob == nil {
			return content.Resource.Text
		}
	}
	return "[content that is not text is withheld]"
}

// inputSchema is a tool's schema as the agent is shown it, and as its calls are checked.
type inputSchema struct {
	text     json.RawMessage
	compiled *jsonschema.Schema
}

func readInputSchema(listed any) (*inputSchema, error) {
	if object, _ := listed.(map[string]any); object["type"] != "object" {
		return nil, errors.New(`its type is not "object"`)
	}
	text, err := json.Marshal(listed)
	if err != nil {
		return nil, err
	}
	const location = "urn:niyam:arguments"
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // by default a $ref could name any local file
	if err := compiler.AddResource(location, listed); err != nil {
		return nil, err
	}
	compiled, err := compiler.Compile(location)
	return &inputSchema{text, compiled}, err
}

func (s *inputSchema) check(arguments []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(arguments))
	if err == nil {
		err = s.compiled.Validate(value)
	}
	if err != nil {
		return fmt.Errorf("the arguments do not fit the tool's schema: %w", err)
	}
	return nil
}
