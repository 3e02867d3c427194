package service

import (
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

const acmeMoved = acme + 1

func TestAnInvoiceIsFoundAfterARestoreWhateverHasChanged(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		before, after office
		ref           string
	}{
		"the payee's address":                   {office{}, office{acme: acmeMoved}, "Inv-1"},
		"the payee's address, with public refs": {office{publicRefs: true}, office{acme: acmeMoved, publicRefs: true}, "Inv-1"},
		"the spelling of a public reference":    {office{publicRefs: true}, office{publicRefs: true}, " iNV-1 "},
		"references have become public":         {office{}, office{publicRefs: true}, "INV-1"},
		"references have become private":        {office{publicRefs: true}, office{}, "INV-1"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newOffice(t, c.before, home.Config{})
			r.backUp(oldBackup)
			first := r.act(testkit.Done, payCommand("acme", "10", "Inv-1")...)
			r.replaceSession(c.after.intent(t))

			r.restore()
			again := r.serve("--intent", "intent.sealed.json").act(testkit.Done, payCommand("acme", "10", c.ref)...)
			r.requireHolds(acme, "10")
			r.requireHolds(acmeMoved, "0")
			require.Equal(t, []any{first.Tx, true}, []any{again.Tx, again.Repeated})
		})
	}
}

// requireDoubt requires that a command waits for a person, who is warned.
func (r *rig) requireDoubt(args ...string) *api.Action {
	r.t.Helper()
	action := r.act(testkit.Waiting, args...)
	require.NotEmpty(r.t, r.warningOn(action), args)
	return action
}

func TestAPaymentUnderAnIntentThatTheBackupLacksRaisesADoubt(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{acme: 1}, home.Config{})
	r.backUp(oldBackup)
	r.replaceSession(office{}.intent(t))
	r.act(testkit.Done, payCommand("acme", "10", "INV-1")...)
	r.replaceSession(office{acme: acmeMoved}.intent(t))

	r.restore()
	r.serve("--intent", "intent.sealed.json").requireDoubt(payCommand("acme", "10", "INV-1")...)
	r.requireHolds(acmeMoved, "0")
	r.act(testkit.Done, payCommand("acme", "10", "INV-2")...)
}

func TestARepeatThatAsksForSomethingElseIsAConflict(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{
		`{"id": "orders", "tool": "call", "to": "acme", "at_most": "100", ` + unjudged + `}`,
		`{"id": "ship", "tool": "trigger", "name": "ship", ` + unjudged + `}`,
	}}, home.Config{})
	r.anvil(nil, "anvil_setCode", payee(acme), "0x00")
	order := func(item string, flags ...string) []string {
		return append([]string{"call", "--to", "acme", "--function", "order(uint256)", "--arg", item, "--ref", "PO-1"}, flags...)
	}
	ship := func(payload string) []string {
		return []string{"trigger", "--name", "ship", "--payload", payload, "--ref", "S-1"}
	}
	r.backUp(oldBackup)
	paid, called := r.act(testkit.Done, payCommand("acme", "10", "T-1")...), r.act(testkit.Done, order("7")...)
	r.act(testkit.Done, ship(`{"box": "1"}`)...)
	r.act(testkit.Waiting, payCommand("acme", "600", "T-2")...)
	r.shell.Run("approve", "--reject", r.act(testkit.Waiting, payCommand("acme", "600", "T-3")...).ID).Exits(0)
	late := r.act(testkit.Waiting, payCommand("acme", "600", "T-4")...)

	for _, args := range [][]string{
		payCommand("acme", "999", "T-1"), payCommand("acme", "9", "t-1"), payCommand("acme", "9", "T-1", "--dry-run"), payCommand("acme", "9", "T-1", "--retry"),
		order("8"), order("7", "--amount", "1"), ship(`{"box": "2"}`), payCommand("acme", "6", "T-2"), payCommand("acme", "6", "T-3"),
	} {
		r.shell.Run(args...).Exits(testkit.BadInput)
	}
	_, err := r.agent.Submit(t.Context(), toolCall("pay", `{"to": "acme", "amount": "9", "ref": "T-1"}`), api.Options{}, 0)
	requireStatus(t, http.StatusConflict, err)
	require.Equal(t, paid.ID, r.act(testkit.Done, payCommand("acme", "10.000", "T-1", "--memo", "January")...).ID)
	require.Equal(t, called.ID, r.act(testkit.Done, order("7", "--gas", "123456")...).ID)
	r.requireHolds(acme, "10")

	r.jump(25 * time.Hour)
	r.ends(late, api.Expired)
	r.shell.Run(payCommand("acme", "6", "T-4")...).Exits(testkit.BadInput)
	r.act(testkit.Done, payCommand("acme", "6", "T-4", "--retry")...)

	// Now only the chain knows the first ones.
	r.crashAndRestore()
	for _, args := range [][]string{payCommand("acme", "9", "T-1", "--dry-run"), payCommand("acme", "9", "T-1"), order("8")} {
		r.shell.Run(args...).Exits(testkit.BadInput)
	}
	require.Equal(t, paid.Tx, r.act(testkit.Done, payCommand("acme", "10", "T-1")...).Tx)
	r.requireHolds(acme, "16")
}

