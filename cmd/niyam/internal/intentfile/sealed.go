package intentfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// LoadSealedFor reads a sealed intent, given its path or that of the intent it was made from.
// In the second case the intent must not have changed since, or its owner would open rules that they no longer see.
func LoadSealedFor(path string) (*protocol.Sealed, error) {
	sealed, sealedErr := LoadSealed(path)
	if sealedErr == nil || strings.HasSuffix(path, SealedPath(".json")) {
		return sealed, sealedErr
	}
	intent, err := Load(path)
	if err != nil {
		return nil, err
	}
	if sealed, err = LoadSealed(SealedPath(path)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; run niyam intent seal first", err)
	} else if err != nil {
		return nil, err
	}
	current, currentErr := intent.Canonical()
	then, thenErr := sealed.Intent.Canonical()
	if err := errors.Join(currentErr, thenErr); err != nil {
		return nil, err
	}
	if !bytes.Equal(current, then) {
		return nil, badinput.Errorf(path, "has changed since it was sealed; run niyam intent seal again")
	}
	return sealed, nil
}
