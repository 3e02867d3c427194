package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	realVendor   = `"acme": "0x14dc79964da2c08b23698b3d3cc7ca32193d9956"`
	enforcedText = "Enforced by the vault"
)

// signer is an owner who is handed sealed files, and has only a key and a node.
type signer struct {
	testkit.Shell
	url      string
	key      chain.KeySigner
	keystore []string
	vault    *chain.Vault
	usdc     protocol.Asset
	devKey   *verify.Key
	// soundKey has the form of a ceremony's key, which is all that a chain can show of one.
	soundKey *verify.Key
	model    common.Hash
}

func newSigner(t *testing.T, chainID string) *signer {
	s := &signer{Shell: newShell(t), url: testkit.Anvil(t, "--chain-id", chainID)}
	node, err := chain.Dial(t.Context(), s.url)
	require.NoError(t, err)
	s.key, err = deploy.FundedAccount(t.Context(), node)
	require.NoError(t, err)
	s.keystore, s.vault = keystoreOf(t, s.key), &chain.Vault{Client: node}
	s.vault, err = node.OpenVault(t.Context(), s.deploy(chain.DeployVault(s.key.Address(), s.deploy(chain.DeployRegistry().Data)).Data))
	require.NoError(t, err)
	s.usdc, err = node.Asset(t.Context(), s.deploy(common.FromHex(bindings.TestUSDCMetaData.Bin)))
	require.NoError(t, err)

	keyring, err := deploy.DevKeys(t.Output(), judge.Default(), []int{1})
	require.NoError(t, err)
	s.devKey, err = keyring.Key(1)
	require.NoError(t, err)
	_, _, _, generator := bn254.Generators()
	words := s.devKey.Bytes()
	copy(words[6*32:], generator.Marshal()) // γ
	s.soundKey, err = verify.ParseKey(words)
	require.NoError(t, err)
	s.model = s.publish(s.key, s.soundKey, s.verifier(s.soundKey))
	return s
}

func (s *signer) deploy(creation []byte) common.Address {
	address, err := deploy.Contract(s.T.Context(), s.vault.Client, s.key, chain.Call{Data: creation})
	require.NoError(s.T, err)
	return address
}

func (s *signer) verifier(key *verify.Key) common.Address {
	creation, err := key.Link(chain.VerifierTemplate())
	require.NoError(s.T, err)
	return s.deploy(creation)
}

// publish claims that each of the verifiers holds a key.
func (s *signer) publish(publisher chain.KeySigner, key *verify.Key, verifiers ...common.Address) common.Hash {
	manifest := deploy.NewManifest(judge.Default(), publisher.Address())
	for i, verifier := range verifiers {
		codeHash, err := s.vault.CodeHash(s.T.Context(), verifier)
		require.NoError(s.T, err)
		manifest.Verifiers = append(manifest.Verifiers, protocol.ModelVerifier{Size: i + 1, CodeHash: codeHash, KeyHash: key.Hash()})
	}
	_, err := s.vault.Transact(s.T.Context(), publisher, s.vault.Registry.Publish(manifest, verifiers))
	require.NoError(s.T, err)
	return manifest.Commitment()
}

// sealed writes a file whose hashes are all right, as any gate could.
func (s *signer) sealed(in intent, change func(*policy.SealOptions)) string {
	if in.vendors == "" {
		in.vendors = realVendor
	}
	parsed, err := protocol.ParseIntent([]byte(in.String()))
	require.NoError(s.T, err)
	now, err := s.vault.Now(s.T.Context())
	require.NoError(s.T, err)
	options := policy.SealOptions{Domain: s.vault.Domain(), Agent: "agent", Asset: s.usdc, Model: s.model, SessionKey: common.Address{1}, Now: now}
	if change != nil {
		change(&options)
	}
	sealed, _, err := policy.Seal(parsed, options)
	require.NoError(s.T, err)
	path := filepath.Join(s.T.TempDir(), "intent.sealed.json")
	require.NoError(s.T, jsonfile.Write(path, sealed))
	return path
}

func (s *signer) under(model common.Hash) string {
	return s.sealed(intent{}, func(o *policy.SealOptions) { o.Model = model })
}

