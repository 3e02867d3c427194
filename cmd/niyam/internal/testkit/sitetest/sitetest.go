// Package sitetest is the folder from which an owner deploys, for tests.
package sitetest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/jsonfile"
)

const password = "a secret"

// Site is a folder with a gate's home, the owner's keystore owner.json, and the file password, which opens both.
type Site struct {
	testkit.Shell
	Node *chain.Client
	// Init sets these.
	Owner   chain.KeySigner
	Relayer common.Address
}

// At returns the site in a folder, on the chain at url.
func At(t testing.TB, dir, url string) *Site {
	node, err := chain.Dial(t.Context(), url)
	require.NoError(t, err)
	return &Site{Node: node, Shell: testkit.Shell{T: t, Dir: dir, Env: map[string]string{
		"NIYAM_HOME": filepath.Join(dir, "home"), "NIYAM_PASSWORD_FILE": "password", "ETHERSCAN_API_KEY": "",
	}}}
}

// Init makes an owner with some ETH, and a home that reaches the chain at url.
func (s *Site) Init(url string) *Site {
	s.WriteFile("password", password+"\n")
	s.Owner = s.NewKeystore("owner.json")
	var made struct{ Relayer common.Address }
	s.Run("init", "--json", "--rpc", url).Exits(testkit.Done).JSON(&made)
	s.Relayer = made.Relayer
	return s
}

// WriteFile puts a file in the site's folder.
func (s *Site) WriteFile(name, content string) {
	require.NoError(s.T, os.WriteFile(filepath.Join(s.Dir, name), []byte(content), 0o600))
}

// NewKeystore makes an account with some ETH.
func (s *Site) NewKeystore(name string) chain.KeySigner {
	account, err := deploy.FundedAccount(s.T.Context(), s.Node)
	require.NoError(s.T, err)
	require.NoError(s.T, keyfile.Write(filepath.Join(s.Dir, name), account.Key, password, keyfile.Throwaway))
	return account
}

// DeployArgs is the owner's niyam deploy, for batches of 1.
func DeployArgs(more ...string) []string {
	return append([]string{"deploy", "--batch-sizes", "1", "--keystore", "owner.json", "--keystore-password-file", "password"}, more...)
}

// Home reads the home as it now is.
func (s *Site) Home() *home.Home {
	h, err := home.Open(s.Env["NIYAM_HOME"])
	require.NoError(s.T, err)
	return h
}

// Record reads what a deployment has sent.
func (s *Site) Record(deployment string) (record deploy.Record) {
	require.NoError(s.T, jsonfile.Read(s.Home().Path(filepath.Join("deployments", deployment, deploy.RecordFile)), &record))
	return record
}

// Cheat calls one of anvil's own methods.
func (s *Site) Cheat(method string, args ...any) {
	require.NoError(s.T, s.Node.RPC().CallContext(s.T.Context(), nil, method, args...))
}
