package shell

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"mvdan.cc/sh/v3/syntax"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

var (
	// unguardedTools have a "command" that is not for the hook: two name a prompt, and the last is guarded where it runs.
	unguardedTools = []string{"Skill", "SlashCommand", "mcp__niyam__sh"}
	commandKey     = regexp.MustCompile(`(?i)^(shell_?)?(commands?|cmd)(_?line)?$`)
	// A "code" may as well be a coupon's, so it counts only for a tool whose name says that it runs things.
	programKey  = regexp.MustCompile(`(?i)^(code|script)$`)
	runningTool = regexp.MustCompile(`(?i)exec|run|eval|shell|bash|terminal|script|(^|_)repl$`)
)

// ParseHookEvent reads a command and its folder from the input of a PreToolUse hook. The command is empty if the tool runs none.
//
// Only what bash will read can be known to be read-only. What another tool would run comes back quoted,
// after a program that the classifier does not know, so that a person is asked.
func ParseHookEvent(input []byte) (command, dir string, err error) {
	// The event gains fields with each release, and another tool's input may hold any text.
	event := struct {
		Name  string         `json:"hook_event_name"`
		Tool  string         `json:"tool_name"`
		Dir   string         `json:"cwd"`
		Input jsontext.Value `json:"tool_input"`
	}{Name: hookEvent}
	var fields map[string]jsontext.Value
	lenient := jsontext.AllowInvalidUTF8(true)
	if err = json.Unmarshal(input, &event, lenient); err == nil && event.Input != nil {
		err = json.Unmarshal(event.Input, &fields, lenient)
	}
	if err != nil {
		return "", "", fmt.Errorf("the hook's input: %w", err)
	}
	if event.Name != hookEvent || event.Tool == "" {
		return "", "", errors.New("the hook's input is not a PreToolUse event that names a tool")
	}
	if !runsCommand(event.Tool, fields) {
		return "", event.Dir, nil
	}
	if err := strictjson.CheckObject(input); err != nil {
		return "", "", fmt.Errorf("the hook's input: %w", err)
	}
	if !slices.Contains([]string{"Bash", "Monitor", "PowerShell"}, event.Tool) {
		// All of the input counts, as it may say where the command runs.
		if err = event.Input.Canonicalize(jsontext.CanonicalizeRawInts(false), jsontext.CanonicalizeRawFloats(false)); err == nil {
			command, err = quoted("tool-call", event.Tool, string(event.Input))
		}
		return command, event.Dir, err
	}
	if json.Unmarshal(fields["command"], &command) != nil || command == "" {
		return "", "", fmt.Errorf("the hook's input has no command for the tool %s", event.Tool)
	}
	if event.Tool == "PowerShell" {
		command, err = quoted("pwsh", "-Command", command)
	}
	return command, event.Dir, err
}

func runsCommand(tool string, input map[string]jsontext.Value) bool {
	if tool == "Bash" || tool == "PowerShell" {
		return true
	}
	for key, value := range input {
		if value.Kind() != 'n' && (commandKey.MatchString(key) || programKey.MatchString(key) && runningTool.MatchString(tool)) {
			return !slices.Contains(unguardedTools, tool)
		}
	}
	return false
}

func quoted(words ...string) (command string, err error) {
	for i := range words {
		if words[i], err = syntax.Quote(words[i], syntax.LangBash); err != nil {
			return "", err
		}
	}
	return strings.Join(words, " "), nil
}
