package readonly

import (
	"errors"
	"slices"
	"strings"
)

var (
	dockerList = program{flags: `-alqs -f= -n= --all --digests --filter= --format= --last= --latest --no-trunc --quiet --size`}
	dockerShow = program{flags: "-s -f= --format= --size --type="}
	dockerLogs = program{flags: "-ft -n= --details --follow --no-color --since= --tail= --timestamps --until="}
	dockerTop  = exactly(` NAME`) // more words would go to a ps that the daemon runs
	dockerStat = program{flags: "-a --all --format= --no-stream --no-trunc"}
	dockerPast = program{flags: "-Hq --format= --human --no-trunc --quiet"}
)

// kubectlFlags leave out --kubeconfig, whose credential plugin is any program, and --server, --token and --as.
const kubectlFlags = " -n= --context= --namespace= --request-timeout="

var kubectlRead = program{rule: checkKubectl, flags: kubectlFlags + ` -Aw -l= -L= -o= --all-namespaces --containers --field-selector= --for=
	--ignore-not-found --label-columns= --no-headers --output= --selector= --show-kind --show-labels --sort-by= --types= --watch`}

var containerPrograms = map[string]program{
	// No -H, --context or --config: the daemon is the one that the user has set up.
	"docker": {flags: "-v --version", subcommands: map[string]program{
		"": {}, "ps|images": dockerList, "inspect|info|version|port|diff": dockerShow,
		"logs": dockerLogs, "top": dockerTop, "stats": dockerStat, "history": dockerPast,
		"container": {subcommands: map[string]program{
			"ls|list|ps": dockerList, "inspect|port|diff": dockerShow, "logs": dockerLogs, "top": dockerTop, "stats": dockerStat,
		}},
		"image":                  {subcommands: map[string]program{"ls|list": dockerList, "inspect": dockerShow, "history": dockerPast}},
		"volume|network|context": {subcommands: map[string]program{"ls|list": dockerList, "inspect": dockerShow}},
		"system":                 {subcommands: map[string]program{"df": {flags: "-v --format= --verbose"}, "info": dockerShow}},
		"builder|buildx":         {subcommands: map[string]program{"du": {flags: "--filter= --verbose"}}},
		"compose": {flags: "-p= --project-name=", subcommands: map[string]program{
			"ps|ls|images|top|version": {flags: "-aq --all --format= --quiet --services --status="}, "logs": dockerLogs,
		}},
	}},
	"kubectl": {flags: kubectlFlags, subcommands: map[string]program{
		"get|describe|top|events": kubectlRead,
		"logs": {flags: kubectlFlags + ` -fp -c= -l= --all-containers? --container= --follow --limit-bytes= --prefix --previous --selector=
			--since= --since-time= --tail= --timestamps`},
		"version|cluster-info|api-resources|api-versions": {flags: kubectlFlags + " -o= --client --namespaced? --output=", rule: noOperands},
		"explain": {flags: kubectlFlags + " --recursive"},
		"rollout": {subcommands: map[string]program{"status|history": {flags: kubectlFlags + " --revision= --timeout="}}},
		"auth":    {subcommands: map[string]program{"can-i|whoami": {flags: kubectlFlags + " -A --list"}}},
		"config":  exactly(` (current-context|get-contexts|get-clusters|view( --minify)?)`),
	}},
}

func checkKubectl(given arguments) error {
	if slices.ContainsFunc(given.operands, func(operand Word) bool {
		return operand.IsPattern || strings.Contains(strings.ToLower(operand.Text), "secret")
	}) {
		return errors.New("it may show a cluster's secrets")
	}
	for _, output := range slices.Concat(given.flags["-o"], given.flags["--output"]) {
		if format, _, _ := strings.Cut(strings.TrimPrefix(output, "="), "="); strings.HasSuffix(format, "file") {
			return errors.New("its output format is read from a file")
		}
	}
	return nil
}
