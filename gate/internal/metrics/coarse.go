package metrics

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// coarseness is well above the time of a proof, and below that between two scrapes.
const coarseness = 10 * time.Second

// Coarse repeats what it has gathered for some seconds. Else whoever asks often could time each proof by when a count moves.
func Coarse(source prometheus.Gatherer) prometheus.Gatherer {
	return prometheus.GathererFunc(held(source.Gather))
}

func held[T any](read func() (T, error)) func() (T, error) {
	var (
		mu     sync.Mutex
		readAt time.Time
		value  T
		err    error
	)
	return func() (T, error) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(readAt) >= coarseness {
			value, err = read()
			readAt = time.Now()
		}
		return value, err
	}
}
