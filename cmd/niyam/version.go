package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// scripts/dist sets these with the linker. Other builds have what the go command recorded.
var release, commit string

type version struct {
	Release    string `json:"release"`
	Commit     string `json:"commit"`
	Go         string `json:"go"`
	Platform   string `json:"platform"`
	Circuit    int    `json:"circuit"`
	Featurizer int    `json:"featurizer"`
	// Formats has the version that this build writes of each file that users keep or pass on.
	Formats map[string]int `json:"formats"`
}

func versionCommand() *cli.Command {
	return &cli.Command{Name: "version", Usage: "show the release, and the versions of the circuit and the file formats", Action: showVersion}
}

func versionFlag() cli.Flag {
	return &cli.BoolFlag{Name: "version", Usage: "the same as niyam version", DisableDefaultText: true}
}

func showVersion(c *cli.Context) error {
	builtRelease, builtCommit := recordedSource()
	v := version{
		Release: cmp.Or(release, builtRelease, "unknown"), Commit: cmp.Or(commit, builtCommit, "unknown"),
		Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		Circuit: circuits.Version, Featurizer: judge.FeaturizerVersion,
		Formats: map[string]int{
			"intent": protocol.IntentVersion, "sealed": protocol.SealedVersion, "receipt": protocol.ReceiptVersion,
			"export": audit.ExportVersion, "model": judge.FileFormat, "config": home.ConfigVersion,
		},
	}
	return show(c, v, func(w io.Writer) {
		fmt.Fprintln(w, "niyam", v.Release)
		field(w, "commit", v.Commit)
		field(w, "built with", v.Go+" for "+v.Platform)
		field(w, "circuit", v.Circuit)
		field(w, "featurizer", v.Featurizer)
		for _, name := range slices.Sorted(maps.Keys(v.Formats)) {
			field(w, name+" format", v.Formats[name])
		}
	})
}

func recordedSource() (release, commit string) {
	build, recorded := debug.ReadBuildInfo()
	if !recorded {
		return "", ""
	}
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	return build.Main.Version, commit
}
