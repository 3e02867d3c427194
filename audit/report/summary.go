// Package report writes an audit for people: as a page, and as a spreadsheet.
package report

import (
	"fmt"
	"strconv"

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
	if r.Disclosed+len(r.Withheld) > 0 {
		text += fmt.Sprintf("; %s opened, %d withheld", count(r.Disclosed, "record"), len(r.Withheld))
	}
	return text
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
