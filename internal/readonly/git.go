package readonly

import (
	"errors"
	"regexp"
	"slices"
)

const (
	gitDiffFlags = ` -abpRsuwz -B? -C? -M? -U? -G= -S= --abbrev? --binary --cached --check --color? --color-words? --compact-summary
		--diff-filter? --dirstat? --exit-code --find-renames? --full-index --histogram --ignore-all-space --ignore-space-change --merge-base
		--minimal --name-only --name-status --no-color --no-ext-diff --no-patch --no-renames --no-textconv --numstat --patch --patience
		--quiet --raw --relative? --shortstat --staged --stat? --summary --unified? --word-diff?`
	gitLogFlags = gitDiffFlags + ` -#Egim -L= -n= --abbrev-commit --after= --all --all-match --ancestry-path --author= --before= --branches?
		--cherry-pick --committer= --count --date= --date-order --decorate? --first-parent --follow --format? --full-history --graph --grep=
		--invert-grep --left-right --max-count= --merges --no-decorate --no-merges --no-walk? --oneline --parents --pretty? --remotes?
		--reverse --simplify-by-decoration --since= --skip= --tags? --topo-order --until=`
	// Under these, branch and tag take their operands for what to list and not for what to make.
	gitListFlags = "--list --contains --no-contains --merged --no-merged --points-at"
	gitRefFlags  = " --contains? --no-contains? --merged? --no-merged? --points-at= --format= --sort= --color? --no-color"
)

var gitLog = program{flags: gitLogFlags, rule: gitRule(nil)}

// git has no -c, --git-dir or --exec-path, and no subcommand that could be an alias.
var git = program{flags: "-P -C= --no-optional-locks --no-pager --version", subcommands: map[string]program{
	"|version":          {rule: noOperands},
	"status":            {flags: "-bsvz -u? --ahead-behind --branch --ignored? --long --porcelain? --short --show-stash --untracked-files? --verbose"},
	"log|show|rev-list": gitLog,
	"diff":              {flags: gitDiffFlags},
	"shortlog":          {flags: "-#ens --all --email --no-merges --numbered --since= --summary --until="},
	"blame":             {flags: "-eflnpstw -C? -M? -L= --date= --line-porcelain --porcelain --show-email"},
	"grep":              {flags: "-cEFhHiIlLnopPqvwW -A= -B= -C= -e= --and --cached --count --files-with-matches --ignore-case --line-number --name-only --not --or"},
	"branch":            {flags: "-arv --all --list --remotes --show-current --verbose" + gitRefFlags, rule: gitRule(listsWith(gitListFlags))},
	"tag":               {flags: "-l -n? --list" + gitRefFlags, rule: gitRule(listsWith("-l " + gitListFlags))},
	"for-each-ref":      {flags: "--count=" + gitRefFlags, rule: gitRule(nil)},
	"describe":          {flags: "--abbrev? --all --always --contains --exact-match --long --match= --tags"},
	"rev-parse": {flags: `-q --abbrev-ref? --absolute-git-dir --git-common-dir --git-dir --is-bare-repository --is-inside-work-tree
		--is-shallow-repository --quiet --short? --show-cdup --show-prefix --show-toplevel --symbolic-full-name --verify`},
	"ls-files":      {flags: "-cdikmostuvz --cached --deleted --directory --error-unmatch --exclude-standard --full-name --ignored --modified --others --stage --unmerged"},
	"ls-tree":       {flags: "-dlrtz --full-name --full-tree --long --name-only"},
	"cat-file":      {flags: "-epst"},
	"show-ref":      {flags: "-dq --head --heads --tags --verify"},
	"merge-base":    {flags: "-a --all --fork-point --is-ancestor"},
	"name-rev":      {flags: "--name-only --tags"},
	"cherry":        {flags: "-v"},
	"check-ignore":  {flags: "-nqv --no-index --verbose"},
	"count-objects": {flags: "-Hv --human-readable --verbose"},
	"remote":        exactly(`( -v| --verbose| get-url( --push| --all)? NAME)?`),
	"worktree":      exactly(` list( --porcelain| -v)?`),
	"stash":         {subcommands: map[string]program{"list|show": gitLog}},
	"reflog":        {flags: "-# -n= --all --date= --oneline", subcommands: map[string]program{"|show": gitLog}},
	// config reads no flag after its first operand: "config user.name --get" sets the name.
	"config": exactly(`( --(global|local|system|show-origin|show-scope))*(( -l| --list)( --(global|local|system|show-origin|show-scope))*| --get(-all|-regexp)? NAME| \w+\.[^ ]+)`),
}}

var gitSignatureFormat = regexp.MustCompile(`%[-+ ]?G|%\(\*?signature`)

// gitRule adds to a rule that no format asks about signatures, for which git runs the program that the repository names.
func gitRule(rule func(arguments) error) func(arguments) error {
	return func(given arguments) error {
		if slices.ContainsFunc(slices.Concat(given.flags["--format"], given.flags["--pretty"]), gitSignatureFormat.MatchString) {
			return errors.New("checking a signature runs a program")
		}
		if rule == nil {
			return nil
		}
		return rule(given)
	}
}
