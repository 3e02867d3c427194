package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
)

// prepare gives a command and those below it what all share: --json, errors of usage that exit 2,
// and a check of its arguments against its ArgsUsage. There "ID" is one that is required, "[ID]" one
// that is not, and "..." anywhere leaves the arguments to the command.
func prepare(command *cli.Command) *cli.Command {
	command.OnUsageError = usageError
	command.Flags = append(command.Flags, jsonFlag())
	for _, subcommand := range command.Subcommands {
		prepare(subcommand)
	}
	if len(command.Subcommands) > 0 {
		command.Action = runGroup
		return command
	}
	command.HideHelpCommand = true
	action := command.Action
	command.Action = func(c *cli.Context) error {
		if err := cmp.Or(checkValues(c), checkArguments(c)); err != nil {
			return err
		}
		return action(c)
	}
	return command
}

func jsonFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "write data as JSON to standard output", DisableDefaultText: true}
}

// checkValues refuses a value that is one of the command's flags. With an empty $REF,
// "--ref $REF --dry-run" would really pay. It also refuses bytes that JSON would replace.
func checkValues(c *cli.Context) error {
	isFlag := func(value string) bool {
		name, _, _ := strings.Cut(strings.TrimLeft(value, "-"), "=")
		return strings.HasPrefix(value, "-") && hasFlag(c.Command, name)
	}
	for _, name := range c.LocalFlagNames() {
		for _, value := range append(c.StringSlice(name), c.String(name)) {
			if isFlag(value) {
				return badInput("--%s has no value: what follows it is the flag %.40q", name, value)
			}
			if !utf8.ValidString(value) {
				return badInput("--%s is not valid UTF-8", name)
			}
		}
	}
	return nil
}

// checkArguments refuses stray flags. The library stops reading flags at the first argument,
// so a --dry-run after it would be ignored, and really pay.
func checkArguments(c *cli.Context) error {
	if strings.Contains(c.Command.ArgsUsage, "...") {
		return nil
	}
	usage := strings.TrimSpace(c.Command.HelpName + " [flags] " + c.Command.ArgsUsage)
	names := strings.Fields(c.Command.ArgsUsage)
	for i, arg := range c.Args().Slice() {
		if strings.HasPrefix(arg, "-") && arg != "-" {
			return badInput("%.40q comes after an argument, where it would be ignored; put flags first: %s", arg, usage)
		}
		if i >= len(names) {
			return badInput("unexpected argument %.40q; usage: %s", arg, usage)
		}
		if arg == "" {
			return badInput("%s is empty; usage: %s", strings.Trim(names[i], "[]"), usage)
		}
	}
	if c.NArg() < len(names) && !strings.HasPrefix(names[c.NArg()], "[") {
		return badInput("%s is missing; usage: %s", names[c.NArg()], usage)
	}
	return nil
}

// runGroup is the action of a command that only holds others, when none of them is named.
func runGroup(c *cli.Context) error {
	if c.Args().Present() {
		return unknownCommand(c, c.Args().First())
	}
	if c.Command.Name == c.App.Name {
		return cli.ShowAppHelp(c)
	}
	return cli.ShowSubcommandHelp(c)
}

// once is a flag's value that may not be given twice: of two amounts, neither is a safe guess.
type once struct {
	value string
	set   bool
}

func (o *once) Set(value string) error {
	if o.set {
		return errors.New("it is given twice")
	}
	o.value, o.set = value, true
	return nil
}

func (o *once) String() string { return o.value }

// onceFlag is read with c.String.
func onceFlag(name, usage string) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &once{}}
}

// requireFlags names those of some flags that are missing.
func requireFlags(c *cli.Context, flags ...string) error {
	var missing []string
	for _, flag := range flags {
		if !c.IsSet(flag) {
			missing = append(missing, "--"+flag)
		}
	}
	switch last := len(missing) - 1; {
	case last == 0:
		return badInput("%s is missing; see %s --help", missing[0], c.Command.HelpName)
	case last > 0:
		return badInput("%s and %s are missing; see %s --help", strings.Join(missing[:last], ", "), missing[last], c.Command.HelpName)
	}
	return nil
}

// atMostOne refuses flags that contradict each other.
func atMostOne(c *cli.Context, flags ...string) error {
	if given := slices.DeleteFunc(flags, func(flag string) bool { return !c.IsSet(flag) }); len(given) > 1 {
		return badInput("--%s and --%s do not go together", given[0], given[1])
	}
	return nil
}
