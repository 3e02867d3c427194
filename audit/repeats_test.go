package audit

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

// paying returns an auditor that has seen a number of payments to one payee, which take turns at some references.
func paying(payments, references int) *auditor {
	a, s := &auditor{report: &Report{}}, &session{Session: &Session{}}
	for i := range payments {
		action := protocol.Action{Kind: protocol.KindPay, Amount: protocol.NewAmount(1), Ref: sha256.Sum256(fmt.Append(nil, i%references))}
		a.addDeed(s, &action, common.Hash(sha256.Sum256(fmt.Append(nil, "action", i))))
	}
	return a
}

func TestEveryRepeatIsListed(t *testing.T) {
	a := paying(4*findingsPerCheck, 2*findingsPerCheck)
	a.findRepeats()
	findings, result := a.conclude()
	require.Equal(t, Mismatch, result)
	require.Len(t, findings, 2*findingsPerCheck)
}

func BenchmarkFindRepeats(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		paying(10_000, 10_000).findRepeats()
	}
}
