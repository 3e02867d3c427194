package home

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate"
)

// retiredDir holds the keys that Rotate has replaced, each named by its file and its address.
const retiredDir = "retired"

// HasRetired reports whether any key has been retired.
func (h *Home) HasRetired() bool { return h.Has(retiredDir) }

// Retired opens the keys that were once in one of the home's key files.
func (h *Home) Retired(name, password string) (keys []*ecdsa.PrivateKey, err error) {
	entries, err := os.ReadDir(h.Path(retiredDir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "."+name) {
			continue
		}
		key, err := keyfile.Read(h.Path(filepath.Join(retiredDir, entry.Name())), password)
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, err
}

// Retire keeps a key as one that was once in one of the home's key files.
func (h *Home) Retire(name string, key *ecdsa.PrivateKey, password string) error {
	if err := os.MkdirAll(h.Path(retiredDir), 0o700); err != nil {
		return err
	}
	path := h.Path(filepath.Join(retiredDir, crypto.PubkeyToAddress(key.PublicKey).Hex()+"."+name))
	return replaceFile(path, func(next string) error { return keyfile.Write(next, key, password, h.strength()) })
}

// Rotate puts new secrets in the place of all that a thief of the home would have: its keys, its tokens,
// and the delegates' tokens, which derive from its key. It returns the ids of the other tokens, which go on working.
// If it is interrupted, running it again finishes it.
func (h *Home) Rotate(ctx context.Context, books *gate.Books, password string) (kept []string, err error) {
	// Tokens come first: a gate that is started after an interruption must not serve the thief under a new key.
	if kept, err = h.revokeExposedTokens(ctx, books); err != nil {
		return nil, err
	}
	for _, name := range []string{GateKey, RelayerKey, DevApproverKey} {
		if !h.Has(name) {
			continue
		}
		if err := h.replaceKey(name, password); err != nil {
			return nil, err
		}
	}
	return kept, h.writeTokens(ctx, books)
}

func (h *Home) replaceKey(name, password string) error {
	old, err := keyfile.Read(h.Path(name), password)
	if err == nil {
		err = h.Retire(name, old, password)
	}
	if err != nil {
		return err
	}
	return replaceFile(h.Path(name), func(next string) error {
		_, err := keyfile.Generate(next, password, h.strength())
		return err
	})
}

func (h *Home) revokeExposedTokens(ctx context.Context, books *gate.Books) (kept []string, err error) {
	exposed := map[string]bool{}
	for path := range h.firstTokens() {
		if bearer, err := keyfile.ReadToken(path); err == nil {
			exposed[gate.TokenID(bearer)] = true
		}
	}
	kept = []string{}
	tokens, err := books.Tokens(ctx)
	for _, token := range tokens {
		switch {
		case token.Revoked:
		case token.Delegate || exposed[token.ID]:
			_, revokeErr := books.RevokeToken(ctx, token.ID)
			err = errors.Join(err, revokeErr)
		default:
			kept = append(kept, token.ID)
		}
	}
	return kept, err
}

func (h *Home) strength() keyfile.Strength {
	if h.Has(DevPassword) {
		return keyfile.Throwaway
	}
	return keyfile.Standard
}

// replaceFile leaves either the old file or the whole new one.
func replaceFile(path string, write func(next string) error) error {
	next := path + ".new"
	if err := os.RemoveAll(next); err != nil {
		return err
	}
	if err := write(next); err != nil {
		return err
	}
	if err := os.Rename(next, path); err != nil {
		return err
	}
	// A power cut must not keep a new key and lose the retired one.
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
