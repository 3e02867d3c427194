package audit

import (
	"encoding/json"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
)

// faults are how a provider departs from the node behind it.
type faults struct {
	// refuse returns the HTTP status with which to refuse a range of logs, or zero. With 200 it is a JSON-RPC error.
	refuse func(from, to uint64) int
	// log may change a log, and reports whether to show it.
	log  func(*types.Log) bool
	code func(common.Address, []byte)
}

type rpcCall struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

// provider serves a node with faults.
func (r *rig) provider(f faults) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var body json.RawMessage
		var call rpcCall
		var calls []rpcCall
		_ = json.NewDecoder(request.Body).Decode(&body)
		if json.Unmarshal(body, &calls) == nil {
			var replies []any
			for _, call := range calls {
				replies = append(replies, f.answer(w, r.Vault.RPC(), call))
			}
			_ = json.NewEncoder(w).Encode(replies)
		} else if json.Unmarshal(body, &call) == nil {
			_ = json.NewEncoder(w).Encode(f.answer(w, r.Vault.RPC(), call))
		}
	}))
	r.T.Cleanup(server.Close)
	return server.URL
}

func (f faults) answer(w http.ResponseWriter, node *rpc.Client, call rpcCall) any {
	refusal := map[string]any{"jsonrpc": "2.0", "id": call.ID, "error": map[string]any{"code": -32099, "message": "upgrade your plan"}}
	var params []any
	for _, param := range call.Params {
		params = append(params, param)
	}
	var raw json.RawMessage
	if node.Call(&raw, call.Method, params...) != nil {
		return refusal
	}
	var result any = raw
	switch {
	case call.Method == "eth_getLogs":
		var span struct{ FromBlock, ToBlock hexutil.Uint64 }
		var logs []*types.Log
		_, _ = json.Unmarshal(call.Params[0], &span), json.Unmarshal(raw, &logs)
		if f.refuse != nil && f.refuse(uint64(span.FromBlock), uint64(span.ToBlock)) != 0 {
			w.WriteHeader(f.refuse(uint64(span.FromBlock), uint64(span.ToBlock)))
			return refusal
		}
		result = slices.DeleteFunc(logs, func(log *types.Log) bool { return f.log != nil && !f.log(log) })
	case call.Method == "eth_getCode" && f.code != nil:
		var address common.Address
		var code hexutil.Bytes
		_, _ = json.Unmarshal(call.Params[0], &address), json.Unmarshal(raw, &code)
		f.code(address, code)
		result = code
	}
	return map[string]any{"jsonrpc": "2.0", "id": call.ID, "result": result}
}

func when(condition bool, status int) int {
	if condition {
		return status
	}
	return 0
}

func capped(status int) faults {
	return faults{refuse: func(from, to uint64) int { return when(to-from >= 5, status) }}
}

func hiding(event string) faults {
	return faults{log: func(log *types.Log) bool { return chain.VaultEventName(log) != event }}
}

func altering(event string, alter func(*types.Log)) faults {
	return faults{log: func(log *types.Log) bool {
		if chain.VaultEventName(log) == event {
			alter(log)
		}
		return true
	}}
}

// flipping changes the last bit of a word in an event's data.
func flipping(event string, word int) faults {
	return altering(event, func(log *types.Log) { log.Data[32*word+31] ^= 1 })
}

