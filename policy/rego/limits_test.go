package rego

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFilePastALimitIsRefusedByThatLimit(t *testing.T) {
	for want, value := range map[string]string{
		"at most 1048576 bytes": "[" + strings.Repeat("1,", 600_000) + "1]",
		"at most 150000 words":  "[" + strings.Repeat("1,", 150_000) + "1]",
		"too deep":              strings.Repeat("[", 4000),
	} {
		_, err := Translate(regoIntent(t), []byte("package niyam\nx := "+value))
		require.ErrorContains(t, err, want)
	}
}

func TestTheLimitsLeaveRoomForThousandsOfBranches(t *testing.T) {
	branches := make([]string, 5000)
	for i := range branches {
		branches[i] = fmt.Sprintf(`{"id": "r%d", "then": "deny"} if { input.tool == "t%[1]d" }`, i)
	}
	translated, err := Translate(regoIntent(t), []byte("package niyam\ndecision := "+strings.Join(branches, " else := ")))
	require.NoError(t, err)
	require.Len(t, translated.Rules, len(branches))
}
