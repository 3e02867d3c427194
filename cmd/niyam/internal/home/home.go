// Package home is the folder that holds a gate's configuration, keys, models and SQLite database.
package home

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// The files of a home.
const (
	configFile   = "config.json"
	databaseFile = "niyam.db"
	journalDir   = "journal"

	GateKey    = "gate.key"
	RelayerKey = "relayer.key"

	// ExecutorToken is a guard's token, for niyam sh, mcp and agent, which a model must not get.
	ExecutorToken = "executor.token"

	// DevApproverKey stands in where an intent names no approver. Only a home with no real money has it:
	// one made by niyam dev, or with no chain.
	DevApproverKey = "approver.key"

	// Only a home made by niyam dev has these.
	DevOwnerKey = "dev-owner.key"
	DevPassword = "dev-password"
)

// Home is an existing home.
type Home struct {
	Dir    string
	Config Config
}

// ErrNoHome means that the folder is not a home.
var ErrNoHome = errors.New("is not a gate's home; run niyam init, or set NIYAM_HOME")

// Open reads a home's configuration.
func Open(dir string) (*Home, error) {
	h := &Home{Dir: dir}
	data, err := os.ReadFile(h.Path(configFile))
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%s %w", dir, ErrNoHome)
	}
	if err != nil {
		return nil, err
	}
	if err = strictjson.UnmarshalFile(data, &h.Config); err == nil {
		err = strictjson.WithLine(data, h.Config.Validate())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", h.Path(configFile), err)
	}
	return h, nil
}

// Create makes a home with new keys, an empty database, and a token of each role.
// The configuration is written last, so a folder with one is complete.
func Create(ctx context.Context, dir string, config Config, password string, strength keyfile.Strength) (*Home, error) {
	config.Version = ConfigVersion
	if err := config.Validate(); err != nil {
		return nil, err
	}
	h := &Home{Dir: dir, Config: config}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if entries, err := os.ReadDir(dir); err != nil {
		return nil, err
	} else if len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty, and niyam never overwrites keys: %w", dir, os.ErrExist)
	}
	if err := os.Chmod(dir, 0o700); err != nil {
		return nil, err
	}
	books, err := h.OpenBooks(ctx)
	if err != nil {
		return nil, err
	}
	defer books.Close()
	keys := []string{GateKey, RelayerKey}
	if !h.HasChain() {
		keys = []string{GateKey, DevApproverKey}
	}
	for _, name := range keys {
		if _, err := keyfile.Generate(h.Path(name), password, strength); err != nil {
			return nil, err
		}
	}
	if err := h.writeTokens(ctx, books); err != nil {
		return nil, err
	}
	return h, h.SaveConfig()
}

// firstTokens are the grants of the home's token files, by path.
func (h *Home) firstTokens() map[string]gate.Token {
	return map[string]gate.Token{
		h.TokenPath(api.Agent): {Role: api.Agent}, h.Path(ExecutorToken): {Role: api.Agent, Executor: true},
		h.TokenPath(api.Approver): {Role: api.Approver}, h.TokenPath(api.Reader): {Role: api.Reader},
	}
}

func (h *Home) writeTokens(ctx context.Context, books *gate.Books) error {
	for path, grant := range h.firstTokens() {
		token, err := books.NewToken(ctx, grant)
		if err != nil {
			return err
		}
		if err := replaceFile(path, func(next string) error { return keyfile.WriteNew(next, []byte(token.Bearer+"\n")) }); err != nil {
			return err
		}
	}
	return nil
}

// Path returns the path of a file in the home. An absolute path stays as it is.
func (h *Home) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(h.Dir, name)
}

// HasChain reports whether the gate serves a vault, and does not only guard tools.
func (h *Home) HasChain() bool { return len(h.Config.RPC) > 0 }

// Has reports whether a file is in the home.
func (h *Home) Has(name string) bool {
	_, err := os.Stat(h.Path(name))
	return err == nil
}

// TokenPath returns the file of the token that Create made for a role.
func (h *Home) TokenPath(role api.Role) string { return h.Path(string(role) + ".token") }

// SaveConfig writes the configuration back.
func (h *Home) SaveConfig() error { return jsonfile.Write(h.Path(configFile), &h.Config) }

// Database returns a PostgreSQL URL, or the path of the SQLite file.
func (h *Home) Database() gate.Database {
	location := cmp.Or(h.Config.Database, databaseFile)
	if !gate.Database(location).IsPostgres() {
		location = h.Path(location)
	}
	return gate.Database(location)
}

// OpenBooks opens the home's database and journal.
func (h *Home) OpenBooks(ctx context.Context) (*gate.Books, error) {
	return gate.OpenBooks(ctx, h.Database(), h.Path(journalDir))
}

// RevokeToken ends a token, also where the disk is too full for OpenBooks.
func (h *Home) RevokeToken(ctx context.Context, id string) (*gate.Token, error) {
	return h.Database().RevokeToken(ctx, h.Path(journalDir), id)
}

// Secret unlocks the root of the gate's keys, with those that it has retired.
func (h *Home) Secret(password string) (*gate.Secret, error) {
	key, err := keyfile.Read(h.Path(GateKey), password)
	if err != nil {
		return nil, err
	}
	retired, err := h.Retired(GateKey, password)
	return gate.NewSecret(key, retired...), err
}