func testFaultyNodes(t *testing.T, s *story) {
	firstPayment, err := s.Vault.TransactionReceipt(t.Context(), s.first.Tx)
	require.NoError(t, err)
	block := firstPayment.BlockNumber.Uint64()
	transferOfFirst := func(alter func(*types.Log) bool) faults {
		return faults{log: func(log *types.Log) bool {
			return log.Address != s.USDC.Address || log.TxHash != s.first.Tx || alter(log)
		}}
	}
	for name, test := range map[string]struct {
		faults
		code    int
		finding string
	}{
		"5 blocks, by an RPC error": {capped(http.StatusOK), testkit.Done, "withdrew"},
		"5 blocks, by HTTP 413":     {capped(http.StatusRequestEntityTooLarge), testkit.Done, "withdrew"},
		"5 blocks, by HTTP 503":     {capped(http.StatusServiceUnavailable), testkit.Done, "withdrew"},
		"logs with no time":         {faults{log: func(log *types.Log) bool { log.BlockTimestamp = 0; return true }}, testkit.Done, "withdrew"},

		"a block refused":      {faults{refuse: func(from, to uint64) int { return when(from <= block && block <= to, http.StatusOK) }}, testkit.Incomplete, "refuses even block " + firstPayment.BlockNumber.String()},
		"a transaction hidden": {faults{log: func(log *types.Log) bool { return log.TxHash != s.first.Tx }}, testkit.Incomplete, "counts 7 actions, and the node's logs show 6"},
		"sessions hidden":      {hiding("SessionOpened"), testkit.Incomplete, "no valid opening"},
		"batches hidden":       {hiding("BatchSettled"), testkit.Incomplete, "without its batch"},
		"calldata hidden":      {hiding("ActionData"), testkit.Incomplete, "lack the data"},
		"the model hidden":     {faults{log: func(log *types.Log) bool { return log.Address != s.Vault.Registry.Address }}, testkit.Incomplete, "no event that published it"},
		"a transfer hidden":    {transferOfFirst(func(*types.Log) bool { return false }), testkit.Incomplete, "412.50 USDC left it, and the token's logs show 0"},
		"an unknown event":     {altering("Triggered", func(log *types.Log) { log.Topics[0][0]++ }), testkit.Incomplete, "event that this audit does not know"},
		"an empty event":       {altering("SessionOpened", func(log *types.Log) { log.Data = nil }), testkit.Incomplete, "event that this audit does not know"},
		"an unknown kind":      {altering("ActionSettled", func(log *types.Log) { log.Data[len(log.Data)-1] = 99 }), testkit.Incomplete, "kind (unknown(99))"},

		"another amount":     {flipping("ActionSettled", 2), testkit.Mismatch, "do not hash to it"},
		"another nonce":      {flipping("ActionSettled", 1), testkit.Mismatch, "out of its lane's order"},
		"another outcome":    {flipping("ActionSettled", 4), testkit.Mismatch, `should have ended as "executed"`},
		"another log head":   {flipping("BatchSettled", 1), testkit.Mismatch, "the proof does not hold"},
		"another proof":      {flipping("BatchSettled", 6), testkit.Mismatch, "not a proof"},
		"another submitter":  {flipping("BatchSettled", 2), testkit.Mismatch, "not signed by its session's key"},
		"another consent":    {flipping("ActionConsent", 2), testkit.Mismatch, "not signed by the approver"},
		"other terms":        {flipping("SessionOpened", 7), testkit.Mismatch, "terms of session"},
		"another grant":      {flipping("ActionData", 2), testkit.Mismatch, "other terms than action"},
		"another recipient":  {transferOfFirst(func(log *types.Log) bool { log.Topics[2][31]++; return true }), testkit.Mismatch, "went to someone else"},
		"an unexplained one": {altering("Withdrawn", func(log *types.Log) { log.Data = common.BigToHash(big.NewInt(1)).Bytes() }), testkit.Mismatch, "100 USDC left the vault"},
	} {
		t.Run(name, func(t *testing.T) {
			s := s.in(t)
			report := s.audit(s.provider(test.faults), test.code)
			requireFinding(t, report, map[int]audit.Severity{testkit.Done: audit.Note, testkit.Incomplete: audit.Unseen, testkit.Mismatch: audit.False}[test.code], test.finding)
		})
	}
}

func testOtherCode(t *testing.T, s *story) {
	verifier, err := s.Vault.Registry.Verifier(t.Context(), s.Sealed.Terms.Model, 1)
	require.NoError(t, err)
	alteredAt := func(contract common.Address) string {
		return s.provider(faults{code: func(address common.Address, code []byte) {
			if address == contract {
				code[len(code)/2]++
			}
		}})
	}
	for name, contract := range map[string]common.Address{
		"vault": s.Vault.Address, "executor": crypto.CreateAddress(s.Vault.Address, 1), "registry": s.Vault.Registry.Address,
	} {
		requireFinding(t, s.audit(alteredAt(contract), testkit.Mismatch), audit.False, "the "+name+" at")
	}
	report := s.audit(alteredAt(verifier), testkit.Incomplete)
	requireFinding(t, report, audit.Unseen, "no longer has the code")
	require.Zero(t, report.Proofs)
}
