package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

func TestFiltersTreatNamesAndReferencesAsText(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		save(t, v, payment("own", "ä_", "x' or '1'='1", action.Settled), payment("delegated", "ä_>clerk", "inv-1", action.Denied),
			payment("stranger", "äb>clerk", "inv-1", action.Collected))
		for _, c := range []struct {
			want   string
			filter ActionFilter
		}{
			{"own delegated stranger", ActionFilter{}},
			{"own", ActionFilter{Agent: "ä_"}},
			{"own delegated", ActionFilter{Agent: "ä_", Delegates: true}},
			{"delegated", ActionFilter{Agent: "ä_", Delegates: true, FoldedRef: "inv-1"}},
			{"own stranger", ActionFilter{State: api.Settled}},
			{"stranger", ActionFilter{FoldedRef: "inv-1", After: 2}},
			{"stranger", ActionFilter{FoldedRef: "inv-1", State: api.Settled}},
			{"own", ActionFilter{FoldedRef: "x' or '1'='1"}},
			{"", ActionFilter{FoldedRef: "%"}},
			{"", ActionFilter{Agent: "%", Delegates: true}},
			{"", ActionFilter{Agent: "Ä_", Delegates: true}},
		} {
			c.filter.Limit = 10
			require.Equal(t, c.want, strings.Join(idsOf(must(v.Actions(t.Context(), c.filter))), " "), "%+v", c.filter)
		}
	})
}

func TestLogOfChangesOnlyGrows(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		a, log := payment("act", "agent", "inv-1", action.New), []LoggedChange(nil)
		for _, events := range [][]action.Event{{action.Allow}, {action.Batch, action.Send}, {action.Mine}, {action.Unmine}, {action.Note}, {action.Mine, action.Settle}} {
			changes := must(a.Apply(events...))
			a.Message = "A stranger's \x00 text after " + string(events[0])
			write(t, v, func(tx *Tx) error { return tx.SaveAction(t.Context(), a, changes) })

			grown := must(v.Changes(t.Context(), 0, 100))
			require.Len(t, grown, len(log)+len(changes))
			require.True(t, slices.Equal(log, grown[:len(log)]))
			log = grown
			last := log[len(log)-1]
			require.Equal(t, LoggedChange{changes[len(changes)-1], int64(len(log)), a.ID, last.At, a.Message}, last)
			require.Equal(t, a, must(v.Action(t.Context(), a.ID)))
		}
		gaveUp := errors.New("gave up")
		require.Equal(t, gaveUp, v.Update(t.Context(), func(tx *Tx) error {
			require.NoError(t, tx.SaveAction(t.Context(), a, noted(a)))
			return gaveUp
		}))
		require.Equal(t, log[5:], must(v.Changes(t.Context(), 5, 100)))
	})
}

func TestWritersInSeveralProcessesTakeTurns(t *testing.T) {
	atBothLocations(t, func(t *testing.T, location string) {
		const processes, each = 3, 20
		var writers sync.WaitGroup
		errs := make([]error, processes)
		for i := range errs {
			v := open(t, location)
			writers.Go(func() {
				for range each {
					errs[i] = errors.Join(errs[i], v.Update(t.Context(), func(tx *Tx) error {
						view := must(tx.View(t.Context()))
						view.Version++
						return tx.SaveView(t.Context(), view)
					}))
				}
			})
		}
		writers.Wait()
		require.NoError(t, errors.Join(errs...))
		require.EqualValues(t, processes*each, must(open(t, location).View(t.Context())).Version)
	})
}

func TestOldestResultsAreForgottenFirst(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		const maxCount, maxBytes = 3, 10
		add := func(agent string, results ...string) (kept []string) {
			for _, result := range results {
				seen := books.Seen{Observation: protocol.Observation{Result: result}}
				write(t, v, func(tx *Tx) error { return tx.AddObservation(t.Context(), agent, seen, maxCount, maxBytes) })
			}
			for _, seen := range must(v.Observations(t.Context(), agent)) {
				kept = append(kept, seen.Result)
			}
			return kept
		}
		add("other", "x")
		require.Equal(t, []string{"b", "c", "d"}, add("a", "a", "b", "c", "d"))
		require.Equal(t, []string{"d", "123456789"}, add("a", "123456789"))
		require.Equal(t, []string{"longer than the limit"}, add("a", "longer than the limit"))
		require.Equal(t, []string{"x"}, add("other"))
	})
}

func TestConversationComesBackWholeAndItsTextsAreStoredOnce(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		mail := protocol.Observation{Tool: "mail", Result: strings.Repeat("Grüße \x00 <b>\u2028", 100)}
		conversation := &protocol.Conversation{Task: "Pay", Context: []protocol.Observation{mail, {Tool: "file", Result: mail.Result}, mail}}
		for id, texts := range []int{2, 0} {
			write(t, v, func(tx *Tx) error {
				newBytes, err := tx.AddConversation(t.Context(), string(rune('a'+id)), conversation)
				require.Equal(t, texts, newBytes/books.StoredSize(mail.Result))
				return err
			})
		}
		require.Equal(t, conversation, must(v.Conversation(t.Context(), "b")))
	})
}

