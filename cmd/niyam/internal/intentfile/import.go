package intentfile

import (
	"fmt"
	"maps"
	"math/big"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/payeecsv"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// ImportOptions are the choices of `niyam intent import`.
type ImportOptions struct {
	payeecsv.Options
	List   string // may be empty if the intent has just one
	Keep   bool   // the payees that the CSV lacks
	DryRun bool
}

// Imported is what an import did.
type Imported struct {
	File           string   `json:"file"`
	List           string   `json:"list"`
	Payees         int      `json:"payees"`
	Changes        []string `json:"changes"`
	IgnoredColumns []string `json:"ignored_columns"`
	Warnings       []string `json:"warnings"`
	Written        bool     `json:"written"`
}

// Import makes a list of the intent at path what a CSV file says. The rest of the intent's text stays
// as it is, and nothing is written unless the result is a valid intent.
func Import(path, csvPath string, options ImportOptions) (*Imported, error) {
	var text []byte
	before, err := parseFile(path, func(data []byte) (*protocol.Intent, error) {
		text = data
		return parseUnsealed(data)
	})
	if err != nil {
		return nil, err
	}
	list, err := chooseList(before, options.List)
	if err != nil {
		return nil, err
	}
	options.Asset = before.Asset
	sheet, err := parseFile(csvPath, func(data []byte) (*payeecsv.Sheet, error) { return payeecsv.Read(data, options.Options) })
	if err != nil {
		return nil, err
	}
	payees := merge(before.Lists[list], sheet, options.Keep)
	if text, err = withList(text, list, payees); err != nil {
		return nil, err
	}
	after, err := protocol.ParseIntent(text)
	if err == nil {
		err = checkRules(path, after)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is left as it is, as it would not be valid with the payees of %s: %w", path, csvPath, err)
	}
	result := &Imported{
		File: path, List: list, Payees: len(payees), Changes: review.Changes(before, after),
		IgnoredColumns: sheet.Ignored, Warnings: append(sharedAddresses(sheet), chainWarnings(sheet)...),
	}
	if options.DryRun || len(result.Changes) == 0 {
		return result, nil
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	result.Written = true
	return result, renameio.WriteFile(target, text, 0o644, renameio.WithExistingPermissions())
}

func chooseList(intent *protocol.Intent, asked string) (string, error) {
	if asked != "" {
		return asked, badinput.Under("--list", protocol.CheckName(asked))
	}
	lists := slices.Sorted(maps.Keys(intent.Lists))
	if len(lists) != 1 {
		return "", badinput.Errorf("--list", "is missing; the intent has the lists %q, and a new name makes another", lists)
	}
	return lists[0], nil
}

// merge returns the list after an import. A file with no column for caps leaves the caps as they are.
func merge(old map[string]protocol.Payee, sheet *payeecsv.Sheet, keep bool) map[string]protocol.Payee {
	oldNames, payees := map[string]string{}, map[string]protocol.Payee{}
	for name := range old {
		oldNames[protocol.FoldName(name)] = name
	}
	if keep {
		maps.Copy(payees, old)
	}
	for _, row := range sheet.Rows {
		oldName := oldNames[protocol.FoldName(row.Name)]
		if oldCap := old[oldName].AtMost; !sheet.HasCaps || isSameNumber(oldCap, row.AtMost) {
			row.AtMost = oldCap
		}
		delete(payees, oldName)
		payees[row.Name] = row.Payee
	}
	return payees
}

func isSameNumber(a, b protocol.Decimal) bool {
	x, isX := new(big.Rat).SetString(string(a))
	y, isY := new(big.Rat).SetString(string(b))
	return isX && isY && x.Cmp(y) == 0
}

func checkRules(path string, intent *protocol.Intent) error {
	translated, err := withRego(path, intent)
	if err != nil {
		return err
	}
	return policy.CheckRules(translated)
}

// chainWarnings passes on what an intent has no place for.
func chainWarnings(sheet *payeecsv.Sheet) (warnings []string) {
	if sheet.Chain != "" {
		warnings = append(warnings, fmt.Sprintf("These addresses are for the chain %.40q. An intent names no chain, so seal it only for that one.", sheet.Chain))
	}
	if sheet.OtherChains > 0 {
		warnings = append(warnings, fmt.Sprintf("Rows of other chains that were left out: %d.", sheet.OtherChains))
	}
	return warnings
}

// sharedAddresses finds what is most often a slip in pasting.
func sharedAddresses(sheet *payeecsv.Sheet) []string {
	warnings, first := []string{}, map[protocol.Address]payeecsv.Row{}
	for _, row := range sheet.Rows {
		if other, seen := first[row.Address]; seen {
			warnings = append(warnings, fmt.Sprintf("%q on line %d has the address of %q on line %d, so the two count as one payee.", row.Name, row.Line, other.Name, other.Line))
		} else {
			first[row.Address] = row
		}
	}
	return warnings
}