func (s *signer) check(file string) testkit.Result {
	return s.Run("intent", "check", "--rpc", s.url, file)
}

func (s *signer) open(file string, flags ...string) testkit.Result {
	return s.Run(slices.Concat([]string{"vault", "open", "--rpc", s.url}, flags, []string{file})...)
}

// wontOpen requires that neither a key nor a Safe gets anything to sign.
func (s *signer) wontOpen(file string, code int, cause string) {
	s.T.Helper()
	require.Contains(s.T, s.open(file, s.keystore...).Exits(code).Stderr, cause)
	require.Contains(s.T, s.open(file, "--safe-tx", "open.json").Exits(code).Stderr, cause)
	require.NoFileExists(s.T, filepath.Join(s.Dir, "open.json"))
}

func (s *signer) refuses(file string, code int, cause string) {
	s.T.Helper()
	s.wontOpen(file, code, cause)
	checked := s.check(file).Exits(code)
	require.Contains(s.T, checked.Stderr, cause)
	require.Empty(s.T, checked.Stdout)
}

func TestASealedFileIsHeldAgainstItsChain(t *testing.T) {
	t.Parallel()
	public := newSigner(t, "11155111")
	stop := public.deploy(common.FromHex("0x60016000f3")) // leaves one STOP
	sound, development := public.verifier(public.soundKey), public.verifier(public.devKey)
	// It answers every question with the registry's address, and so passes for a vault.
	impostor := public.deploy(slices.Concat(common.FromHex("0x7c73"), public.vault.Registry.Address[:], common.FromHex("0x60005260206000f3"+"600052601d6003f3")))
	for name, c := range map[string]struct {
		file  string
		code  int
		cause string
	}{
		"a verifier that accepts all": {public.under(public.publish(public.key, public.soundKey, stop)), testkit.Mismatch, "not gnark's verifier"},
		"one such among sound ones":   {public.under(public.publish(public.key, public.soundKey, sound, stop)), testkit.Mismatch, "not gnark's verifier"},
		"development keys":            {public.under(public.publish(public.key, public.devKey, development)), testkit.Mismatch, "development key"},
		"another key than published":  {public.under(public.publish(public.key, public.soundKey, development)), testkit.Mismatch, "another key"},
		"no such model":               {public.under(common.Hash{1}), testkit.BadInput, "not in the registry"},
		"another contract":            {public.sealed(intent{}, func(o *policy.SealOptions) { o.Domain.Vault = impostor }), testkit.Mismatch, "not the one of this release"},
		"an added approver":           {public.sealed(intent{}, func(o *policy.SealOptions) { o.StandInApprover = common.Address{2} }), testkit.Mismatch, "names no approver"},
		"an added start":              {public.sealed(intent{}, func(o *policy.SealOptions) { o.Now += 86400 }), testkit.Mismatch, "terms.start"},
		"other decimals":              {public.sealed(intent{}, func(o *policy.SealOptions) { o.Asset.Decimals = 18 }), testkit.Mismatch, "18 decimals"},
		"another token":               {public.sealed(intent{asset: "JPYC"}, func(o *policy.SealOptions) { o.Asset.Symbol = "JPYC" }), testkit.Mismatch, `calls itself "USDC"`},
		"another chain":               {public.sealed(intent{}, func(o *policy.SealOptions) { o.Domain.ChainID = 1337 }), testkit.BadInput, "chain 1337"},
	} {
		t.Run(name, func(t *testing.T) {
			s := *public
			s.Shell = newShell(t)
			s.refuses(c.file, c.code, c.cause)
			require.NotContains(t, s.Run("intent", "check", c.file).Stdout, enforcedText, "with no node")
		})
	}
	openings, err := public.vault.Openings(t.Context())
	require.NoError(t, err)
	require.Empty(t, openings)

	honest := public.sealed(intent{}, nil)
	require.Contains(t, public.Run("intent", "check", honest).Exits(testkit.Done).Stdout, "give --rpc")
	require.Contains(t, public.check(honest).Exits(testkit.Done).Stdout, enforcedText)
	public.open(honest, public.keystore...).Exits(testkit.Done)
	public.wontOpen(honest, testkit.Failed, "AlreadyOpened")

	// Whoever made a model's keys may know their trapdoor.
	stranger, err := deploy.FundedAccount(t.Context(), public.vault.Client)
	require.NoError(t, err)
	foreign := public.check(public.under(public.publish(stranger, public.soundKey, sound))).Exits(testkit.Done).Stdout
	require.NotContains(t, foreign, enforcedText)
	require.Contains(t, foreign, stranger.Address().Hex())
}

