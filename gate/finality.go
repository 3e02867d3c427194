package gate

import (
	"errors"
	"strconv"
)

// Finality says which blocks are beyond a reorg: the finalized ones, or those so many below the latest.
type Finality struct {
	Finalized bool
	Depth     uint64
}

// UnmarshalText reads "finalized", "latest", or a number of blocks on top.
func (f *Finality) UnmarshalText(text []byte) (err error) {
	*f = Finality{Finalized: string(text) == "finalized"}
	if !f.Finalized && string(text) != "latest" {
		if f.Depth, err = strconv.ParseUint(string(text), 10, 32); err != nil {
			return errors.New(`must be "finalized", "latest", or a number of blocks such as "12"`)
		}
	}
	return nil
}

// MarshalText undoes UnmarshalText.
func (f Finality) MarshalText() ([]byte, error) {
	if f.Finalized {
		return []byte("finalized"), nil
	}
	return strconv.AppendUint(nil, f.Depth, 10), nil
}
