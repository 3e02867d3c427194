// Package safetx writes a call as a file for Safe's Transaction Builder, so that a Safe can act
// without any of its owners' keys coming near niyam.
package safetx

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/protocol"
)

// File is the Transaction Builder's batch file.
type File struct {
	Version      string        `json:"version"`
	ChainID      string        `json:"chainId"`
	CreatedAt    int64         `json:"createdAt"` // milliseconds
	Meta         Meta          `json:"meta"`
	Transactions []Transaction `json:"transactions"`
}

// Meta is what the Builder shows of a file.
type Meta struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Checksum is what the Builder compares, to warn of a file that was changed.
	Checksum common.Hash `json:"checksum,omitzero"`
}

// Transaction is one call of a file.
type Transaction struct {
	To    protocol.Address `json:"to"`
	Value string           `json:"value"`
	Data  hexutil.Bytes    `json:"data"`
}

// Write writes one call to a new file.
func Write(path string, chainID uint64, to common.Address, data []byte, summary string) error {
	file := File{
		Version: "1.0", ChainID: strconv.FormatUint(chainID, 10), CreatedAt: time.Now().UnixMilli(),
		Meta:         Meta{Name: "Niyam", Description: summary},
		Transactions: []Transaction{{To: protocol.Address(to), Value: "0", Data: data}},
	}
	content, err := json.Marshal(file)
	if err != nil {
		return err
	}
	if file.Meta.Checksum, err = checksum(content); err != nil {
		return err
	}
	if content, err = json.MarshalIndent(file, "", "  "); err != nil {
		return err
	}
	return keyfile.WriteNew(path, append(content, '\n'))
}