func TestADevChainTakesStandInsButNoOtherCode(t *testing.T) {
	t.Parallel()
	s := newSigner(t, "31337")
	s.refuses(s.under(s.publish(s.key, s.soundKey, s.deploy(common.FromHex("0x60016000f3")))), testkit.Mismatch, "not gnark's verifier")
	s.model = s.publish(s.key, s.devKey, s.verifier(s.devKey))
	trial := s.sealed(intent{vendors: `"acme": "` + acme + `"`}, func(o *policy.SealOptions) { o.StandInApprover = common.Address{2} })
	s.check(trial).Exits(testkit.Done)
	s.open(trial, s.keystore...).Exits(testkit.Done)

	// What an earlier dev chain, or another chain, has left beside an intent does not keep it from being read.
	s.Env = map[string]string{"NIYAM_RPC": s.url}
	for _, domain := range []protocol.Domain{{ChainID: 31337, Vault: common.Address{3}}, {ChainID: 1, Vault: s.vault.Address}} {
		left := s.sealed(intent{}, func(o *policy.SealOptions) { o.Domain = domain })
		require.Contains(t, s.Run("intent", "check", left).Exits(testkit.Done).Stdout, "were not checked")
		s.check(left).Exits(testkit.BadInput)
	}
}

func TestAPlaceholderIsNotOpenedOnAPublicChain(t *testing.T) {
	t.Parallel()
	s := newSigner(t, "11155111")
	for field, in := range map[string]intent{
		"lists.vendors.acme": {vendors: `"acme": "` + acme + `"`},
		"approver":           {approver: "0x" + strings.Repeat("1", 40)},
		"rules[0].to":        {rules: []string{`{"id": "r", "tool": "pay", "to": "` + bolt + `", "then": "allow"}`}},
	} {
		s.wontOpen(s.sealed(in, nil), testkit.BadInput, field+": ")
	}
}

func TestOnlyASessionOfTheSameAssetIsOfferedForReplacing(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	first := w.Sealed.IntentHash.Hex()
	seal := func(in intent) (file, advice string) {
		file = writeFile(t, "intent.json", in.String())
		return file, w.Run("intent", "seal", file).Exits(testkit.Done).Stdout
	}
	_, advice := seal(intent{})
	require.Contains(t, advice, "--replaces "+first)
	require.NotContains(t, advice, "--asset")

	ether, advice := seal(intent{asset: "ETH"})
	require.NotContains(t, advice, "--replaces")
	require.Contains(t, advice, "--asset")
	w.refuses("spends USDC", "vault", "open", "--replaces", "current", ether)
	w.refuses("spends USDC", "vault", "open", "--replaces", first, ether)
	w.refuses("spends USDC", "vault", "open", "--replaces", first, "--safe-tx", "open.json", ether)
	opened := w.Run("vault", "open", ether).Exits(testkit.Done)
	require.Contains(t, opened.Stderr, "--asset")
	require.NotContains(t, opened.Stderr, "--replaces")
	require.Contains(t, w.Run("intent", "check", ether).Exits(testkit.Done).Stdout, enforcedText)

	usdc, advice := seal(intent{})
	require.Contains(t, advice, "--replaces "+first, "and not the newer session, of ETH")
	require.Contains(t, w.Run("vault", "open", "--replaces", "current", usdc).Exits(testkit.Done).Stdout, "in place of "+first)

	second := w.status().Sessions[2].IntentHash.Hex()
	w.Run("vault", "revoke", second).Exits(testkit.Done)
	usdc, _ = seal(intent{})
	w.refuses(second+", is revoked", "vault", "open", "--replaces", "current", usdc)
}
