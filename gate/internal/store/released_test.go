package store_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/access"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/builtin"
	"github.com/niyam-ai/niyam/gate/internal/catalog"
	"github.com/niyam-ai/niyam/gate/internal/export"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/journal"
	"github.com/niyam-ai/niyam/gate/internal/present"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// answers are what the first release said of its database. testdata/README.md tells the story.
type answers struct {
	Actions         []api.Action
	Session         api.Session
	DelegateSession api.Session `json:"delegate_session"`
	Tokens          []listedToken
	Bearers         map[string]string
	Blocked         []common.Address
	Idempotency     struct {
		Key, Action string
		Request     api.Request
	}
	Sealed   []*protocol.Sealed
	GateKey  json.RawMessage `json:"gate_key"`
	Password string
}

type listedToken struct {
	ID, Agent, User   string
	Role              api.Role
	Executor, Revoked bool
}

func answersOf(t *testing.T, old oldDatabase) (a answers) {
	data, err := os.ReadFile(filepath.Join("testdata", old.name+".json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &a))
	return a
}

// stoppedChain stands where the story ended. The chain itself was not kept.
type stoppedChain struct {
	intake.Chain
	intake.Tokens
	now protocol.Time
}

func (c stoppedChain) Now(context.Context) (protocol.Time, error) { return c.now, nil }

// upgradedGate is today's parts of a gate on a migrated database.
type upgradedGate struct {
	answers
	t         *testing.T
	vault     *store.Vault
	chain     stoppedChain
	tokens    access.Tokens
	keeper    *books.Keeper
	presenter *present.Presenter
}

func upgraded(t *testing.T, old oldDatabase) *upgradedGate {
	g := &upgradedGate{answers: answersOf(t, old), t: t, vault: old.upgrade()}
	key, err := keystore.DecryptKey(g.GateKey, g.Password)
	require.NoError(t, err)
	g.chain.now, g.tokens = g.Actions[len(g.Actions)-1].Issued, access.Tokens{Store: g.vault, Journal: journal.In(t.TempDir())}
	g.keeper = &books.Keeper{
		Store: g.vault, Journal: g.tokens.Journal, Domain: g.Sealed[0].Domain, Secret: secret.NewRoot(key.PrivateKey), Clock: time.Now,
		Sizes: func(common.Hash) ([]int, error) { return []int{1}, nil },
	}
	g.presenter = &present.Presenter{Keeper: g.keeper, Driver: &settle.Driver{}, Catalog: &catalog.Catalog{
		Sessions: g.vault,
		Load: func(common.Hash) (*catalog.Model, error) {
			return &catalog.Model{Keyring: circuits.NewKeyring(t.TempDir(), judge.Default())}, nil
		},
	}}
	return g
}

func onBothUpgraded(t *testing.T, test func(*testing.T, *upgradedGate)) {
	onBothOldDatabases(t, func(t *testing.T, old oldDatabase) { test(t, upgraded(t, old)) })
}

func (g *upgradedGate) caller(name string) *books.Token {
	token, _, err := g.tokens.Authenticate(g.t.Context(), g.Bearers[name])
	require.NoError(g.t, err)
	return token
}

func (g *upgradedGate) all() []*action.Action {
	actions, err := g.vault.Actions(g.t.Context(), store.ActionFilter{Limit: 100})
	require.NoError(g.t, err)
	return actions
}

func (g *upgradedGate) byRef(ref string) *action.Action {
	actions := g.all()
	return actions[slices.IndexFunc(actions, func(a *action.Action) bool { return a.Ref == ref })]
}

func (g *upgradedGate) requireListedAsBefore() {
	var listed []*api.Action
	for _, a := range g.all() {
		listed = append(listed, g.presenter.ActionFor(g.caller("reader"), a))
	}
	requireSameJSON(g.t, g.Actions, listed)
}

func (g *upgradedGate) ask(call *api.Request, key string) intake.Outcome {
	reader := &intake.Reader{Keeper: g.keeper, Chain: g.chain, Deciders: g.presenter.Catalog, Tools: builtin.Tools{}, Tokens: g.chain}
	request, err := reader.Read(g.t.Context(), g.caller("agent"), call, api.Options{IdempotencyKey: key})
	require.NoError(g.t, err)
	desk := &intake.Desk{Keeper: g.keeper, Chain: g.chain, Quotas: intake.Quotas{Backlog: 100, StoredPerDay: 1 << 30}, ConsentWindow: time.Hour}
	outcome, err := desk.Admit(g.t.Context(), request)
	require.NoError(g.t, err)
	return outcome
}

func TestReleasedActionsAndSessionsAreShownAsBefore(t *testing.T) {
	onBothUpgraded(t, func(t *testing.T, g *upgradedGate) {
		g.requireListedAsBefore()
		for _, want := range []api.Session{g.Session, g.DelegateSession} {
			current, err := books.CurrentSessions(t.Context(), g.vault, want.Agent, g.chain.now)
			require.NoError(t, err)
			require.Len(t, current, 1)
			session, err := g.presenter.Session(t.Context(), current[0].IntentHash, g.chain.now)
			require.NoError(t, err)
			requireSameJSON(t, want, session)
		}
		for _, want := range g.Sealed {
			sealed, err := g.vault.Intent(t.Context(), want.IntentHash)
			require.NoError(t, err)
			requireSameJSON(t, want, sealed)
		}
		delegate, err := g.vault.Session(t.Context(), g.DelegateSession.IntentHash)
		require.NoError(t, err)
		require.Equal(t, g.byRef("clerk").ID, delegate.Delegation)
		require.Equal(t, g.Bearers["delegate"], g.presenter.ActionFor(g.caller("agent"), g.byRef("clerk")).Result.Token)
	})
}

func TestReleasedTokensBlocksAndTextsAreKept(t *testing.T) {
	onBothUpgraded(t, func(t *testing.T, g *upgradedGate) {
		tokens, err := g.tokens.List(t.Context())
		require.NoError(t, err)
		var listed []listedToken
		for _, token := range tokens {
			listed = append(listed, listedToken{token.ID(), token.Agent, token.User, token.Role, token.Guard, token.Revoked})
		}
		require.Equal(t, g.Tokens, listed)
		for name, bearer := range g.Bearers {
			_, _, err := g.tokens.Authenticate(t.Context(), bearer)
			require.Equal(t, name == "revoked", err != nil, name)
		}

		blocked, err := g.keeper.IsBlocked(t.Context(), g.vault, g.Blocked[0])
		require.NoError(t, err)
		require.True(t, blocked)

		conversation, err := g.vault.Conversation(t.Context(), g.Idempotency.Action)
		require.NoError(t, err)
		require.Equal(t, &protocol.Conversation{Task: g.Idempotency.Request.Task, Context: g.Idempotency.Request.Context}, conversation)
		seen, err := g.vault.Observations(t.Context(), "agent")
		require.NoError(t, err)
		require.Len(t, seen, 2)
		require.Equal(t, []string{"FailedCall()", "Two invoices are due this week."}, []string{seen[0].Result, seen[1].Result})
	})
}

func TestReleasedReferencesStayPaid(t *testing.T) {
	onBothUpgraded(t, func(t *testing.T, g *upgradedGate) {
		var paid []string
		for _, a := range g.all() {
			settlement, err := books.Paid(t.Context(), g.vault, a)
			require.NoError(t, err)
			if settlement != nil {
				require.Equal(t, a.ActionHash, settlement.ActionHash)
				require.False(t, settlement.Foreign)
				require.Equal(t, a.Payee(), settlement.Payee)
				paid = append(paid, a.Ref)
			}
		}
		require.Equal(t, []string{"INV-1", "R-2", "INV-6", "SHIP-1", "INV 0010", "clerk", "", "INV-12"}, paid, "R-1 was refunded, and PO-1 reverted")

		key, err := g.vault.RequestKey(t.Context(), "agent", g.Idempotency.Key)
		require.NoError(t, err)
		require.Equal(t, g.Idempotency.Action, key.ActionID)
		require.Equal(t, g.Idempotency.Action, g.ask(&g.Idempotency.Request, g.Idempotency.Key).Action.ID)

		pay := func(to, amount, ref string) intake.Outcome {
			return g.ask(&api.Request{Tool: "pay", Arguments: fmt.Appendf(nil, `{"to": %q, "amount": %q, "ref": %q}`, to, amount, ref)}, "")
		}
		for _, ref := range []string{"INV-1", "INV-6", "INV-11", "INV-12", "INV-13", "INV-15", "INV-16"} {
			first := g.byRef(ref)
			outcome := pay(first.Name, string(first.Action.Amount.Decimal(first.Asset.Decimals)), ref)
			require.True(t, outcome.Repeated, ref)
			require.Equal(t, first.ID, outcome.Action.ID)
		}
		require.Equal(t, action.Waiting, pay("bolt", "3", "inv-10").Action.State, "it is INV 0010, typed another way")
		anew := pay("acme", "1", "INV-7")
		require.Equal(t, action.Queued, anew.Action.State)
		require.Greater(t, anew.Action.Revision, g.Actions[len(g.Actions)-1].Cursor)
	})
}

func TestReleasedWorkKeepsItsProgress(t *testing.T) {
	onBothUpgraded(t, func(t *testing.T, g *upgradedGate) {
		for ref, want := range map[string]action.State{
			"INV-11": action.Waiting, "INV-12": action.Mined, "INV-13": action.Sent, "INV-14": action.Sent, "INV-15": action.Batched,
		} {
			a := g.byRef(ref)
			require.Equal(t, want, a.State, ref)
			batch, err := g.vault.Batch(t.Context(), a.Batch)
			require.NoError(t, err)
			require.Equal(t, want, batch.State, ref)
			require.Equal(t, ref != "INV-15", batch.Proved, ref)
			holders, err := g.vault.BatchesAt(t.Context(), batch.IntentHash, batch.Nonce)
			require.NoError(t, err)
			require.Equal(t, []*books.Batch{batch}, holders)
		}
		next, err := g.vault.NextToProve(t.Context(), time.Now())
		require.NoError(t, err)
		require.Equal(t, g.byRef("INV-15").Batch, next.ID)
		queued, err := g.vault.ActionsIn(t.Context(), action.Queued, g.Session.IntentHash, 10)
		require.NoError(t, err)
		require.Equal(t, []*action.Action{g.byRef("INV-16")}, queued)
		uncollected, err := g.vault.Authorized(t.Context())
		require.NoError(t, err)
		require.Len(t, uncollected, 1)

		want := &books.Usage{}
		want.AddBacklog(next.Family, 1)
		for _, ref := range []string{"INV-13", "INV-14", "INV-15", "INV-16"} {
			want.Reserve(g.byRef(ref))
		}
		require.Equal(t, map[string]int{"agent": 5}, want.Backlog)
		usage, err := g.vault.Usage(t.Context())
		require.NoError(t, err)
		require.Equal(t, want, usage)
	})
}

func TestReleasedBooksAreExported(t *testing.T) {
	onBothUpgraded(t, func(t *testing.T, g *upgradedGate) {
		prepared, err := export.Prepare(t.Context(), g.vault, export.Selection{})
		require.NoError(t, err)
		var file bytes.Buffer
		summary, err := prepared.Write(t.Context(), &file)
		require.NoError(t, err)
		require.Equal(t, &export.Summary{Disclosed: len(g.Actions) - 1}, summary, "all but INV-16, which is in no batch")
		exported, err := audit.ParseExport(file.Bytes())
		require.NoError(t, err)
		require.Len(t, exported.Sessions, 3)
	})
}
