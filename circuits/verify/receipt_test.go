package verify

import (
	"crypto/ecdsa"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

// must is for steps that fail only when the test itself is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The stored receipt is of a delegate's payment. People keep receipts, so this one is never made again.
var (
	storedReceipt = must(os.ReadFile("testdata/receipt-v1.json"))
	sessionKey    = must(crypto.ToECDSA(common.Hash{31: 1}.Bytes()))
)

func golden() *protocol.Receipt { return must(protocol.ParseReceipt(storedReceipt)) }

func sign(receipt *protocol.Receipt, key *ecdsa.PrivateKey) {
	receipt.Batch.Signature = must(receipt.Batch.SigningData().Sign(key))
}

func TestAReceiptOfVersion1KeepsVerifying(t *testing.T) {
	require.NoError(t, Receipt(golden()))
	require.JSONEq(t, string(storedReceipt), string(must(json.Marshal(golden()))))
}

func TestEveryNumberInAReceiptIsCovered(t *testing.T) {
	// The last digit of each number, hash, address and time.
	ends := regexp.MustCompile(`(?m)([0-9]|[0-9a-fx]"|[0-9]Z"|:00"),?$`).FindAllIndex(storedReceipt, -1)
	require.Greater(t, len(ends), 50)
	var verifier Verifier // the key that it keeps must vouch for no other
	require.NoError(t, verifier.Receipt(golden()))
	for _, end := range ends {
		altered, at := slices.Clone(storedReceipt), end[0]
		switch altered[at] {
		case 'x':
			altered = slices.Insert(altered, at+1, '0', '0')
		case ':':
			altered[at+1] = '3'
		case '1':
			altered[at] = '2'
		default:
			altered[at] = '1'
		}
		receipt, err := protocol.ParseReceipt(altered)
		if err == nil {
			err = verifier.Receipt(receipt)
		}
		require.Error(t, err, "%s", storedReceipt[max(0, at-90):end[1]])
	}
}

func TestTheSessionKeyCannotAlterAReceipt(t *testing.T) {
	const unproved, wider = "proof does not hold", "could not have granted"
	entry := func(r *protocol.Receipt) *protocol.Entry { return &r.Batch.Statement.Entries[0] }
	terms := func(r *protocol.Receipt) *protocol.Terms { return &r.Batch.Statement.Terms }
	for i, test := range []struct {
		want  string
		alter func(*protocol.Receipt)
	}{
		{unproved, func(r *protocol.Receipt) { entry(r).Action.Amount = protocol.NewAmount(101) }},
		{unproved, func(r *protocol.Receipt) { entry(r).Action.Kind = protocol.KindTrigger }},
		{unproved, func(r *protocol.Receipt) { entry(r).Action.Consent = true }},
		{unproved, func(r *protocol.Receipt) { entry(r).Decision.Verdict = protocol.Deny }},
		{unproved, func(r *protocol.Receipt) { entry(r).Decision.Labels = 1 }},
		{unproved, func(r *protocol.Receipt) { r.Batch.Statement.LogBefore[0]++ }},
		{unproved, func(r *protocol.Receipt) { r.Batch.Statement.Nonce.Lane = protocol.OffChainLane }},
		{"outside the field", func(r *protocol.Receipt) { entry(r).Action.Payload = common.MaxHash }},
		{"no action -1", func(r *protocol.Receipt) { r.Index = -1 }},
		{"no action 0", func(r *protocol.Receipt) { r.Batch.Statement.Entries = nil }},
		{"not the one that the session committed to", func(r *protocol.Receipt) { r.Model.Version++ }},
		{"not the model's for 1 slots", func(r *protocol.Receipt) { r.VerifyingKey = must(PlaceholderKey()).Bytes() }},
		{"not the model's for 8 slots", func(r *protocol.Receipt) { r.Batch.Statement.Size = 8 }},
		{"rule 4 was not delegated", func(r *protocol.Receipt) { entry(r).Decision.Rule = 4 }},
		{"do not reach the owner's session", func(r *protocol.Receipt) { r.Batch.Ancestors = nil }},
		{"ancestor 1 is not the parent", func(r *protocol.Receipt) { r.Batch.Ancestors = slices.Repeat(r.Batch.Ancestors, 2) }},
		{"at most 3 ancestors", func(r *protocol.Receipt) { r.Batch.Ancestors = slices.Repeat(r.Batch.Ancestors, 4) }},
		{wider, func(r *protocol.Receipt) { terms(r).PolicyRoot[31]++ }},
		{wider, func(r *protocol.Receipt) { terms(r).Approver[0]++ }},
		{wider, func(r *protocol.Receipt) { terms(r).Caps.PerDay = protocol.MaxAmount }},
		{wider, func(r *protocol.Receipt) { terms(r).Expiry = r.Batch.Ancestors[0].Expiry + 1 }},
		{wider, func(r *protocol.Receipt) { // a delegate's delegate, with one more rule
			parent := *terms(r)
			r.Batch.Ancestors = slices.Insert(r.Batch.Ancestors, 0, parent)
			terms(r).Parent, terms(r).RuleMask = parent.IntentHash(r.Batch.Statement.Domain), parent.RuleMask.With(255)
		}},
	} {
		receipt := golden()
		test.alter(receipt)
		sign(receipt, sessionKey)
		require.ErrorContains(t, Receipt(receipt), test.want, "case %d", i)
	}
}

func TestOnlyTheSessionKeySignsAReceipt(t *testing.T) {
	receipt := golden()
	receipt.Batch.Submitter[0]++
	sign(receipt, sessionKey)
	require.NoError(t, Receipt(receipt))
	sign(receipt, must(crypto.ToECDSA(common.Hash{31: 2}.Bytes())))
	require.ErrorContains(t, Receipt(receipt), "not the session key's")
}

func FuzzReceipt(f *testing.F) {
	f.Add(storedReceipt)
	f.Add([]byte(`{"receipt_version": 1, "batch": {"statement": {"size": -1, "entries": [{}]}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if receipt, err := protocol.ParseReceipt(data); err == nil && Receipt(receipt) == nil {
			require.Equal(t, golden().Batch.Statement.Digest(), receipt.Batch.Statement.Digest())
		}
	})
}
