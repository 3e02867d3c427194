// Package audit tests niyam audit and niyam export as a stranger would run them.
package audit

import (
	"testing"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
