package health

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestDamageAtTheEndOfALargeDatabaseIsFoundAndRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s scanner
		damaged := errors.New("damaged")
		found := damaged
		check := func(after time.Duration) error {
			time.Sleep(after)
			result := found
			return s.damage(t.Context(), func(context.Context) error {
				time.Sleep(30 * time.Second)
				return result
			})
		}
		require.NoError(t, check(time.Second), "a check does not wait for all of it")
		require.Equal(t, damaged, check(time.Minute))
		found = nil
		require.Equal(t, damaged, check(time.Hour), "the next scan is not over")
		require.NoError(t, check(time.Minute))
	})
}
