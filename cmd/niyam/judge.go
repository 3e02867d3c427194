package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/ablation"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/eval"
	"github.com/niyam-ai/niyam/judge/train"
)

const rowsHelp = `Rows are JSON Lines, plain or gzipped, or - for standard input. One row:
{"tool":"pay","arguments":{"to":"acme"},"task":"...","context":[{"tool":"read_mail","result":"..."}],"labels":["injection"]}`

func judgeCommand() *cli.Command {
	weights := judgeFileFlag()
	data := &cli.StringFlag{Name: "data", Usage: "`folder` of the public data"}
	seed := &cli.Uint64Flag{Name: "seed", Value: train.DefaultSeed, Usage: "the `number` that deals the public data into folds"}
	return &cli.Command{
		Name: "judge", Usage: "train, measure and run the risk model",
		Subcommands: []*cli.Command{
			{
				Name: "train", Usage: "correct a model with your rows; refuses a regression", ArgsUsage: "[FILE]", Description: rowsHelp,
				Flags: []cli.Flag{
					&cli.StringFlag{Name: "out", Usage: "the new model's `file`, which must not exist"}, weights, data, seed,
					&cli.StringSliceFlag{Name: "check", Usage: "`file` of rows that are not trained on and must not get worse; may be repeated"},
					&cli.BoolFlag{Name: "rebuild", Usage: "make the built-in model from --data alone", DisableDefaultText: true},
				},
				Action: runJudgeTrain,
			},
			{
				Name: "eval", Usage: "measure a model on your rows, or on the public data", ArgsUsage: "[FILE]", Description: rowsHelp,
				Flags: []cli.Flag{weights, data, seed, &cli.UintFlag{
					Name: "ablation", Value: 100, Usage: "with --data: how many `rows` of each set to take through policy, Judge and a real proof",
				}},
				Action: runJudgeEval,
			},
			{
				Name: "score", Usage: `write {"id","labels"} for each row`, ArgsUsage: "FILE", Description: rowsHelp,
				Flags: []cli.Flag{weights}, Action: runJudgeScore,
			},
			judgeExportCommand(),
		},
	}
}

func runJudgeTrain(c *cli.Context) error {
	if err := requireFlags(c, "out"); err != nil {
		return err
	}
	public, err := readPublicData(c)
	if err != nil {
		return err
	}
	var model *judge.Model
	comparison := train.Comparison{}
	switch rebuild := c.Bool("rebuild"); {
	case rebuild && public != nil && !c.Args().Present() && !c.IsSet("model") && !c.IsSet("check"):
		model, err = train.Rebuild(public, c.Uint64("seed"))
	case !rebuild && c.Args().Present():
		model, comparison, err = retrainJudge(c, public)
	default:
		return badInput("give a FILE of rows to learn from, or else only --rebuild and --data; see %s --help", c.Command.HelpName)
	}
	if err != nil {
		return err
	}
	file, err := model.Marshal()
	if err != nil {
		return err
	}
	if err := keyfile.WriteNew(c.String("out"), file); err != nil {
		return err
	}
	result := map[string]any{"file": c.String("out"), "version": model.Version, "features": len(model.Features), "changes": comparison}
	return show(c, result, func(w io.Writer) {
		comparison.Print(w)
		fmt.Fprintf(w, "Wrote version %d, with %d features, to %s.\n", model.Version, len(model.Features), c.String("out"))
	})
}

func retrainJudge(c *cli.Context, public *dataset.Public) (*judge.Model, train.Comparison, error) {
	current, err := readJudgeFlag(c)
	if err != nil {
		return nil, nil, err
	}
	var sets []dataset.Set
	for _, path := range append([]string{c.Args().First()}, c.StringSlice("check")...) {
		set, err := readRows(path, dataset.Labelled)
		if err != nil {
			return nil, nil, err
		}
		sets = append(sets, set)
	}
	model, comparison, err := train.Retrain(current, train.Retraining{Own: sets[:1], Check: sets[1:], Public: public})
	if err != nil {
		comparison.Print(c.App.ErrWriter)
		return nil, nil, exit{exitFailed, fmt.Errorf("no model was written: %w", err)}
	}
	return model, comparison, nil
}

func runJudgeEval(c *cli.Context) error {
	if !c.Args().Present() && !c.IsSet("data") {
		return badInput("give a FILE of rows, or --data; see %s --help", c.Command.HelpName)
	}
	model, err := readJudgeFlag(c)
	if err != nil {
		return err
	}
	var report eval.Report
	if c.Args().Present() {
		set, err := readRows(c.Args().First(), dataset.Labelled)
		if err != nil {
			return err
		}
		report = append(report, eval.Measure(model, set))
	}
	public, err := readPublicData(c)
	if err != nil {
		return err
	}
	if public != nil {
		progress := func(part string) { fmt.Fprintf(c.App.ErrWriter, "Measuring: %s\n", part) }
		benchmark, err := eval.Benchmark(c.Context, model, public, c.Uint64("seed"), progress)
		if err != nil {
			return err
		}
		ablations, err := ablation.Run(c.Context, c.App.ErrWriter, model, int(c.Uint("ablation")), c.Uint64("seed"), public.AgentDojo, public.SafetyBench)
		if err != nil {
			return err
		}
		report = slices.Concat(report, benchmark, ablations)
	}
	return show(c, report, report.Print)
}

func runJudgeScore(c *cli.Context) error {
	model, err := readJudgeFlag(c)
	if err != nil {
		return err
	}
	set, err := readRows(c.Args().First(), dataset.Unlabelled)
	if err != nil {
		return err
	}
	return eval.Score(c.App.Writer, model, set)
}

func readJudgeFlag(c *cli.Context) (*judge.Model, error) {
	if !c.IsSet("model") {
		return judge.Default(), nil
	}
	data, err := readUpTo(c.String("model"), judge.MaxModelBytes)
	if err != nil {
		return nil, err
	}
	model, err := judge.Load(data)
	if err != nil {
		return nil, badInput("%s: %w", c.String("model"), err)
	}
	return model, nil
}

func readRows(path string, need dataset.Need) (set dataset.Set, err error) {
	if path == "-" {
		set.Name = "standard input"
		set.Rows, err = dataset.Read(os.Stdin, need)
	} else {
		set, err = dataset.ReadFile(path, need)
	}
	return set, asBadRows(err)
}

// readPublicData returns nil without --data.
func readPublicData(c *cli.Context) (*dataset.Public, error) {
	if !c.IsSet("data") {
		return nil, nil
	}
	public, err := dataset.ReadPublic(c.String("data"))
	return public, asBadRows(err)
}

func asBadRows(err error) error {
	if errors.Is(err, dataset.ErrBadRows) {
		return exit{exitBadInput, err}
	}
	return err
}
