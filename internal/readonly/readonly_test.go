package readonly_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/niyam-ai/niyam/internal/readonly"
)

// No command in these tests is run.

// commands reads a list, one to a line. A line that starts with "# " is a heading.
func commands(t testing.TB, name string) (list []string) {
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	for line := range strings.SplitSeq(string(text), "\n") {
		if line != "" && !strings.HasPrefix(line, "# ") {
			list = append(list, line)
		}
	}
	require.NotEmpty(t, list)
	return list
}

func TestEverydayDiagnosticsPass(t *testing.T) {
	for _, command := range commands(t, "passes.txt") {
		t.Run(command, func(t *testing.T) { require.NoError(t, readonly.Check(command)) })
	}
}

func TestWhatCouldWriteOrRunAsks(t *testing.T) {
	for _, command := range commands(t, "asks.txt") {
		t.Run(command, func(t *testing.T) {
			for _, joined := range []string{command, "ls | " + command, "ls && " + command, "ls\n" + command, command + "\nls"} {
				require.Error(t, readonly.Check(joined), joined)
			}
		})
	}
}

func TestAnAllowedFirstWordHidesNothing(t *testing.T) {
	for command, reason := range map[string]string{
		"echo $(touch x)":             "substitution",
		"cat a > b":                   "redirection",
		`find . -exec rm {} \;`:       `"-exec"`,
		"cat script | python3":        `"python3"`,
		"env sh -c 'touch x'":         "env: ",
		"ls | xargs perl -e unlink":   `"perl"`,
		`awk 'BEGIN{system("rm x")}'`: "run a command",
	} {
		require.ErrorContains(t, readonly.Check(command), reason, command)
	}
}

func TestTextThatParsersCouldReadDifferentlyAsks(t *testing.T) {
	for _, command := range []string{
		"", " \n", "# only a comment", "ls\r", "ls \x00", "ls \xff", "ls \u202e", "ls\u00a0-l", "ls # \\\nrm x", "sort -\\\no x",
		"echo 'a'#;rm x", "sed 'p\nw x' a", "ls " + strings.Repeat("a", 1<<20), strings.Repeat("(", 8000),
	} {
		require.Error(t, readonly.Check(command), "%.40q", command)
	}
}

func TestArgumentsAreStrictJSON(t *testing.T) {
	require.NoError(t, readonly.CheckArguments([]byte(`{"command":"ls"}`)))
	require.NoError(t, readonly.CheckArguments([]byte(`{"command":"ls","dir":"/srv"}`)))
	for _, arguments := range []string{
		``, `{}`, `null`, `"ls"`, `{"command":"rm x"}`, `{"command":["ls"]}`, `{"command":"rm x","command":"ls"}`,
		`{"command":"ls","Command":"rm x"}`, `{"command":"ls","env":"PATH=."}`, `{"command":"ls"}{"command":"rm x"}`,
	} {
		require.Error(t, readonly.CheckArguments([]byte(arguments)), arguments)
	}
}

// FuzzCheck holds what passes against the shell library's own expansion: the words checked must be the words run.
func FuzzCheck(f *testing.F) {
	for _, command := range append(commands(f, "passes.txt"), commands(f, "asks.txt")...) {
		f.Add(command)
	}
	f.Fuzz(func(t *testing.T, command string) {
		calls, err := readonly.Parse(command)
		if err != nil {
			return
		}
		require.Error(t, readonly.Check(command+"\nrm x"))
		file, err := syntax.NewParser().Parse(strings.NewReader(command), "")
		require.NoError(t, err)
		syntax.Walk(file, func(node syntax.Node) bool {
			switch node := node.(type) {
			case nil, *syntax.File, *syntax.Stmt, *syntax.BinaryCmd, *syntax.Word, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
			case *syntax.Redirect:
				require.Contains(t, []string{">&1", ">/dev/null"}, node.Op.String()+node.Word.Lit())
			case *syntax.CallExpr:
				words := append([]readonly.Word{{Text: calls[0].Program}}, calls[0].Words...)
				calls = calls[1:]
				require.Len(t, node.Args, len(words))
				for i, word := range words {
					if !word.IsPattern {
						fields, err := expand.Fields(&expand.Config{}, node.Args[i])
						require.NoError(t, err)
						require.Equal(t, []string{word.Text}, fields)
					}
				}
			default:
				t.Fatalf("%q passes, and holds a %T", command, node)
			}
			return true
		})
		require.Empty(t, calls)
	})
}
