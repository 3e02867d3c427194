package journal

import (
	"errors"
	"io/fs"
	"os"

	"github.com/ethereum/go-ethereum/common"
)

const undeliveredPrefix = "undelivered-"

// SetUndelivered notes the action that pays for an x402 request, until an empty id says that the reply has arrived.
func (j *Journal) SetUndelivered(purchase common.Hash, actionID string) error {
	path := j.path(undeliveredPrefix, purchase.Hex())
	if actionID == "" {
		return remove(path)
	}
	return os.WriteFile(path, []byte(actionID), 0o600)
}

// Undelivered returns the id that is noted for a request, or "".
func (j *Journal) Undelivered(purchase common.Hash) (string, error) {
	id, err := os.ReadFile(j.path(undeliveredPrefix, purchase.Hex()))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(id), err
}
