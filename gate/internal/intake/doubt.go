package intake

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/protocol"
)

// A doubt is a sign that a request repeats a payment, short of its target and reference being the same.
// It makes an action ask a person, unless the request is a retry.

const sameInvoice = "it may be the same invoice twice, since "

// unreadableFor is how long a payment whose reference cannot be read casts doubt on any amount to its payee.
const unreadableFor = 90 * 24 * time.Hour

func (in *admission) mayDoubt() bool {
	a := in.draft
	return in.doubt == "" && !in.Options.Retry && a.Ref != "" && (a.Kind().Spends() || a.Kind() == protocol.KindTrigger)
}

// doubtRespelling looks at an action for the same payee whose reference may differ only in how it is typed.
func (in *admission) doubtRespelling(other *action.Action) {
	a := in.draft
	if in.mayDoubt() && !other.State.IsFruitless() && action.AreAlike(other.FoldedRef, a.FoldedRef) && askTheSame(other, a) {
		in.doubt = sameInvoice + "a request for this payee and amount, whose reference differs only in how it is typed, is " + stateInWords(other)
	}
}

func stateInWords(a *action.Action) string {
	return strings.ReplaceAll(string(a.State.Shown()), "_", " ")
}

func (in *admission) findDoubt(ctx context.Context) error {
	if in.Options.Retry {
		return nil
	}
	if err := in.checkNotPaidElsewhere(ctx); err != nil {
		return err
	}
	finders := []func(context.Context) (string, error){in.respelledInStray}
	if in.view.HasForeign {
		finders = append(finders, in.respelledOnChain, in.movedOnChain, in.unreadableOnChain)
	}
	for _, find := range finders {
		if !in.mayDoubt() {
			break
		}
		var err error
		if in.doubt, err = find(ctx); err != nil {
			return err
		}
	}
	return nil
}

// checkNotPaidElsewhere catches the repeat that neither address nor name shows: a listed payee's invoice that was paid
// to a new address before the list had it, or to a payee that has since changed both.
func (in *admission) checkNotPaidElsewhere(ctx context.Context) error {
	if in.draft.Kind() != protocol.KindPay || in.draft.Name == "" {
		return nil // an approver is warned instead
	}
	others, err := in.PaidElsewhere(ctx, in.draft, in.draft.IntentHash())
	for _, other := range others {
		if other.State != action.Waiting && !in.Policy.Lists(other.Name, other.Action.Target) {
			return conflict("this amount was paid with this reference to an address that is in no list, " +
				"so it may be the same invoice; only a person who finds that it is not should have it paid, by a retry")
		}
	}
	return err
}

// respellings returns the keys of the likeliest other ways to type the request's reference.
func (in *admission) respellings() (keys []action.Reference) {
	for _, spelling := range action.Respellings(in.draft.FoldedRef) {
		keys = append(keys, references(in.desk.Keeper.Secret, in.draft.Kind(), spelling)...)
	}
	return keys
}

// respelledInStray is doubtRespelling for what only the journal knows, which has no amounts.
func (in *admission) respelledInStray(ctx context.Context) (string, error) {
	strays, err := in.Strays(ctx)
	if err != nil || len(strays) == 0 {
		return "", err
	}
	respelled := *in.draft
	if respelled.References = in.respellings(); !strays.MayRun(&respelled) {
		return "", nil
	}
	return sameInvoice + "an earlier transaction to this payee, whose reference differs only in how it is typed, may still land", nil
}

// respelledOnChain is doubtRespelling for what only the chain knows.
func (in *admission) respelledOnChain(ctx context.Context) (string, error) {
	a := in.draft
	for _, reference := range in.respellings() {
		paid, err := in.Executed(ctx, reference, a.Action.Target, a.Payee())
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(paid, func(s *action.Settlement) bool { return s.Did(a) }); i >= 0 {
			return fmt.Sprintf("%stransaction %s paid this payee and amount under a reference that differs only in how it is typed", sameInvoice, paid[i].Tx), nil
		}
	}
	return "", nil
}

// movedOnChain is checkNotPaidElsewhere for what only the chain knows.
func (in *admission) movedOnChain(ctx context.Context) (string, error) {
	a := in.draft
	if a.Payee() == "" {
		return "", nil
	}
	for _, reference := range a.References {
		paid, err := in.Foreign(ctx, reference)
		if err != nil {
			return "", err
		}
		for _, s := range paid {
			if (s.IntentUnknown || s.Amount == a.Action.Amount) && !in.Policy.Lists(s.Payee, s.Target) {
				return fmt.Sprintf("%stransaction %s paid this reference to %s, which may be this payee's old address", sameInvoice, s.Tx, s.Target), nil
			}
		}
	}
	return "", nil
}

func (in *admission) unreadableOnChain(ctx context.Context) (string, error) {
	// All triggers of one name look alike on the chain, so one would cast doubt for ever.
	if !in.view.HasUnreadable || !in.draft.Kind().Spends() {
		return "", nil
	}
	a := in.draft
	paid, err := in.Unreadable(ctx, a.Action.Target)
	for _, s := range slices.Backward(paid) {
		alike := s.Did(a) || in.Now <= s.Issued.Add(unreadableFor)
		if s.Kind == a.Kind() && alike && !in.hasKeyOf(s) {
			return fmt.Sprintf("this gate cannot read the reference of transaction %s, by which a gate with another gate.key paid this address; "+
				"niyam rotate --import lets it", s.Tx), nil
		}
	}
	return "", err
}

// hasKeyOf reports whether the secret that made a settlement has been imported since.
func (in *admission) hasKeyOf(s *action.Settlement) bool {
	return slices.ContainsFunc([]string{action.Family(in.draft.Agent), secret.DefaultAgent}, func(agent string) bool {
		return in.desk.Keeper.Secret.KeyOf(secret.AgentKey(agent), *s.OtherKey) != nil
	})
}

// references returns every key that a folded reference may have on the chain: hidden by each generation of the secret, and in the open.
func references(root *secret.Root, kind protocol.Kind, folded string) (keys []action.Reference) {
	for _, generation := range root.Generations() {
		keys = append(keys, action.ReferenceOf(kind, protocol.RefCommitment(generation.RefSalt(folded), folded)))
	}
	return append(keys, action.PublicReference(kind, folded))
}
