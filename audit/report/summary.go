// Package report writes an audit for people: as a page, and as a spreadsheet.
package report

import (
	"fmt"
	"strconv"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/audit"
)

// Headline says what the audit came to.
func Headline(r *audit.Report) string {
	switch r.Result {
	case audit.Verified:
		return "Verified: everything that was checked holds."
	case audit.Mismatch:
		return "MISMATCH: something is not what it claims to be."
	}
	return "INCOMPLETE: nothing false was found, but not everything could be seen."
}

// Checked counts what the audit went through.
func Checked(r *audit.Report) string {
	text := count(int(r.ActionCount), "action") + " in " + count(int(r.Proofs), "proof") + " verified again"
	if r.Disclosed+len(r.Withheld)+r.WithheldOutside > 0 {
		text += fmt.Sprintf("; %s opened, %d withheld", count(r.Disclosed, "record"), len(r.Withheld))
	}
	if r.WithheldOutside > 0 {
		text += fmt.Sprintf(" in the period and %d outside it", r.WithheldOutside)
	}
	return text
}

// Period says what the report's lists are narrowed to, or nothing if they are whole.
func Period(r *audit.Report) string {
	if r.Period == (audit.Period{}) {
		return ""
	}
	text := count(len(r.Actions), "decision")
	if r.Period.From != 0 {
		text += " from " + r.Period.From.String()
	}
	if r.Period.Before != 0 {
		text += " to " + (r.Period.Before - 1).String()
	}
	return text
}

// Withheld names each withheld record, with what the chain or the log shows of it all the same.
func Withheld(r *audit.Report) (lines []string) {
	rows := map[common.Hash]*audit.Action{}
	for _, row := range r.Actions {
		rows[row.ActionHash] = row
	}
	for _, hash := range r.Withheld {
		switch row := rows[hash]; {
		case row == nil:
			lines = append(lines, hash.Hex())
		case row.Issued == 0:
			lines = append(lines, fmt.Sprintf("undated, %s: %s", row.Outcome, hash))
		case row.Amount == "" || !row.Kind.Spends():
			lines = append(lines, fmt.Sprintf("%s, %s, %s: %s", row.Issued, row.Kind, row.Outcome, hash))
		default:
			lines = append(lines, fmt.Sprintf("%s, %s %s %s to %s, %s: %s", row.Issued, row.Kind, row.Amount, row.Asset, row.Target, row.Outcome, hash))
		}
	}
	return lines
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
