package vault

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

func TestEventsAloneLetAStrangerVerifyABatch(t *testing.T) {
	world := testkit.World(t, testkit.Geth(t, gethForks["geth with Amsterdam"]), 8)
	s := openSession(t, world, protocol.Ether)
	puppet := deployCode(t, world, puppetCode)
	actions, _ := s.oneOfEachKind(t, puppet)
	sent := s.prove(t, 8, actions...)
	sent.Submitter = puppet
	s.sign(t, sent)
	// The transaction's own calldata is not a call of settle.
	function, err := protocol.ParseFunction(forwardFunction)
	require.NoError(t, err)
	arguments, err := function.Inputs.Pack(world.Vault.Address, settlement(t, world, sent).Data)
	require.NoError(t, err)
	receipt := transact(t, world, chain.Call{To: &puppet, Data: append(function.Selector[:], arguments...)})

	vault, err := world.Vault.OpenVault(t.Context(), world.Vault.Address)
	require.NoError(t, err)
	logs, err := vault.Logs(t.Context(), vault.Address, vault.Birth, receipt.BlockNumber.Uint64())
	require.NoError(t, err)
	header, statement, consents := rebuild(t, vault, logs)
	require.Equal(t, sent.Statement.Entries, statement.Entries)
	state, err := vault.LatestState(t.Context())
	require.NoError(t, err)
	require.Len(t, statement.Entries, int(state.ActionCount))

	statement.LogAfter = (*common.Hash)(&header.LogHead)
	inputs, err := statement.PublicInputs()
	require.NoError(t, err)
	verifier, err := vault.Registry.Verifier(t.Context(), statement.Terms.Model, statement.Size)
	require.NoError(t, err)
	require.NoError(t, verifyOnChain(t, world, verifier, header.Proof, [3]*big.Int{
		inputs.Alpha.BigInt(new(big.Int)), inputs.Beta.BigInt(new(big.Int)), inputs.Gamma.BigInt(new(big.Int)),
	}))

	signed := (&protocol.Batch{Statement: *statement, Submitter: header.Submitter}).SigningData()
	requireSigner(t, statement.Terms.SessionKey, signed, header.Signature)
	for i, entry := range statement.Entries {
		if entry.Action.Consent {
			consent := protocol.ConsentData(statement.Domain, &statement.Terms, &entry.Action, statement.Nonce.Plus(i))
			requireSigner(t, statement.Terms.Approver, consent, consents[statement.ActionHashes()[i]])
		}
	}
}

// rebuild reads the one batch in a vault's logs.
func rebuild(t *testing.T, vault *chain.Vault, logs []types.Log) (*bindings.VaultBatchSettled, *protocol.Statement, map[common.Hash][]byte) {
	var header *bindings.VaultBatchSettled
	statement := &protocol.Statement{Domain: vault.Domain()}
	data, consents := map[common.Hash][]byte{}, map[common.Hash][]byte{}
	for i := range logs {
		if event, err := chain.VaultABI().UnpackBatchSettledEvent(&logs[i]); err == nil {
			openings, err := vault.Openings(t.Context(), event.IntentHash)
			require.NoError(t, err)
			header, statement.Terms, statement.Size = event, openings[0].Terms, int(event.Size.Int64())
		} else if event, err := chain.VaultABI().UnpackActionDataEvent(&logs[i]); err == nil {
			data[event.ActionHash] = event.Data
		} else if event, err := chain.VaultABI().UnpackActionConsentEvent(&logs[i]); err == nil {
			consents[event.ActionHash] = event.Signature
		} else if event, err := chain.VaultABI().UnpackActionSettledEvent(&logs[i]); err == nil {
			if len(statement.Entries) == 0 {
				statement.Nonce = protocol.NonceFromBig(event.Nonce)
			}
			entry := chain.EntryOf(event, data[event.ActionHash])
			require.EqualValues(t, event.ActionHash, entry.Action.Hash(event.IntentHash, protocol.NonceFromBig(event.Nonce)))
			require.EqualValues(t, entry.Decision.Rule, event.Rule.Uint64())
			require.EqualValues(t, statement.Terms.Model, event.Model)
			statement.Entries = append(statement.Entries, entry)
		}
	}
	return header, statement, consents
}

func requireSigner(t *testing.T, want common.Address, message *protocol.TypedData, signature []byte) {
	t.Helper()
	signer, err := message.Signer(signature)
	require.NoError(t, err)
	require.Equal(t, want, signer)
}
