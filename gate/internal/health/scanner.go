package health

import (
	"context"
	"time"
)

const (
	// scanWait is how long a check waits for a scan. A large database takes longer, and a later check gets the result.
	scanWait = 300 * time.Millisecond
	// scanRest is how many times its own length passes before a scan that found nothing is repeated.
	scanRest    = 20
	longestScan = 10 * time.Minute
)

// scanner reads the whole database now and then, beside the checks. It is not safe for concurrent use.
type scanner struct {
	running chan scanned // nil between scans
	last    scanned
}

type scanned struct {
	damage error
	next   time.Time
}

// damage starts a scan if one is due, and returns what the last one to finish has found.
func (s *scanner) damage(ctx context.Context, scan func(context.Context) error) error {
	if s.running == nil && time.Now().After(s.last.next) {
		s.running = make(chan scanned, 1)
		go func(result chan<- scanned) {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestScan)
			defer cancel()
			start := time.Now()
			found := scanned{damage: scan(ctx)}
			if found.damage == nil {
				found.next = start.Add(scanRest * time.Since(start))
			}
			result <- found
		}(s.running)
	}
	if s.running != nil {
		select {
		case s.last = <-s.running:
			s.running = nil
		case <-time.After(scanWait):
		}
	}
	return s.last.damage
}
