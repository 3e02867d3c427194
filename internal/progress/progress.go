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
func While(w io.Writer, what string, work func() error) error { return Bar(w, what, nil, work) }

// Bar is While for work of which done estimates the share that is over. A terminal gets a bar and the time left.
func Bar(w io.Writer, what string, done func() float64, work func() error) error {
	start := time.Now()
	ended := make(chan error, 1)
	go func() { ended <- work() }()

	var view view = &logLines{w: w, what: what, done: done, start: start}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		view = newTerminalBar(w, what, done)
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

// percent stops short of 100, since an estimate may run out before the work does.
func percent(done func() float64) int { return int(100 * min(max(done(), 0), 0.99)) }

type logLines struct {
	w     io.Writer
	what  string
	done  func() float64
	start time.Time
	begun bool
}

// draw waits longer as time goes on, so that an hour's work is no thousand lines.
func (l *logLines) draw() time.Duration {
	elapsed := time.Since(l.start)
	switch {
	case !l.begun:
		fmt.Fprintf(l.w, "%s...\n", l.what)
	case l.done == nil:
		fmt.Fprintf(l.w, "%s... %.0f s\n", l.what, elapsed.Seconds())
	default:
		fmt.Fprintf(l.w, "%s... %.0f s, about %d%%\n", l.what, elapsed.Seconds(), percent(l.done))
	}
	l.begun = true
	return min(max(elapsed/2, 5*time.Second), time.Minute)
}

func (*logLines) clear() {}

type terminalBar struct {
	bar  *progressbar.ProgressBar
	done func() float64
}

func newTerminalBar(w io.Writer, what string, done func() float64) terminalBar {
	length := 100
	if done == nil {
		length = -1 // a spinner
	}
	return terminalBar{done: done, bar: progressbar.NewOptions(length, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(what),
		progressbar.OptionSetWidth(20), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish(),
		progressbar.OptionSpinnerType(14), progressbar.OptionSetSpinnerChangeInterval(0))}
}

func (t terminalBar) draw() time.Duration {
	if t.done == nil {
		_ = t.bar.Add(1)
	} else {
		_ = t.bar.Set(percent(t.done))
	}
	return 100 * time.Millisecond
}

func (t terminalBar) clear() { _ = t.bar.Finish() }
