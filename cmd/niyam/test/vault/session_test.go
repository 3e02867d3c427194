package vault

import (
	"crypto/ecdsa"
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// The rules allow whatever the Judge says, so these tests hold for any model.
const intentFormat = `{
  "version": 1,
  "purpose": "Pay vendor invoices",
  "asset": %[1]q,
  "expires": %[2]q,
  "utc_offset": "+05:30",
  "limits": {"total": "900", "per_day": "800", "per_day_unapproved": "700"},
  "rules": [
    {"id": "routine", "tool": "pay", "at_most": "20", "then": "allow", "despite": %[3]s},
    {"id": "large", "tool": "pay", "at_most": "100", "then": "ask"},
    {"id": "order", "tool": "call", "at_most": "20", "function": "` + orderFunction + `", "args": {"item": {"is": "5"}}, "then": "allow", "despite": %[3]s},
    {"id": "forward", "tool": "call", "at_most": "20", "function": "` + forwardFunction + `", "then": "allow", "despite": %[3]s},
    {"id": "notify", "tool": "trigger", "then": "allow", "despite": %[3]s},
    {"id": "helper", "tool": "delegate", "at_most": "100", "then": "allow", "despite": %[3]s}
  ]
}`

// session plays the gate: it decides, proves and signs for one open session.
type session struct {
	*decide.Session
	world         *deploy.World
	key, approver *ecdsa.PrivateKey
	ancestors     []protocol.Terms
	requests      int
}

// decided is an action that is ready to be proved.
type decided struct {
	entry  protocol.Entry
	secret circuits.Secret
	grant  *protocol.Grant
}

// openSession opens a session, and gives the vault more than it may spend.
func openSession(t *testing.T, world *deploy.World, asset protocol.Asset) *session {
	t.Helper()
	now, err := world.Vault.Now(t.Context())
	require.NoError(t, err)
	everyLabel, err := json.Marshal(protocol.Labels(0xff))
	require.NoError(t, err)
	intent, err := protocol.ParseIntent(fmt.Appendf(nil, intentFormat, asset.Symbol, now.Add(30*24*time.Hour), everyLabel))
	require.NoError(t, err)

	s := &session{world: world, key: keyOf("session"), approver: keyOf("approver")}
	sealed, _, err := policy.Seal(intent, policy.SealOptions{
		Domain: world.Vault.Domain(), Agent: "agent", Asset: asset, Model: world.Manifest.Commitment(),
		SessionKey: addressOf("session"), StandInApprover: addressOf("approver"), Now: now,
	})
	require.NoError(t, err)
	s.Session, err = decide.NewSession(sealed, world.Keyring.Model(), func(_ common.Hash, name, _ string) common.Address {
		return addressOf(name)
	})
	require.NoError(t, err)
	require.NoError(t, world.Give(t.Context(), asset, world.Vault.Address, units(t, asset, "1000")))
	transact(t, world, world.Vault.Open(s.Terms))
	return s
}

func keyOf(name string) *ecdsa.PrivateKey {
	return crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(name)))
}

func addressOf(name string) common.Address { return crypto.PubkeyToAddress(keyOf(name).PublicKey) }

func units(t *testing.T, asset protocol.Asset, amount protocol.Decimal) protocol.Amount {
	t.Helper()
	converted, err := amount.Amount(asset.Decimals)
	require.NoError(t, err)
	return converted
}

func (s *session) hash() common.Hash { return s.Terms.IntentHash(s.Domain) }

func (s *session) decide(t *testing.T, tool string, arguments any) decided {
	t.Helper()
	text, err := json.Marshal(arguments)
	require.NoError(t, err)
	order, err := s.Read(tool, text)
	require.NoError(t, err)
	record := &protocol.Record{Salt: crypto.Keccak256Hash(text), RefSalt: s.hash(), Tool: tool, Arguments: string(text)}
	features := s.Features(record, &protocol.Conversation{})
	now, err := s.world.Vault.Now(t.Context())
	require.NoError(t, err)
	entry, err := s.Decide(order, record, features, now)
	require.NoError(t, err)
	secret, err := s.Secret(&entry.Action, record, features)
	require.NoError(t, err)
	return decided{entry, secret, order.Grant}
}

// prove makes the next batch of the main lane, with the approver's consent wherever that is needed.
func (s *session) prove(t *testing.T, size int, actions ...decided) *protocol.Batch {
	t.Helper()
	batch, secrets := s.draft(t, size, actions...)
	prover, err := s.world.Keyring.Prover(size)
	require.NoError(t, err)
	batch.Proof, err = prover.Prove(&batch.Statement, secrets)
	require.NoError(t, err)
	s.sign(t, batch)
	return batch
}

// draft is prove without the proof and the signatures.
func (s *session) draft(t *testing.T, size int, actions ...decided) (*protocol.Batch, []circuits.Secret) {
	t.Helper()
	sequence, err := s.world.Vault.NextSequence(t.Context(), s.hash(), protocol.MainLane)
	require.NoError(t, err)
	batch := &protocol.Batch{Ancestors: s.ancestors, Statement: protocol.Statement{
		Domain: s.Domain, Terms: *s.Terms, Nonce: protocol.Nonce{Sequence: sequence}, Size: size, LogBefore: s.hash(),
	}}
	var secrets []circuits.Secret
	for _, action := range actions {
		batch.Statement.Entries = append(batch.Statement.Entries, action.entry)
		secrets = append(secrets, action.secret)
	}
	return batch, secrets
}

// sign gives a batch, as it now stands, every signature that it needs.
func (s *session) sign(t *testing.T, batch *protocol.Batch) {
	t.Helper()
	statement := &batch.Statement
	batch.Consents = nil
	for i := range statement.Entries {
		if action := &statement.Entries[i].Action; action.Consent {
			consent, err := protocol.ConsentData(statement.Domain, &statement.Terms, action, statement.Nonce.Plus(i)).Sign(s.approver)
			require.NoError(t, err)
			batch.Consents = append(batch.Consents, consent)
		}
	}
	var err error
	batch.Signature, err = batch.SigningData().Sign(s.key)
	require.NoError(t, err)
}
