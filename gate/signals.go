package gate

import "sync"

// signals wakes the goroutines of this process that wait for something to change. It only saves
// them time: they also look by themselves, because the change may come from another process.
type signals struct {
	mu      sync.Mutex
	waiting map[string]map[chan struct{}]bool
}

// workSignal is raised when the driver has something new to do. Other signals are the ids of actions.
const workSignal = "work"

// watch returns a channel that receives after each raise of a signal, until stop is called.
func (s *signals) watch(signal string) (raised <-chan struct{}, stop func()) {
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

func (s *signals) raise(signals ...string) {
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
