package vault

import (
	"crypto/sha256"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/testkit"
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

	digest := digestWithLogHead(statement, header.LogHead)
	x, err := statement.Vector()
	require.NoError(t, err)
	verifier, err := vault.Registry.Verifier(t.Context(), statement.Terms.Model, statement.Size)
	require.NoError(t, err)
	inputs := protocol.NewPublicInputs(protocol.CutToField(digest), x)
	require.NoError(t, verifyOnChain(t, world, verifier, header.Proof, [3]*big.Int{
		inputs.Alpha.BigInt(new(big.Int)), inputs.Beta.BigInt(new(big.Int)), inputs.Gamma.BigInt(new(big.Int)),
	}))

	signed := (&protocol.Batch{Statement: *statement, Submitter: header.Submitter}).SigningData()
	signed.Message["statement"] = digest.Hex()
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
		if event, err := chain.VaultABI.UnpackBatchSettledEvent(&logs[i]); err == nil {
			openings, err := vault.Openings(t.Context(), event.IntentHash)
			require.NoError(t, err)
			header, statement.Terms, statement.Size = event, openings[0].Terms, int(event.Size.Int64())
		} else if event, err := chain.VaultABI.UnpackActionDataEvent(&logs[i]); err == nil {
			data[event.ActionHash] = event.Data
		} else if event, err := chain.VaultABI.UnpackActionConsentEvent(&logs[i]); err == nil {
			consents[event.ActionHash] = event.Signature
		} else if event, err := chain.VaultABI.UnpackActionSettledEvent(&logs[i]); err == nil {
			if len(statement.Entries) == 0 {
				statement.Nonce = protocol.NonceFromBig(event.Nonce)
			}
			entry := entryOf(t, event, data[event.ActionHash])
			require.EqualValues(t, event.ActionHash, entry.Action.Hash(event.IntentHash, protocol.NonceFromBig(event.Nonce)))
			require.EqualValues(t, entry.Decision.Rule, event.Rule.Uint64())
			require.EqualValues(t, statement.Terms.Model, event.Model)
			statement.Entries = append(statement.Entries, entry)
		}
	}
	return header, statement, consents
}

func entryOf(t *testing.T, event *bindings.VaultActionSettled, data []byte) protocol.Entry {
	bits := func(from, count uint) uint64 {
		return new(big.Int).Mod(new(big.Int).Rsh(event.Details, from), new(big.Int).Lsh(common.Big1, count)).Uint64()
	}
	amount, err := protocol.AmountFromBig(event.Amount)
	require.NoError(t, err)
	return protocol.Entry{Decision: protocol.DecisionFromWord(uint32(bits(128, 32))), Action: protocol.Action{
		Kind: protocol.Kind(bits(0, 8)), Consent: bits(8, 8) == 1, Gas: uint32(bits(16, 32)),
		Issued: protocol.Time(bits(48, 40)), Deadline: protocol.Time(bits(88, 40)),
		Target: event.Target, Amount: amount, Data: data, Ref: event.Ref, Payload: common.BigToHash(event.Payload),
	}}
}

// digestWithLogHead is Statement.Digest for one who knows the log's head after the batch, and not before it.
func digestWithLogHead(s *protocol.Statement, logHead common.Hash) common.Hash {
	number := func(n int) common.Hash { return common.BigToHash(big.NewInt(int64(n))) }
	words := []common.Hash{s.IntentHash(), s.Terms.Model, common.BigToHash(s.Nonce.Big()), number(s.Size), number(len(s.Entries)), logHead}
	for i, actionHash := range s.ActionHashes() {
		words = append(words, actionHash, number(int(s.Entries[i].Decision.Word())))
	}
	message := common.RightPadBytes([]byte("niyam/statement/1"), 32)
	for _, word := range words {
		message = append(message, word[:]...)
	}
	return sha256.Sum256(message)
}

func requireSigner(t *testing.T, want common.Address, message *protocol.TypedData, signature []byte) {
	t.Helper()
	signer, err := message.Signer(signature)
	require.NoError(t, err)
	require.Equal(t, want, signer)
}
