package protocol_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"math/big"
	"os"
	"testing"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

const vectorsPath = "../test/vectors.json"

var updateVectors = flag.Bool("update-vectors", false, "write "+vectorsPath)

// A vector is one vault's life: a model is published, a session opens, and batches settle.
// test/contracts/Vectors.t.sol sends the calldata to the real contracts and compares every hash.
type vector struct {
	Name            string                 `json:"name"`
	Now             uint64                 `json:"now"`
	Model           protocol.ModelManifest `json:"model"`
	ModelCommitment common.Hash            `json:"model_commitment"`
	Publish         hexutil.Bytes          `json:"publish_calldata"`
	Open            hexutil.Bytes          `json:"open_calldata"`
	Batches         []batchVector          `json:"batches"`
}

type batchVector struct {
	Batch           protocol.Batch `json:"batch"`
	IntentHash      common.Hash    `json:"intent_hash"`
	ActionHashes    []common.Hash  `json:"action_hashes"`
	StatementDigest common.Hash    `json:"statement_digest"`
	PublicInputs    []common.Hash  `json:"public_inputs"`   // α, β and γ
	BatchDigest     common.Hash    `json:"batch_digest"`    // EIP-712
	ConsentDigests  []common.Hash  `json:"consent_digests"` // EIP-712
	Settle          hexutil.Bytes  `json:"settle_calldata"`
}

var (
	// The verifier's code is one STOP, so the proof can be empty.
	vectorVerifier, vectorVerifierCode = common.HexToAddress("0x7e5"), []byte{0}

	vectorSessionKey  = crypto.ToECDSAUnsafe(small(1).Bytes())
	vectorApproverKey = crypto.ToECDSAUnsafe(small(2).Bytes())
)

func small(n int64) common.Hash { return common.BigToHash(big.NewInt(n)) }

func nearField(offset int64) common.Hash {
	return common.BigToHash(new(big.Int).Add(fr.Modulus(), big.NewInt(offset)))
}

func callWith(selector string, words ...common.Hash) []byte {
	data := common.FromHex(selector)
	for _, word := range words {
		data = append(data, word[:]...)
	}
	return data
}

func TestVectors(t *testing.T) {
	want, err := json.MarshalIndent(map[string][]vector{"vectors": {smallestVector(t), largestVector(t)}}, "", "  ")
	require.NoError(t, err)
	if *updateVectors {
		require.NoError(t, os.WriteFile(vectorsPath, append(want, '\n'), 0o644))
	}
	got, err := os.ReadFile(vectorsPath)
	require.NoError(t, err)
	require.Equal(t, string(want), string(bytes.TrimSpace(got)), "if the protocol was meant to change, run with -update-vectors")
}

func smallestVector(t *testing.T) vector {
	v := vector{Name: "leading zeros and the smallest values", Now: 1, Model: protocol.ModelManifest{
		Publisher: common.HexToAddress("0x0100"), Weights: small(1),
	}}
	domain := protocol.Domain{ChainID: 1, Vault: common.HexToAddress("0x0abc")}
	terms := protocol.Terms{Expiry: 1, UTCOffset: -14 * 3600}
	v.open(domain, &terms, small(0))

	allow := protocol.Decision{Verdict: protocol.Allow}
	statement := protocol.Statement{Domain: domain, Terms: terms, Size: 1}
	statement.Entries = []protocol.Entry{{Action: protocol.Action{Kind: protocol.KindPay}, Decision: allow}}
	v.settle(t, statement)

	statement.Nonce, statement.Size = protocol.Nonce{Sequence: 1}, protocol.MaxBatchSize
	statement.Entries = []protocol.Entry{
		{Action: protocol.Action{Kind: protocol.KindCall, Data: callWith("00000000")}, Decision: allow},
		{Action: protocol.Action{Kind: protocol.KindTrigger, Deadline: 1, Consent: true}, Decision: allow},
		{Action: protocol.Action{Kind: protocol.KindCall, Data: callWith("00000001", small(0), small(5))}, Decision: allow},
	}
	v.settle(t, statement)
	return v
}

