package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"
)

const appHelp = `{{.Name}}: {{.Usage}}

   niyam demo
   niyam dev -- niyam pay --to acme --amount 12.50 --ref INV-1

COMMANDS:{{range .Metadata.groups}}
   {{.Title}}:{{range .Commands}}
     {{printf "%-12s" .Name}}{{.Usage}}{{end}}
{{end}}
OPTIONS:{{template "visibleFlagTemplate" .}}

"niyam COMMAND --help" shows a command's flags.
`

// The embedded geth uses the same library, and restyles its help for everyone when it is imported.
func init() {
	cli.HelpFlag = &cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: "show help"}
	cli.FlagStringer = describeFlag
}

// A flag's usage marks in backquotes the word that stands for its value.
var placeholderForm = regexp.MustCompile("`([^`]+)`")

func describeFlag(flag cli.Flag) string {
	documented := flag.(cli.DocGenerationFlag) // as all of the library's flags are
	name, usage := "--"+flag.Names()[0], documented.GetUsage()
	if documented.TakesValue() {
		placeholder := "value"
		if marked := placeholderForm.FindStringSubmatch(usage); marked != nil {
			placeholder = marked[1]
		}
		name += " " + strings.ToUpper(placeholder)
		if fallback := strings.Trim(documented.GetDefaultText(), `"`); fallback != "" && fallback != "0" {
			usage += fmt.Sprintf(" (default: %s)", fallback)
		}
	}
	for _, variable := range documented.GetEnvVars() {
		usage += fmt.Sprintf(" [$%s]", variable)
	}
	return name + "\t" + strings.ReplaceAll(usage, "`", "")
}
