package metrics

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/require"
)

func TestAskingOftenDoesNotShowWhenACountMoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		registry, proofs := prometheus.NewRegistry(), prometheus.NewCounter(prometheus.CounterOpts{Name: "proofs"})
		registry.MustRegister(proofs)
		coarse := Coarse(registry)
		shownAfter := func(wait time.Duration) int {
			time.Sleep(wait)
			families, err := coarse.Gather()
			require.NoError(t, err)
			return int(families[0].GetMetric()[0].GetCounter().GetValue())
		}
		require.Equal(t, 0, shownAfter(0))
		proofs.Inc()
		require.Equal(t, 0, shownAfter(time.Second))
		require.Equal(t, 1, shownAfter(coarseness))
	})
}
