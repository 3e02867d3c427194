package books

import "sync"

// Signals wakes the goroutines of this process that wait for something to change. It only saves
// them time: they also look by themselves, because the change may come from another process.
type Signals struct {
	mu      sync.Mutex
	waiting map[string]map[chan struct{}]bool
}

// The signals besides the ids of actions.
const (
	ForDriver   = "driver"
	ForQueue    = "queue" // an action waits for a batch
	ForProver   = "prover"
	ForWebhooks = "webhooks"
)

// Watch returns a channel that receives after each raise of a signal, until stop is called.
func (s *Signals) Watch(signal string) (raised <-chan struct{}, stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting = map[string]map[chan struct{}]bool{}
	}
	if s.waiting[signal] == nil {
		s.waiting[signal] = map[chan struct{}]bool{}
	}
	channel := make(chan struct{}, 1)
	s.waiting[signal][channel] = true
	return channel, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if delete(s.waiting[signal], channel); len(s.waiting[signal]) == 0 {
			delete(s.waiting, signal)
		}
	}
}

// Raise wakes those who watch.
func (s *Signals) Raise(signals ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, signal := range signals {
		for channel := range s.waiting[signal] {
			select {
			case channel <- struct{}{}:
			default:
			}
		}
	}
}
