package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestALogGetsTheShareInFewLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		start := time.Now()
		tooHopeful := func() float64 { return time.Since(start).Seconds() / 100 }
		require.NoError(t, Bar(&log, "Mixing", tooHopeful, func() error { time.Sleep(2 * time.Minute); return nil }))
		require.True(t, strings.HasPrefix(log.String(), "Mixing...\nMixing... 5 s, about 5%\n"), &log)
		require.True(t, strings.HasSuffix(log.String(), "about 99%\nMixing: done in 120.0 s\n"), &log)
		require.Less(t, strings.Count(log.String(), "\n"), 12)
	})
}

func TestATerminalGetsABar(t *testing.T) {
	var screen strings.Builder
	newTerminalBar(&screen, "Mixing", func() float64 { return 0.5 }).draw()
	require.Contains(t, screen.String(), "Mixing  50% |"+strings.Repeat("█", 10)+strings.Repeat(" ", 10)+"|")
}
