// Package service tests the gate and the relayer as services: real processes, on anvil, under faults.
package service

import (
	"testing"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