func largestVector(t *testing.T) vector {
	const now protocol.Time = 253402300799 // the last that JSON can write
	v := vector{Name: "the largest values, and a delegate", Now: uint64(now), Model: protocol.ModelManifest{
		Publisher: common.MaxAddress, Version: math.MaxUint32, Weights: common.MaxHash, Featurizer: common.MaxHash,
	}}
	domain := protocol.Domain{ChainID: 1<<53 - 1, Vault: common.MaxAddress}
	most, everyRule := protocol.MaxAmount, protocol.RuleMask(common.MaxHash)
	terms := protocol.Terms{
		PolicyRoot: nearField(-1), Facts: common.MaxHash, Asset: vectorVerifier, Start: now, Expiry: now,
		Caps: protocol.Caps{Total: most, PerDay: most, PerDayUnapproved: most}, UTCOffset: 14 * 3600, RuleMask: everyRule,
	}
	v.open(domain, &terms, common.MaxHash)

	entry := func(kind protocol.Kind, target common.Address, rule protocol.RuleID, data []byte) protocol.Entry {
		return protocol.Entry{
			Decision: protocol.Decision{Verdict: protocol.Ask, Rule: rule, Labels: math.MaxUint8},
			Action: protocol.Action{
				Kind: kind, Target: target, Amount: most, Data: data, Gas: 1_000_000, Consent: true,
				Issued: now - 7*24*3600, Deadline: now, Ref: common.MaxHash, Payload: nearField(-1),
			},
		}
	}
	grant := protocol.Grant{SessionKey: terms.SessionKey, Caps: terms.Caps, Expiry: now, Rules: everyRule}
	mostWord, widestAddress := common.BigToHash(most.Big()), common.BytesToHash(common.MaxAddress[:])
	saturated := common.BigToHash(protocol.ArgSaturated.ToBig())
	statement := protocol.Statement{Domain: domain, Terms: terms, Nonce: protocol.Nonce{Lane: 255}, Size: protocol.MaxBatchSize}
	statement.Entries = []protocol.Entry{
		entry(protocol.KindCall, common.MaxAddress, math.MaxUint16,
			callWith("ffffffff", widestAddress, saturated, nearField(5), common.MaxHash, small(7))),
		entry(protocol.KindDelegate, grant.SessionKey, math.MaxUint16,
			callWith("", mostWord, mostWord, small(int64(now)), common.MaxHash)),
		entry(protocol.KindPay, common.MaxAddress, math.MaxUint16, nil),
	}
	v.settle(t, statement)

	statement.Terms, statement.Size = terms.Child(domain, grant), 1
	statement.Entries = []protocol.Entry{entry(protocol.KindPay, common.MaxAddress, protocol.MaxDelegableRule, nil)}
	statement.Entries[0].Action.Gas = protocol.MaxActionGas
	v.settle(t, statement, terms)
	return v
}

// open completes the model and the terms. It varies each until its hash starts with a zero byte.
func (v *vector) open(domain protocol.Domain, terms *protocol.Terms, keyHash common.Hash) {
	for _, size := range []int{1, protocol.MaxBatchSize} {
		v.Model.Verifiers = append(v.Model.Verifiers, protocol.ModelVerifier{
			Size: size, CodeHash: crypto.Keccak256Hash(vectorVerifierCode), KeyHash: keyHash,
		})
	}
	v.ModelCommitment = varyUntilLeadingZero(&v.Model.Verifiers[0].KeyHash, v.Model.Commitment)
	terms.Model = v.ModelCommitment
	terms.SessionKey = crypto.PubkeyToAddress(vectorSessionKey.PublicKey)
	terms.Approver = crypto.PubkeyToAddress(vectorApproverKey.PublicKey)
	varyUntilLeadingZero(&terms.Document, func() common.Hash { return terms.IntentHash(domain) })
	v.Publish = new(chain.Registry).Publish(&v.Model, []common.Address{vectorVerifier, vectorVerifier}).Data
	v.Open = new(chain.Vault).Open(terms).Data
}

func (v *vector) settle(t *testing.T, statement protocol.Statement, ancestors ...protocol.Terms) {
	varyUntilLeadingZero(&statement.Entries[0].Action.Ref, func() common.Hash { return statement.ActionHashes()[0] })
	b := batchVector{StatementDigest: varyUntilLeadingZero(&statement.LogBefore, statement.Digest), ConsentDigests: []common.Hash{}}
	b.Batch = protocol.Batch{Statement: statement, Ancestors: ancestors, Submitter: v.Model.Publisher}
	b.IntentHash, b.ActionHashes = statement.IntentHash(), statement.ActionHashes()
	inputs, err := statement.PublicInputs()
	require.NoError(t, err)
	b.PublicInputs = []common.Hash{inputs.Alpha.Bytes(), inputs.Beta.Bytes(), inputs.Gamma.Bytes()}

	b.BatchDigest, err = b.Batch.SigningData().Digest()
	require.NoError(t, err)
	b.Batch.Signature, err = b.Batch.SigningData().Sign(vectorSessionKey)
	require.NoError(t, err)
	for i, entry := range statement.Entries {
		if entry.Action.Consent {
			consent := protocol.ConsentData(statement.Domain, &statement.Terms, &entry.Action, statement.Nonce.Plus(i))
			digest, err := consent.Digest()
			require.NoError(t, err)
			signature, err := consent.Sign(vectorApproverKey)
			require.NoError(t, err)
			b.ConsentDigests, b.Batch.Consents = append(b.ConsentDigests, digest), append(b.Batch.Consents, signature)
		}
	}
	arguments, err := chain.NewSettleArguments(&b.Batch, vectorVerifier)
	require.NoError(t, err)
	b.Settle = arguments.Pack()
	v.Batches = append(v.Batches, b)
}

func varyUntilLeadingZero(field *common.Hash, hash func() common.Hash) common.Hash {
	for i := 1; hash()[0] != 0; i++ {
		field[30], field[31] = byte(i>>8), byte(i)
	}
	return hash()
}
