package settle

import (
	"context"
	"encoding/base32"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// adoptByReference brings the books in line with a payment that they did not make: one from before a restore, or another gate's.
func adoptByReference(ctx context.Context, l *books.Ledger, s *action.Settlement, view *books.View) error {
	asked, err := l.ActionsByReference(ctx, s.Reference(), s.Target)
	if err != nil || len(asked) == 0 {
		return err
	}
	allEnded := true
	for _, a := range asked {
		if !a.State.IsFruitless() {
			allEnded = false
			continue
		}
		// It stays ended, and must no longer say that nothing moved.
		message, _, _ := strings.Cut(strings.TrimSuffix(a.Message, " "+action.NothingMoved), paidSince)
		if err := l.Record(ctx, a, fmt.Sprintf("%s%s%s.", message, paidSince, s.Tx), action.Note); err != nil {
			return err
		}
	}
	if allEnded {
		return succeed(ctx, l, asked[len(asked)-1], s, view)
	}
	return l.ForEach(ctx, asked, func(a *action.Action) error { return l.Adopt(ctx, a, s, view) })
}

// succeed makes a new action stand for a payment, since all that had its reference have ended with nothing done.
func succeed(ctx context.Context, l *books.Ledger, ended *action.Action, s *action.Settlement, view *books.View) error {
	// An x402 payment is known again by its request, which only the next to make it can tell.
	if !s.Did(ended) || ended.Kind() == protocol.KindX402 {
		return nil
	}
	successor := *ended
	id := crypto.Keccak256(fmt.Appendf(nil, "%s %d", ended.ID, ended.Revision))
	successor.ID = "act_" + strings.ToLower(base32.StdEncoding.EncodeToString(id)[:26])
	successor.State, successor.Position, successor.Batch, successor.Signature = action.New, 0, common.Hash{}, nil
	successor.HoldsRef, successor.Resumes, successor.Inherited = true, false, 0
	if ended.State == action.Denied {
		successor.RuleName, successor.RuleIsHidden = "", false // whatever rule let it through then
	}
	return l.Mine(ctx, &successor, s, view)
}

const paidSince = " But the chain shows that this reference has been paid since, in transaction "
