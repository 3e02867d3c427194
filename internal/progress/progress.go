// Package progress shows that slow work is going on.
package progress

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// While runs work, with a spinner and the elapsed time on a terminal, and a line now and then in a log.
func While(w io.Writer, what string, work func() error) error {
	start := time.Now()
	done := make(chan error, 1)
	go func() { done <- work() }()

	interval, finish := 5*time.Second, func() {}
	show := func() { fmt.Fprintf(w, "%s... %.0f s\n", what, time.Since(start).Seconds()) }
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar := progressbar.NewOptions(-1, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(what),
			progressbar.OptionSpinnerType(14), progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
		interval, show, finish = 100*time.Millisecond, func() { _ = bar.Add(1) }, func() { _ = bar.Finish() }
	}
	for show(); ; show() {
		select {
		case err := <-done:
			finish()
			if err == nil {
				fmt.Fprintf(w, "%s: done in %.1f s\n", what, time.Since(start).Seconds())
			}
			return err
		case <-time.After(interval):
		}
	}
}
