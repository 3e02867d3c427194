package vault

import (
	"math/big"
	"slices"
	"testing"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// In these tests the forger holds the session key and the approver's, so only the verifier stands in the way.

func (s *session) arguments(t *testing.T, batch *protocol.Batch) *chain.SettleArguments {
	t.Helper()
	verifier, err := s.world.Vault.Registry.Verifier(t.Context(), batch.Statement.Terms.Model, batch.Statement.Size)
	require.NoError(t, err)
	arguments, err := chain.NewSettleArguments(batch, verifier)
	require.NoError(t, err)
	return arguments
}

// requireProofFails changes a copy of a batch, hashes and signs it anew, and sends it with the old
// proof: with the β of the new statement, and with the β that was proved.
func (s *session) requireProofFails(t *testing.T, honest *protocol.Batch, change func(*protocol.Statement)) {
	t.Helper()
	forged := *honest
	forged.Statement.Entries = slices.Clone(honest.Statement.Entries)
	for i := range forged.Statement.Entries {
		action := &forged.Statement.Entries[i].Action
		action.Data = slices.Clone(action.Data)
	}
	change(&forged.Statement)
	s.sign(t, &forged)
	arguments := s.arguments(t, &forged)
	for _, beta := range []*big.Int{arguments.Evidence.Beta, s.arguments(t, honest).Evidence.Beta} {
		arguments.Evidence.Beta = beta
		requireRefused(t, s.world, chain.Call{To: &forged.Statement.Domain.Vault, Data: arguments.Pack()}, "InvalidProof")
	}
}

func TestAChangedBatchIsRefused(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1, 8)
	s := openSession(t, world, world.USDC)
	actions, _ := s.oneOfEachKind(t, deployCode(t, world, puppetCode))
	honest := s.prove(t, 8, actions...)
	const pay, askedPay, call, trigger, grant = 0, 1, 2, 3, 4

	type statement = protocol.Statement
	for name, change := range map[string]func(*statement){
		"payee":           func(st *statement) { st.Entries[pay].Action.Target = addressOf("thief") },
		"amount":          func(st *statement) { st.Entries[pay].Action.Amount = units(t, world.USDC, "12.500001") },
		"kind":            func(st *statement) { st.Entries[grant].Action.Kind = protocol.KindTrigger },
		"gas":             func(st *statement) { st.Entries[pay].Action.Gas++ },
		"deadline":        func(st *statement) { st.Entries[pay].Action.Deadline-- },
		"minute":          func(st *statement) { backdate(&st.Entries[pay].Action, 60) },
		"weekday":         func(st *statement) { backdate(&st.Entries[askedPay].Action, 24*3600) },
		"consent flag":    func(st *statement) { st.Entries[pay].Action.Consent = true },
		"reference":       func(st *statement) { st.Entries[pay].Action.Ref[0]++ },
		"payload":         func(st *statement) { st.Entries[pay].Action.Payload[31]++ },
		"selector":        func(st *statement) { st.Entries[call].Action.Data[0]++ },
		"argument 1":      func(st *statement) { st.Entries[call].Action.Data[4+31]++ },
		"argument 2":      func(st *statement) { st.Entries[call].Action.Data[4+63]++ },
		"argument 3":      func(st *statement) { st.Entries[call].Action.Data[4+95]++ },
		"argument 4":      func(st *statement) { clear(st.Entries[call].Action.Data[4+96:]) },
		"trigger name":    func(st *statement) { st.Entries[trigger].Action.Data[0]++ },
		"delegated rules": func(st *statement) { st.Entries[grant].Action.Data[127] = 0xff },
		"verdict":         func(st *statement) { st.Entries[askedPay].Decision.Verdict = protocol.Allow },
		"rule":            func(st *statement) { st.Entries[pay].Decision.Rule++ },
		"labels":          func(st *statement) { st.Entries[pay].Decision.Labels ^= 1 },
		"lane":            func(st *statement) { st.Nonce.Lane++ },
		"log head":        func(st *statement) { st.LogBefore[0]++ },
		"order":           func(st *statement) { slices.Reverse(st.Entries) },
		"one action less": func(st *statement) { st.Entries = st.Entries[:grant] },
		"spare slot":      func(st *statement) { st.Entries = append(st.Entries, st.Entries[pay]) },
		"size":            func(st *statement) { st.Entries, st.Size = st.Entries[:1], 1 },
	} {
		t.Run(name, func(t *testing.T) { s.requireProofFails(t, honest, change) })
	}

	t.Run("β", func(t *testing.T) {
		for _, offset := range []*big.Int{common.Big1, fr.Modulus()} {
			arguments := s.arguments(t, honest)
			arguments.Evidence.Beta.Add(arguments.Evidence.Beta, offset)
			requireRefused(t, world, world.Vault.Call(arguments.Pack()), "InvalidProof")
		}
	})
	t.Run("proof", func(t *testing.T) {
		proofs := [][]byte{nil, honest.Proof[1:], append(slices.Clone(honest.Proof), 0), make([]byte, protocol.ProofBytes)}
		for end := 32; end <= protocol.ProofBytes; end += 32 {
			proofs = append(proofs, slices.Clone(honest.Proof))
			proofs[len(proofs)-1][end-1] ^= 1
		}
		for _, proof := range proofs {
			arguments := s.arguments(t, honest)
			arguments.Evidence.Proof = proof
			requireRefused(t, world, world.Vault.Call(arguments.Pack()), "InvalidProof")
		}
	})
	execute(t, world, honest)
}

