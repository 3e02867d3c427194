package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/audit"
	auditreport "github.com/niyam-ai/niyam/audit/report"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/internal/wholefile"
)

func auditCommand() *cli.Command {
	return &cli.Command{
		Name: "audit", Usage: "check a vault's whole history again; needs only a node",
		Description: "Exits 0 if all holds, 6 on a mismatch, and 7 if there was something that it could not see.",
		Flags: slices.Concat(vaultFlags(), []cli.Flag{
			&cli.StringSliceFlag{Name: "records", Usage: "a `file` from niyam export, to open against the chain; repeat it for each gate's home", KeepSpace: true},
			onceFlag("model", "the Judge's `file`, if the records' sessions do not use the built-in one"),
			onceFlag("html", "write the report to this `file`, as one page"),
			onceFlag("csv", "write the actions to this `file`"),
			onceFlag("explorer", "`URL` of a block explorer, for the page's links"),
		}, periodFlags("list")),
		Action: runAudit,
	}
}

func runAudit(c *cli.Context) error {
	options, err := auditOptions(c)
	if err := cmp.Or(err, checkReportFile(c, "html"), checkReportFile(c, "csv")); err != nil {
		return err
	}
	for _, path := range c.StringSlice("records") {
		file := os.Stdin
		if path != "-" {
			if file, err = os.Open(path); err != nil {
				return exit{exitBadInput, err}
			}
			defer file.Close()
		}
		records, err := audit.ReadRecords(file)
		if err != nil {
			return badInput("%s: %w", path, err)
		}
		defer records.Close()
		options.Records = append(options.Records, records)
	}
	explorer := c.String("explorer")
	if parsed, err := url.Parse(explorer); explorer != "" && (err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https") {
		return badInput("--explorer: must start with http:// or https://")
	}
	vault, err := openVault(c, common.Address{})
	if err != nil {
		return err
	}
	if h, _ := optionalHome(c); explorer == "" && h != nil && common.Address(h.Config.Vault) == vault.Address {
		explorer = h.Config.Explorer
	}
	explorer = cmp.Or(explorer, deploy.Networks[vault.ID].Explorer)
	var found *audit.Report
	if err := progress.While(c.App.ErrWriter, "Auditing", func() (err error) {
		found, err = audit.Vault(c.Context, vault.Client.Client, vault.Address, options)
		return err
	}); err != nil {
		return err
	}
	if err := show(c, found, func(w io.Writer) { writeAudit(w, found) }); err != nil {
		return err
	}
	if err := saveReport(c, "html", func(w io.Writer) error { return auditreport.HTML(w, found, explorer) }); err != nil {
		return err
	}
	if err := saveReport(c, "csv", func(w io.Writer) error { return auditreport.CSV(w, found) }); err != nil {
		return err
	}
	switch found.Result {
	case audit.Verified:
		return nil
	case audit.Mismatch:
		return exit{code: exitMismatch}
	}
	return exit{code: exitUnseen}
}

func auditOptions(c *cli.Context) (options audit.Options, err error) {
	options.ListActions = wantsJSON(c) || c.IsSet("html") || c.IsSet("csv")
	if options.Period, err = readPeriod(c); err != nil {
		return options, err
	}
	options.Judge, err = readJudgeFlag(c)
	return options, err
}

// checkReportFile finds before the audit, which may take long, that a report has no place or would replace another file of it.
func checkReportFile(c *cli.Context, flag string) error {
	if !c.IsSet(flag) {
		return nil
	}
	path := c.String(flag)
	existing, err := os.Stat(path)
	if folder, folderErr := os.Stat(filepath.Dir(path)); path == "" || folderErr != nil || !folder.IsDir() || err == nil && !existing.Mode().IsRegular() {
		return badInput("--%s: %.200q is not a file in a folder that exists", flag, path)
	}
	others := map[string][]string{"records": c.StringSlice("records"), "model": {c.String("model")}, "html": {c.String("html")}, "csv": {c.String("csv")}}
	delete(others, flag)
	for other, paths := range others {
		for _, otherPath := range paths {
			its, _ := os.Stat(otherPath) // a file that is missing is the same as no other
			if filepath.Clean(otherPath) == filepath.Clean(path) || os.SameFile(existing, its) {
				return badInput("--%s would overwrite the file of --%s; give it another name", flag, other)
			}
		}
	}
	return nil
}

// saveReport writes the file that a flag names, for its owner alone: it may hold records.
func saveReport(c *cli.Context, flag string, write func(io.Writer) error) error {
	if !c.IsSet(flag) {
		return nil
	}
	return wholefile.Replace(c.String(flag), func(file *os.File) error {
		out := bufio.NewWriter(file)
		return cmp.Or(write(out), out.Flush())
	})
}

func writeAudit(w io.Writer, found *audit.Report) {
	fmt.Fprintln(w, auditreport.Headline(found))
	field(w, "vault", fmt.Sprintf("%s on chain %d", found.Domain.Vault, found.Domain.ChainID))
	field(w, "owner", found.Owner)
	field(w, "blocks", fmt.Sprintf("%d to %d", found.FromBlock, found.Block))
	field(w, "checked", auditreport.Checked(found))
	field(w, "period", auditreport.Period(found))
	for _, account := range found.Assets {
		field(w, account.Symbol, fmt.Sprintf("received %s, spent %s, withdrawn %s, holds %s", cmp.Or(account.Received, "unknown"), account.Spent, account.Withdrawn, cmp.Or(account.Balance, "unknown")))
	}
	var models []common.Hash
	for _, s := range found.Sessions {
		if !slices.Contains(models, s.Terms.Model) {
			models = append(models, s.Terms.Model)
			field(w, "model", s.Terms.Model)
		}
		field(w, "session", fmt.Sprintf("%s, %s, spent %s of %s", s.IntentHash, s.Status, s.Spent.Decimal(s.Asset.Decimals), s.Asset.Format(s.Terms.Caps.Total)))
	}
	for _, record := range auditreport.Withheld(found) {
		field(w, "withheld", record)
	}
	for _, finding := range found.Findings {
		text := finding.Check + ": " + finding.Text
		if finding.Block != 0 {
			text += fmt.Sprintf(" (block %d, tx %s)", finding.Block, finding.Tx)
		}
		field(w, string(finding.Severity), text)
	}
}