func TestAReferenceThatLooksLikeAPaidOneNeedsAPersonOrARetry(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.act(testkit.Done, payCommand("acme", "10", "INV-1000")...)
	var doubts []*api.Action
	for _, ref := range []string{"INV 1000", "INV1000", "inv/1000", "INV-01000", "INV\u20131000", "INV-1000.", "INV\u00a01000", "INV-\ufe0f1000"} {
		r.act(testkit.Waiting, payCommand("acme", "10", ref, "--dry-run")...)
		doubts = append(doubts, r.requireDoubt(payCommand("acme", "10", ref)...))
	}
	r.requireHolds(acme, "10")

	r.act(testkit.Done, "approve", doubts[0].ID)
	r.act(testkit.Done, payCommand("acme", "10", doubts[1].Ref, "--retry")...)
	r.ends(doubts[1], api.Cancelled)
	r.requireHolds(acme, "30")

	for _, distinct := range [][3]string{{"acme", "10", "INV-10000"}, {"acme", "10", "INV-100"}, {"acme", "11", "INV_1000"}, {payee(2).Hex(), "10", "INV_1000"}} {
		r.act(testkit.Done, payCommand(distinct[0], distinct[1], distinct[2], "--dry-run")...)
	}
	r.act(testkit.Done, payCommand("acme", "1", "INV-1")...)
	r.act(testkit.Done, payCommand("acme", "1", "INV-11")...)
	r.requireHolds(acme, "32")
}

func TestAReferenceThatLooksLikeAPaidOneIsNoticedAfterARestore(t *testing.T) {
	t.Parallel()
	for name, public := range map[string]bool{"private": false, "public": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newOffice(t, office{publicRefs: public}, home.Config{})
			r.backUp(oldBackup)
			r.act(testkit.Done, payCommand("acme", "10", "U-1")...)
			r.act(testkit.Done, payCommand("acme", "10", "INV 1000")...)
			r.crashAndRestore()
			r.requireDoubt(payCommand("acme", "10", "U1")...)
			r.requireDoubt(payCommand("acme", "10", "INV-1000")...)
			r.requireHolds(acme, "20")
		})
	}
}

func TestADoubtIsADenialWhereNobodyCanBeAsked(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	require.NoError(t, os.Remove(r.Home.Path(home.DevApproverKey)))
	r.replaceSession(office{}.intent(t))
	r.act(testkit.Done, payCommand("acme", "10", "U-1")...)
	r.act(testkit.Denied, payCommand("acme", "10", "U1")...)
	r.requireHolds(acme, "10")
	r.act(testkit.Done, payCommand("acme", "10", "U1", "--retry")...)
	r.requireHolds(acme, "20")
}

func TestManyUsesOfAReferenceDoNotHideItsPayment(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	for number := range 40 {
		require.Equal(t, api.AwaitingApproval, r.ask(toolCall("pay", `{"to": %q, "amount": "%d", "ref": "INV-1"}`, payee(number), 600+number)).State)
	}
	r.act(testkit.Done, payCommand(payee(acmeMoved).Hex(), "10", "INV-1")...)
	again := r.shell.Run(payCommand("acme", "10", "INV-1")...)
	r.requireHolds(acme, "0")
	require.Contains(t, []int{testkit.BadInput, testkit.Waiting}, again.Code, fmt.Sprint(again.Stdout, again.Stderr))
}
