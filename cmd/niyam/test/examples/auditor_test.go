package examples

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAuditor(t *testing.T) {
	t.Parallel()
	j := newJob(t, "auditor")
	audits := strings.Split(j.run("run.sh"), "\n== ")[1:]
	require.Len(t, audits, 3)
	for i, wants := range [][]string{
		{"Verified", "6 actions in 6 proofs", "spent 1770.50"},
		{"Verified", "3 records opened, 1 withheld in the period and 2 outside it", "pay 480 USDC to 0x3333"},
		{"MISMATCH", "it is not the record", "exit 6"},
	} {
		for _, want := range wants {
			require.Contains(t, audits[i], want)
		}
	}

	for _, private := range []string{"merger", "February", "April"} {
		require.NotContains(t, j.read("march.json"), private)
	}
	require.Contains(t, j.read("march.html"), "record withheld")
	rows, err := csv.NewReader(strings.NewReader(j.read("march.csv"))).ReadAll()
	require.NoError(t, err)
	column := func(name string) (cells []string) {
		for _, row := range rows[1:] {
			cells = append(cells, row[slices.Index(rows[0], name)])
		}
		return cells
	}
	require.Equal(t, []string{"125.50", "480", "900", "99"}, column("amount"))
	require.Equal(t, []string{"INV-2", "", "INV-5", "INV-4"}, column("ref"))
	require.Equal(t, []string{"executed", "executed", "executed", "denied"}, column("outcome"))
	require.Equal(t, []string{"", "true", "", ""}, column("withheld"))
}
