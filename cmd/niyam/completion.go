package main

import (
	"io"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/completion"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print the script that completes commands and flags in bash, zsh or fish", ArgsUsage: "SHELL",
		Description: `In ~/.bashrc:                   eval "$(niyam completion bash)"
In ~/.zshrc, after compinit:    eval "$(niyam completion zsh)"
In ~/.config/fish/config.fish:  niyam completion fish | source`,
		Action: func(c *cli.Context) error {
			script, err := completion.Script(c.Args().First(), c.App)
			if err != nil {
				return exit{exitBadInput, err}
			}
			if wantsJSON(c) {
				return writeJSON(c, map[string]string{"script": script})
			}
			_, err = io.WriteString(c.App.Writer, script)
			return err
		},
	}
}
