package e2e

import (
	"encoding/json"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/safetx"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/protocol"
)

// safe is a Safe 1.4.1 that needs both of its two owners, whose keys niyam never sees.
type safe struct {
	contract
	handler contract // what the Safe answers through its fallback handler
	owners  []chain.KeySigner
}

func (w *world) deploySafeContract(name string, args ...any) contract {
	w.T.Helper()
	content, err := os.ReadFile(filepath.Join(toolchain.Root(), "node_modules/@safe-global/safe-contracts/build/artifacts/contracts", name+".sol", filepath.Base(name)+".json"))
	require.NoError(w.T, err, "run make tools")
	var artifact struct {
		ABI      json.RawMessage
		Bytecode string
	}
	require.NoError(w.T, json.Unmarshal(content, &artifact))
	return w.deploy(artifact.ABI, artifact.Bytecode, args...)
}

func newSafe(w *world) *safe {
	s := &safe{contract: w.deploySafeContract("Safe"), handler: w.deploySafeContract("handler/CompatibilityFallbackHandler")}
	for range 2 {
		key, err := crypto.GenerateKey()
		require.NoError(w.T, err)
		s.owners = append(s.owners, chain.KeySigner{Key: key})
	}
	slices.SortFunc(s.owners, func(a, b chain.KeySigner) int { return a.Address().Cmp(b.Address()) })
	s.address = w.deploySafeContract("proxies/SafeProxy", s.address).address
	var none common.Address
	s.transact("setup", []common.Address{s.owners[0].Address(), s.owners[1].Address()}, big.NewInt(2), none, []byte{}, s.handler.address, none, new(big.Int), none)
	s.handler.address = s.address
	return s
}

func (s *safe) sign(digest common.Hash) (signatures []byte) {
	for _, owner := range s.owners {
		signature, err := crypto.Sign(digest[:], owner.Key)
		require.NoError(s.T, err)
		signature[crypto.RecoveryIDOffset] += 27
		signatures = append(signatures, signature...)
	}
	return signatures
}

// does has niyam write a Transaction Builder file, and executes what is in it.
func (s *safe) does(command []string, args ...string) {
	s.T.Helper()
	path := filepath.Join(s.T.TempDir(), "tx.json")
	s.Run(slices.Concat(command, []string{"--safe-tx", path}, args)...).Exits(testkit.Done)
	content, err := os.ReadFile(path)
	require.NoError(s.T, err)
	var file safetx.File
	require.NoError(s.T, json.Unmarshal(content, &file))
	require.Equal(s.T, strconv.FormatUint(s.Vault.ID, 10), file.ChainID)
	require.Len(s.T, file.Transactions, 1)
	tx, zero, none := file.Transactions[0], new(big.Int), common.Address{}
	require.Equal(s.T, "0", tx.Value)
	fields := []any{common.Address(tx.To), zero, []byte(tx.Data), uint8(0), zero, zero, zero, none, none}
	digest := s.read("getTransactionHash", append(fields, s.read("nonce").Big())...)
	s.transact("execTransaction", append(fields, s.sign(digest))...)
}

func TestASafeOwnsTheVaultAndApproves(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	s := newSafe(w)
	vault := func(command string) []string { return []string{"vault", command} }
	w.Run("vault", "transfer", s.address.Hex()).Exits(testkit.Done)
	s.does(vault("accept"))
	require.Equal(t, protocol.Address(s.address), w.status().Owner)
	w.Run("vault", "pause").Exits(testkit.Failed) // the first owner's key

	file, intentHash := w.seal(intent{approver: s.address.Hex()})
	s.does(vault("open"), "--replaces", w.Sealed.IntentHash.Hex(), file)
	w.awaitSession(func(session api.Session) bool { return common.Address(session.Approver) == s.address })

	onChain, signed := w.pay(testkit.Waiting, "acme", "600", "INV-1"), w.pay(testkit.Waiting, "bolt", "700", "INV-2")
	w.refuses("--safe-tx", "approve", onChain.ID)
	s.does([]string{"approve"}, onChain.ID)
	w.await(onChain.ID, api.Settled)
	w.holds(acme, "600")
	w.holds(bolt, "0")

	digest, err := w.consentRequest(signed).TypedData.Digest()
	require.NoError(t, err)
	signatures := s.sign(s.handler.read("getMessageHash", digest[:]))
	w.as(w.token(api.Approver)).answer(signed, signatures[:crypto.SignatureLength]).refusal(http.StatusBadRequest)
	w.act(testkit.Done, "approve", "--signature-file", writeFile(t, "signature", hexutil.Encode(signatures)), signed.ID)
	w.holds(bolt, "700")

	s.does(vault("pause"))
	require.True(t, w.status().Paused)
	s.does(vault("resume"))
	s.does(vault("revoke"), intentHash)
	w.pay(testkit.Failed, "acme", "1", "INV-3")
	s.does(vault("withdraw"), "--amount", "all")
	w.holds(s.address.Hex(), "8700")
	w.refuses("exists", "vault", "pause", "--safe-tx", file)
}
