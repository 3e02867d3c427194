package deploy

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// RecordFile is the name of a deployment's record, in its folder.
const RecordFile = "deployment.json"

const recordVersion = 1

// Record says what a deployment has sent, and what came of it. It holds no secret.
type Record struct {
	Version  int              `json:"deployment_version"`
	ChainID  uint64           `json:"chain_id"`
	Deployer common.Address   `json:"deployer"`
	Owner    common.Address   `json:"owner,omitzero"`
	Model    common.Hash      `json:"model"`
	Steps    map[string]*Sent `json:"steps"`
}

// Sent is one step's transaction. It is on disk before it is broadcast, and all
// its attempts share a nonce, so at most one of them is ever paid for.
type Sent struct {
	Nonce    uint64        `json:"nonce"`
	Gas      uint64        `json:"gas"`
	Tip      *hexutil.Big  `json:"tip"`
	FeeCap   *hexutil.Big  `json:"fee_cap"`
	Attempts []common.Hash `json:"attempts"`

	Address common.Address `json:"address,omitzero"`
	Tx      common.Hash    `json:"tx,omitzero"`
	GasUsed uint64         `json:"gas_used,omitzero"`
}

// Path returns the file of the deployment's record.
func (d *Deployment) Path() string { return filepath.Join(d.Dir, RecordFile) }

func (d *Deployment) save() error { return jsonfile.Write(d.Path(), &d.record) }

// load takes over the steps of an earlier run of the same deployment.
func (d *Deployment) load() error {
	d.record = Record{
		Version: recordVersion, ChainID: d.Client.ID, Deployer: d.Signer.Address(), Owner: d.Owner,
		Model: d.Manifest.Commitment(), Steps: map[string]*Sent{},
	}
	var old Record
	switch err := jsonfile.Read(d.Path(), &old); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case old.Version != recordVersion:
		return badinput.Errorf("deployment_version", "%s has %d, and this release reads %d", d.Path(), old.Version, recordVersion)
	case old.ChainID != d.record.ChainID || old.Deployer != d.record.Deployer || old.Owner != d.record.Owner || old.Model != d.record.Model:
		return badinput.Errorf("", "%s was begun with another chain, keystore, owner or model; repeat that command, or use another home", d.Path())
	}
	for name, sent := range old.Steps {
		if sent == nil || sent.Tip == nil || sent.FeeCap == nil {
			return badinput.Errorf("steps", "%s is damaged at %.40q", d.Path(), name)
		}
		d.record.Steps[name] = sent
	}
	return nil
}
