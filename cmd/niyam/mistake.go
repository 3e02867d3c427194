package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"
)

// What to say of a command or a flag that does not exist. A guess is only ever shown, never run.

func unknownCommand(c *cli.Context, name string) error {
	if len(c.Command.Subcommands) == 0 {
		return badInput("unexpected argument %.40q; see %s --help", name, c.Command.HelpName)
	}
	var names, below []string
	for _, command := range c.Command.VisibleCommands() {
		names = append(names, command.Name)
		if command.Command(name) != nil {
			below = append(below, c.Command.HelpName+" "+command.Name+" "+name)
		}
	}
	if len(below) > 0 {
		return badInput("unknown command %.40q; did you mean %s?", name, strings.Join(below, ", or "))
	}
	if guess, found := nearest(name, names); found {
		return badInput("unknown command %.40q; did you mean %s %s?", name, c.Command.HelpName, guess)
	}
	return badInput("unknown command %.40q; see %s --help", name, c.Command.HelpName)
}

// usageError rewords the errors of package flag, which only their text tells apart.
func usageError(c *cli.Context, err error, _ bool) error {
	cause := err.Error()
	if name, found := strings.CutPrefix(cause, "flag provided but not defined: -"); found {
		return unknownFlag(c, name)
	}
	if name, found := strings.CutPrefix(cause, "flag needs an argument: -"); found {
		cause = "--" + name + " has no value"
	}
	for _, flag := range c.Command.Flags {
		if start, found := strings.CutSuffix(cause, " for flag -"+flag.Names()[0]+": parse error"); found {
			cause = start + " for --" + flag.Names()[0] + ": write " + formOf(flag)
		}
	}
	return badInput("%s; see %s --help", cause, c.Command.HelpName)
}

func formOf(flag cli.Flag) string {
	if _, isDuration := flag.(*cli.DurationFlag); isDuration {
		return "a length of time with its unit, such as 30s, 5m or 2h"
	}
	return "a whole number, in digits alone"
}

func unknownFlag(c *cli.Context, name string) error {
	var names []string
	for _, flag := range c.Command.VisibleFlags() {
		names = append(names, flag.Names()[0])
	}
	if slices.ContainsFunc(c.Command.Subcommands, func(command *cli.Command) bool { return hasFlag(command, name) }) {
		return badInput("--%s goes after the command's name; see %s --help", name, c.Command.HelpName)
	}
	if guess, found := nearest(name, names); found {
		return badInput("unknown flag --%.40s; did you mean --%s?", name, guess)
	}
	return badInput("unknown flag --%.40s; see %s --help", name, c.Command.HelpName)
}

func hasFlag(command *cli.Command, name string) bool {
	return slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool { return slices.Contains(flag.Names(), name) })
}

// nearest returns the name that typed is a slip for, or the start of.
func nearest(typed string, names []string) (guess string, found bool) {
	typed = strings.ToLower(typed)
	best := 3 + len(typed)/6 // too far; two swapped letters are 2 apart
	for _, name := range names {
		distance := smetrics.WagnerFischer(typed, name, 1, 1, 2)
		if len(typed) >= 3 && strings.HasPrefix(name, typed) {
			distance = min(distance, 1)
		}
		if distance < min(best, len(typed)) {
			guess, best = name, distance
		}
	}
	return guess, guess != ""
}