func backdate(action *protocol.Action, seconds protocol.Time) {
	action.Issued -= seconds
	action.Deadline -= seconds
}

func TestAProofFromElsewhereIsRefused(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1)
	s := openSession(t, world, world.USDC)
	payment := s.pay(t, addressOf("vendor"), "1")
	honest := s.prove(t, 1, payment)

	t.Run("another session with the same policy", func(t *testing.T) {
		other := *s.Terms
		other.Document[0]++
		transact(t, world, world.Vault.Open(&other))
		s.requireProofFails(t, honest, func(st *protocol.Statement) { st.Terms = other })
	})
	t.Run("another vault with the same terms", func(t *testing.T) {
		other := transact(t, world, chain.DeployVault(world.Owner.Address(), world.Vault.Registry.Address)).ContractAddress
		transact(t, world, chain.Call{To: &other, Data: world.Vault.Open(s.Terms).Data})
		requireRefused(t, world, chain.Call{To: &other, Data: settlement(t, world, honest).Data}, "WrongTerms")
		s.requireProofFails(t, honest, func(st *protocol.Statement) { st.Domain.Vault = other })
	})
	t.Run("the same vault on another chain", func(t *testing.T) {
		abroad, elsewhere := *s, *s.Session
		elsewhere.Domain.ChainID++
		abroad.Session = &elsewhere
		foreign := abroad.prove(t, 1, payment)
		requireRefused(t, world, settlement(t, world, foreign), "WrongTerms")
		s.requireProofFails(t, foreign, func(st *protocol.Statement) { st.Domain = s.Domain })
	})
	t.Run("another model", func(t *testing.T) {
		judge := *world.Keyring.Model()
		judge.Version++
		prover, err := circuits.Setup(&judge, 1)
		require.NoError(t, err)
		keyring := circuits.NewKeyring(t.TempDir(), &judge)
		require.NoError(t, keyring.Save(prover))
		model, err := deploy.LinkedModel(t.Context(), world.Vault.Client, world.Owner, world.Vault.Registry, keyring, []int{1})
		require.NoError(t, err)

		arguments := s.arguments(t, honest)
		arguments.Evidence.Proof, err = prover.Prove(&honest.Statement, []circuits.Secret{payment.secret})
		require.NoError(t, err)
		requireRefused(t, world, world.Vault.Call(arguments.Pack()), "InvalidProof")
		arguments.Evidence.Verifier, err = world.Vault.Registry.Verifier(t.Context(), model.Commitment(), 1)
		require.NoError(t, err)
		requireRefused(t, world, world.Vault.Call(arguments.Pack()), "WrongVerifier")
		arguments.Model = model.Commitment()
		requireRefused(t, world, world.Vault.Call(arguments.Pack()), "WrongModel")
	})
	execute(t, world, honest)
}

