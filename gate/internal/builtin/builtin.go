// Package builtin is what the gate knows of the tools that it gives a meaning of its own: the shell, and final answers.
package builtin

import (
	"fmt"

	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Tools implements intake.Tools.
type Tools struct{}

// Check checks the arguments of a built-in tool, and passes any other's.
func (Tools) Check(tool string, arguments []byte) (err error) {
	switch tool {
	case judge.AnswerTool:
		_, err = answerText(arguments)
	case protocol.ToolShell:
		_, err = shellCommand(arguments)
	}
	return err
}

// Hindrance says why a call that a rule allows still needs a person, or returns "".
func (Tools) Hindrance(record *protocol.Record) string {
	if record.Tool != protocol.ToolShell {
		return ""
	}
	if err := readonly.CheckArguments([]byte(record.Arguments)); err != nil {
		return fmt.Sprintf("the command is not read-only for certain (%v)", err)
	}
	return ""
}

// Command returns the command that a call runs, or "" for a tool that runs none.
func (Tools) Command(record *protocol.Record) string {
	if record.Tool != protocol.ToolShell {
		return ""
	}
	command, _ := shellCommand([]byte(record.Arguments)) // Check has passed it
	return command
}

// Answer returns the text of a final answer.
func Answer(record *protocol.Record) (text string, isAnswer bool) {
	if record.Tool != judge.AnswerTool {
		return "", false
	}
	text, err := answerText([]byte(record.Arguments))
	return text, err == nil
}

// answerText reads the arguments of a final answer. They hold nothing but the text that the Judge reads.
func answerText(arguments []byte) (string, error) {
	var answer struct {
		Text *string `json:"text"`
	}
	if err := strictjson.Unmarshal(arguments, &answer); err != nil {
		return "", badinput.Under("arguments", err)
	}
	if answer.Text == nil {
		return "", badinput.Errorf("arguments.text", "is missing")
	}
	return *answer.Text, nil
}

func shellCommand(arguments []byte) (string, error) {
	var shell protocol.ShellArguments
	if err := strictjson.Unmarshal(arguments, &shell); err != nil {
		return "", badinput.Under("arguments", err)
	}
	if shell.Command == "" {
		return "", badinput.Errorf("arguments.command", "is missing")
	}
	return shell.Command, nil
}