func TestOneProcessDrivesUntilItsLeaseRunsOut(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		lease := func(process string, second int64) (held bool) {
			write(t, v, func(tx *Tx) (err error) {
				held, err = tx.LeaseDriver(t.Context(), process, time.Unix(second, 0), time.Unix(second+3, 0))
				return err
			})
			return held
		}
		require.Equal(t, []bool{true, false, true, false, true}, []bool{lease("a", 1), lease("b", 2), lease("a", 3), lease("b", 5), lease("b", 7)})
		require.True(t, must(v.IsDriven(t.Context(), time.Unix(10, 0))))
		require.False(t, must(v.IsDriven(t.Context(), time.Unix(11, 0))))
	})
}

func TestAwaitedProofsComeFirstAndATakenOneIsLeftAlone(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		receipt, awaited := &books.Batch{ID: [32]byte{1}, Urgency: books.ForReceipts}, &books.Batch{ID: [32]byte{2}}
		next := func(changed *books.Batch, second int64) *books.Batch {
			write(t, v, func(tx *Tx) error { return tx.SaveBatch(t.Context(), changed) })
			return must(v.NextToProve(t.Context(), time.Unix(second, 0)))
		}
		require.Equal(t, receipt.ID, next(receipt, 1).ID)
		require.Equal(t, awaited.ID, next(awaited, 1).ID)
		awaited.ProveBy, receipt.Proved = time.Unix(5, 0), true
		require.Equal(t, receipt.ID, next(awaited, 4).ID)
		require.Nil(t, next(receipt, 4))
		require.Equal(t, awaited.ID, next(receipt, 5).ID)
	})
}

func TestBooksKeepTheIdentityOfTheirGate(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		take := func(identities ...string) (ours bool) {
			write(t, v, func(tx *Tx) (err error) {
				ours, err = tx.TakeIdentity(t.Context(), identities)
				return err
			})
			return ours
		}
		require.Equal(t, []bool{true, false, true, false, true}, []bool{take("first"), take("other"), take("rotated", "first"), take("first"), take("rotated")})
	})
}

func TestDatabaseOfANewerReleaseIsRefused(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		must(v.db.writers.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`))
		_, err := Open(t.Context(), v.db.location)
		require.ErrorContains(t, err, "upgrade niyam")
	})
}

// holdWriteLock holds a vault's lock until the test ends.
func holdWriteLock(t *testing.T, v *Vault) {
	held, released := make(chan struct{}), make(chan error)
	go func() {
		released <- v.Update(context.WithoutCancel(t.Context()), func(*Tx) error {
			close(held)
			<-t.Context().Done()
			return nil
		})
	}()
	<-held
	t.Cleanup(func() { require.NoError(t, <-released) })
}

func TestSessionsOfAnAgentAreTheLiveOnesAndTheLastOfEachAsset(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		var want []*books.Session
		for i, c := range []struct {
			agent         string
			asset         byte
			opened        uint64
			ended, wanted bool
		}{
			{"agent", 2, 9, true, true}, {"agent", 2, 3, true, false}, {"agent", 0, 1, false, true}, {"agent", 0, 2, true, false},
			{"agent", 0, 2, true, true}, {"other", 1, 5, false, false}, {"agent", 3, 4, false, true},
		} {
			s := newEntry(i, action.Settled).session
			s.Agent, s.Terms.Asset[0], s.OpenedAt, s.Ended = c.agent, c.asset, c.opened, c.ended
			write(t, v, func(tx *Tx) error { return errors.Join(tx.AddSession(t.Context(), s), tx.SaveSession(t.Context(), s)) })
			if c.wanted {
				want = append(want, s)
			}
		}
		require.Equal(t, want, must(v.SessionsOf(t.Context(), "agent")))
		require.Empty(t, must(v.SessionsOf(t.Context(), "nobody")))
	})
}

func TestAReferenceIsFoundByItsTargetOrItsPayeesName(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		ctx := t.Context()
		var entries []*entry
		for i, c := range []struct {
			name            string
			target, session byte
		}{{"acme", 1, 5}, {"", 2, 5}, {"acme", 2, 4}, {"bolt", 3, 5}, {"", 4, 5}, {"bolt", 3, 6}, {"acme", 1, 5}} {
			e := newEntry(i, action.Settled)
			e.action.Name, e.action.Action.Target, e.action.Lineage[0] = c.name, [20]byte{c.target}, [32]byte{c.session}
			e.settlement.Payee, e.settlement.Target = c.name, e.action.Action.Target
			write(t, v, func(tx *Tx) error { return e.add(ctx, tx) })
			entries = append(entries, e)
		}
		for i, want := range map[int][]string{0: {"act_0", "act_2", "act_6"}, 1: {"act_1", "act_2"}, 2: {"act_0", "act_1", "act_2", "act_6"}} {
			a := entries[i].action
			require.Equal(t, want, idsOf(must(v.ActionsLike(ctx, a))))
			var executed []string
			for _, s := range must(v.Executed(ctx, a.References[0], a.Action.Target, a.Name)) {
				executed = append(executed, entries[s.Nonce.Sequence].action.ID)
			}
			require.Equal(t, want, executed)
		}
		first := entries[0].action
		require.Equal(t, []string{"act_1", "act_2", "act_4", "act_5"}, idsOf(must(v.PaidElsewhere(ctx, first, first.IntentHash()))))
		require.Equal(t, []string{"act_1", "act_2", "act_3", "act_4", "act_5"}, idsOf(must(v.PaidElsewhere(ctx, first, [32]byte{}))))
	})
}
