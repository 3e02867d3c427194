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
	ended := make(chan error, 1)
	go func() { ended <- work() }()

	var view view = &logLines{w: w, what: what, start: start}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		view = newSpinner(w, what)
	}
	for {
		select {
		case err := <-ended:
			view.clear()
			if err == nil {
				fmt.Fprintf(w, "%s: done in %.1f s\n", what, time.Since(start).Seconds())
			}
			return err
		case <-time.After(view.draw()):
		}
	}
}

type view interface {
	draw() (next time.Duration)
	clear()
}

type logLines struct {
	w     io.Writer
	what  string
	start time.Time
	begun bool
}

// draw waits longer as time goes on, so that an hour's work is no thousand lines.
func (l *logLines) draw() time.Duration {
	elapsed := time.Since(l.start)
	if l.begun {
		fmt.Fprintf(l.w, "%s... %.0f s\n", l.what, elapsed.Seconds())
	} else {
		fmt.Fprintf(l.w, "%s...\n", l.what)
	}
	l.begun = true
	return min(max(elapsed/2, 5*time.Second), time.Minute)
}

func (*logLines) clear() {}

type spinner struct{ bar *progressbar.ProgressBar }

func newSpinner(w io.Writer, what string) spinner {
	const unknownLength = -1
	return spinner{progressbar.NewOptions(unknownLength, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(what),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish(),
		progressbar.OptionSpinnerType(14), progressbar.OptionSetSpinnerChangeInterval(0))}
}

func (s spinner) draw() time.Duration {
	_ = s.bar.Add(1)
	return 100 * time.Millisecond
}

func (s spinner) clear() { _ = s.bar.Finish() }
