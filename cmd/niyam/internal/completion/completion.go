// Package completion writes shell completion scripts. A script holds every command and flag, and never
// runs the program. The library's own way runs the half-typed line with one more flag, and after a "--"
// it takes that flag for an argument and carries the line out.
package completion

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/urfave/cli/v2"
)

//go:embed *.tmpl
var templates embed.FS

// Each shell's way to make text one word.
var quoters = map[string]*strings.Replacer{
	"bash": strings.NewReplacer(`'`, `'\''`),
	"zsh":  strings.NewReplacer(`'`, `'\''`),
	"fish": strings.NewReplacer(`'`, `\'`, `\`, `\\`),
}

// place is what may follow the names of some commands, such as "niyam vault".
type place struct {
	Path            string
	Commands, Flags []word
}

type word struct {
	Name, Usage string
	TakesValue  bool
}

// Script returns the script for bash, zsh or fish.
func Script(shell string, app *cli.App) (string, error) {
	quoter, known := quoters[shell]
	if !known {
		return "", fmt.Errorf("there is no completion for %.40q; name bash, zsh or fish", shell)
	}
	functions := template.FuncMap{"quote": func(text string) string { return "'" + quoter.Replace(text) + "'" }}
	source, err := template.New(shell+".tmpl").Funcs(functions).ParseFS(templates, shell+".tmpl")
	if err != nil {
		return "", err
	}
	var script strings.Builder
	err = source.Execute(&script, places(app.Name, &cli.Command{Subcommands: app.Commands, Flags: app.Flags}))
	return script.String(), err
}

func places(path string, command *cli.Command) []place {
	here := place{Path: path}
	flags := command.VisibleFlags()
	if !slices.Contains(flags, cli.HelpFlag) { // the library adds it only to the command that runs
		flags = append(flags, cli.HelpFlag)
	}
	for _, flag := range flags {
		documented := flag.(cli.DocGenerationFlag) // as all of the library's flags are
		here.Flags = append(here.Flags, word{flag.Names()[0], strings.ReplaceAll(documented.GetUsage(), "`", ""), documented.TakesValue()})
	}
	var below []place
	for _, subcommand := range command.VisibleCommands() {
		if subcommand.Name != "help" {
			here.Commands = append(here.Commands, word{Name: subcommand.Name, Usage: subcommand.Usage})
			below = append(below, places(path+" "+subcommand.Name, subcommand)...)
		}
	}
	return append([]place{here}, below...)
}
