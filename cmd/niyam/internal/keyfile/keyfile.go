// Package keyfile reads and writes secrets on disk: keys in Ethereum's keystore format, passwords and tokens.
package keyfile

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"
)

// Strength is scrypt's N.
type Strength int

// The strengths.
const (
	// Standard takes 128 MB and about a third of a second.
	Standard Strength = 1 << 17
	// Throwaway is for dev chains, whose password lies beside the key.
	Throwaway Strength = 2
)

// ErrWrongPassword is the error for a key that does not open.
var ErrWrongPassword = errors.New("the password is wrong, or the file is not a keystore")

// Generate writes a new key to a new file.
func Generate(path, password string, strength Strength) (*ecdsa.PrivateKey, error) {
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	return key, Write(path, key, password, strength)
}

// Write encrypts a key into a new file.
func Write(path string, key *ecdsa.PrivateKey, password string, strength Strength) error {
	account := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	data, err := keystore.EncryptKey(account, password, int(strength), 1)
	if err != nil {
		return err
	}
	return WriteNew(path, data)
}

// WriteNew writes a file that only its owner can read, and never overwrites one.
func WriteNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// Read decrypts a key.
func Read(path, password string) (*ecdsa.PrivateKey, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	defer debug.FreeOSMemory() // or scrypt's memory would set the size of the heap
	key, err := keystore.DecryptKey(data, password)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, ErrWrongPassword)
	}
	return key.PrivateKey, nil
}

// Address returns the account that a keystore says it holds, without opening it.
func Address(path string) (common.Address, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return common.Address{}, err
	}
	var stated struct{ Address string }
	err = json.Unmarshal(data, &stated)
	return common.HexToAddress(stated.Address), err
}

// ReadLine returns the first line of a file as it is, such as a password.
func ReadLine(path string) (string, error) {
	data, err := os.ReadFile(path)
	line, _, _ := strings.Cut(strings.TrimPrefix(string(data), "\ufeff"), "\n")
	return strings.TrimSuffix(line, "\r"), err
}

// ErrNotAToken is the error for a file whose first line could not go into an HTTP header.
var ErrNotAToken = errors.New("the first line must be the token alone, saved as UTF-8")

// ReadToken returns the first line of a file that holds a token or an API key, without the spaces around it.
func ReadToken(path string) (string, error) {
	line, err := ReadLine(path)
	if err != nil {
		return "", err
	}
	token := strings.TrimSpace(line)
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", fmt.Errorf("%s: %w", path, ErrNotAToken)
	}
	return token, nil
}