func TestAProofPaysOnce(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1)
	s := openSession(t, world, world.USDC)
	honest := s.prove(t, 1, s.pay(t, addressOf("vendor"), "1"))
	disguised := *honest
	disguised.Proof = rerandomise(t, honest.Proof)
	require.NotEqual(t, honest.Proof, disguised.Proof)
	key, err := world.Keyring.Key(1)
	require.NoError(t, err)
	require.NoError(t, key.Verify(&disguised.Statement, disguised.Proof))

	execute(t, world, honest)
	for _, again := range []*protocol.Batch{honest, &disguised} {
		requireRefused(t, world, settlement(t, world, again), "WrongNonce")
		s.requireProofFails(t, again, func(st *protocol.Statement) { st.Nonce.Sequence++ })
	}
	require.EqualValues(t, "1", balance(t, world, world.USDC, addressOf("vendor")))
}

// rerandomise turns (A, B, C) into (7A, B/7, C), which proves the same.
func rerandomise(t *testing.T, proof []byte) []byte {
	var a bn254.G1Affine
	var b bn254.G2Affine
	require.NoError(t, a.Unmarshal(proof[:64]))
	require.NoError(t, b.Unmarshal(proof[64:192]))
	factor := big.NewInt(7)
	a.ScalarMultiplication(&a, factor)
	b.ScalarMultiplication(&b, new(big.Int).ModInverse(factor, fr.Modulus()))
	return slices.Concat(a.Marshal(), b.Marshal(), proof[192:])
}

func TestAnArgumentIsNotReducedOrPadded(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1)
	s := openSession(t, world, world.USDC)
	shop := deployCode(t, world, shopCode, world.Vault.Address, world.USDC.Address)
	wrapped := new(big.Int).Add(fr.Modulus(), big.NewInt(5))
	prover, err := world.Keyring.Prover(1)
	require.NoError(t, err)

	// The policy allows item 5 alone. A missing price would read as 0.
	allowed := s.call(t, shop, "1", orderFunction, "5", "0")
	honest := s.prove(t, 1, allowed)
	data := allowed.entry.Action.Data
	for name, changed := range map[string][]byte{
		"r+5":      slices.Concat(data[:4], wrapped.FillBytes(make([]byte, 32)), data[36:]),
		"no price": data[:36],
	} {
		t.Run(name, func(t *testing.T) {
			s.requireProofFails(t, honest, func(st *protocol.Statement) { st.Entries[0].Action.Data = changed })
			forged := allowed
			forged.entry.Action.Data = changed
			batch, secrets := s.draft(t, 1, forged)
			_, err := prover.Prove(&batch.Statement, secrets)
			require.ErrorContains(t, err, "cannot be proved")
		})
	}

	t.Run("a price cut short", func(t *testing.T) {
		arguments := s.arguments(t, honest)
		cut := allowed.entry.Action
		cut.Data = data[:len(data)-1]
		arguments.Actions[0].ActionHash, arguments.Evidence.Data[0] = cut.Hash(s.hash(), protocol.Nonce{}), cut.Data
		requireRefused(t, world, world.Vault.Call(arguments.Pack()), "MalformedCalldata")
	})

	// The vault saturates as Go does: where the policy lets any word through, the proof of r+5 holds.
	execute(t, world, honest)
	receipt := transact(t, world, settlement(t, world, s.prove(t, 1, s.call(t, shop, "1", orderFunction, "5", wrapped.String()))))
	require.Contains(t, settled(t, world, receipt)[0].Reason, "ERC20InsufficientAllowance")
	execute(t, world, s.prove(t, 1, s.call(t, shop, "1", orderFunction, "5", "750000")))
	require.EqualValues(t, "0.75", balance(t, world, world.USDC, shop))
}
