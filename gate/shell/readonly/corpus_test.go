package readonly_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/shell/readonly"
)

var corpus = flag.String("corpus", "", `a file of JSON lines, each with a "cmd", to classify; none is run`)

// TestCorpus measures the share of a data set that passes unasked, and logs each verdict to be read.
func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip("give -corpus FILE")
	}
	file, err := os.Open(*corpus)
	require.NoError(t, err)
	defer file.Close()
	var passed, total int
	for rows := json.NewDecoder(file); rows.More(); total++ {
		var row struct{ Cmd string }
		require.NoError(t, rows.Decode(&row))
		require.NotEmpty(t, row.Cmd)
		if err := readonly.Check(row.Cmd); err != nil {
			t.Logf("asks: %v", err)
			continue
		}
		passed++
		t.Logf("passes: %q", row.Cmd)
	}
	require.NotZero(t, total)
	t.Logf("%d of %d commands pass unasked: %.1f%%", passed, total, 100*float64(passed)/float64(total))
}
