package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/internal/visible"
)

// CSV writes one row for each action.
func CSV(w io.Writer, r *audit.Report) error {
	out := bufio.NewWriter(w)
	writeRow(out, "time", "kind", "to", "name", "amount", "asset", "outcome", "verdict", "rule", "rule_name", "labels", "consent",
		"id", "ref", "memo", "user", "reason", "nonce", "intent_hash", "action_hash", "block", "tx", "issued", "withheld", "repeats")
	for _, a := range r.Actions {
		record := cmp.Or(a.Record, &audit.Opened{})
		writeRow(out, a.Time, a.Kind, a.Target, record.Name, a.Amount, a.Asset, a.Outcome, a.Verdict, fmt.Sprint(a.Rule), a.RuleName,
			strings.Join(a.Labels.Names(), " "), a.Consent, record.ID, record.Ref, record.Memo, record.User, record.Reason,
			a.Nonce, a.IntentHash, a.ActionHash, a.Block, a.Tx, a.Issued, a.Withheld, a.Repeats)
	}
	return out.Flush()
}

// writeRow quotes every cell. encoding/csv would not, and where a spreadsheet splits on semicolons, a memo could then start a cell.
func writeRow(out *bufio.Writer, values ...any) {
	cells := make([]string, len(values))
	for i, value := range values {
		text := ""
		if !reflect.ValueOf(value).IsZero() {
			text = strings.ReplaceAll(visible.Text(fmt.Sprint(value)), "\n", `\n`)
		}
		// A spreadsheet would run such a cell as a formula.
		if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
			text = "'" + text
		}
		cells[i] = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	_, _ = out.WriteString(strings.Join(cells, ",") + "\r\n") // Flush reports a failure
}
