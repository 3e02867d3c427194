package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestALogGetsTheTimeInFewLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		require.NoError(t, While(&log, "Mixing", func() error { time.Sleep(2 * time.Minute); return nil }))
		require.True(t, strings.HasPrefix(log.String(), "Mixing...\nMixing... 5 s\n"), &log)
		require.True(t, strings.HasSuffix(log.String(), " s\nMixing: done in 120.0 s\n"), &log)
		require.Less(t, strings.Count(log.String(), "\n"), 12)
	})
}

func TestATerminalGetsASpinner(t *testing.T) {
	var screen strings.Builder
	newSpinner(&screen, "Mixing").draw()
	require.Regexp(t, `Mixing +\[\d+s\]`, screen.String())
}
