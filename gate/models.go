package gate

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Model is a published Judge with its keys.
type Model struct {
	Manifest *protocol.ModelManifest
	Keyring  *circuits.Keyring
}

// CheckKeys refuses development keys on a public chain, wherever their files came from.
func (m *Model) CheckKeys(chainID uint64) error {
	return m.Keyring.CheckFor(chainID, m.Manifest.Sizes())
}

// Models is the path of a folder of models, such as a home's models/.
type Models string

// Each model has a folder named by its commitment, with these files and its keys.
const (
	manifestFile = "manifest.json"
	judgeFile    = "judge.json"
)

const manifestVersion = 1

type storedManifest struct {
	Version  int                     `json:"manifest_version"`
	Manifest *protocol.ModelManifest `json:"model"`
}

func (m Models) dir(commitment common.Hash) string { return filepath.Join(string(m), commitment.Hex()) }

// Add stores a model with a copy of its keys, which cannot be made again.
func (m Models) Add(model *Model) error {
	dir := m.dir(model.Manifest.Commitment())
	if err := model.Keyring.CopyTo(dir, model.Manifest.Sizes()); err != nil {
		return err
	}
	weights, err := model.Keyring.Model().Marshal()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, judgeFile), weights, 0o600); err != nil {
		return err
	}
	return jsonfile.Write(filepath.Join(dir, manifestFile), storedManifest{manifestVersion, model.Manifest})
}

// Load reads a model, and checks its files against its commitment.
func (m Models) Load(commitment common.Hash) (*Model, error) {
	model, err := loadModel(m.dir(commitment), commitment)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", commitment, err)
	}
	return model, nil
}

func loadModel(dir string, commitment common.Hash) (*Model, error) {
	data, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if err != nil {
		return nil, err
	}
	var stored storedManifest
	if err := strictjson.UnmarshalFile(data, &stored); err != nil {
		return nil, err
	}
	manifest := stored.Manifest
	if stored.Version != manifestVersion || manifest == nil || manifest.Commitment() != commitment {
		return nil, fmt.Errorf("%s is of another version or model", manifestFile)
	}
	if data, err = os.ReadFile(filepath.Join(dir, judgeFile)); err != nil {
		return nil, err
	}
	weights, err := judge.Load(data)
	if err != nil {
		return nil, err
	}
	if weights.WeightsHash() != manifest.Weights || weights.FeaturizerHash() != manifest.Featurizer {
		return nil, fmt.Errorf("%s is not the Judge that was published", judgeFile)
	}
	return &Model{Manifest: manifest, Keyring: circuits.NewKeyring(dir, weights)}, nil
}
