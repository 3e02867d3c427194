package home

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Each published model has a folder named by its commitment, with these files and its keys.
const (
	manifestFile = "manifest.json"
	judgeFile    = "judge.json"
)

const manifestVersion = 1

type storedManifest struct {
	Version  int                     `json:"manifest_version"`
	Manifest *protocol.ModelManifest `json:"model"`
}

func (h *Home) modelDir(commitment common.Hash) string {
	return h.Path(filepath.Join("models", commitment.Hex()))
}

// AddModel stores a published model with its keys, and makes it the one that new intents are sealed with.
// Keys cannot be made again, so the home gets its own copy.
func (h *Home) AddModel(model *gate.Model) error {
	dir := h.modelDir(model.Manifest.Commitment())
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
	if err := jsonfile.Write(filepath.Join(dir, manifestFile), storedManifest{manifestVersion, model.Manifest}); err != nil {
		return err
	}
	h.Config.Model = model.Manifest.Commitment()
	return h.SaveConfig()
}

// Model loads a model, and checks its files against its commitment.
func (h *Home) Model(commitment common.Hash) (*gate.Model, error) {
	model, err := loadModel(h.modelDir(commitment), commitment)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", commitment, err)
	}
	return model, nil
}

// ModelOn is Model for use on a chain. On a public one it refuses development keys.
func (h *Home) ModelOn(node *chain.Client, commitment common.Hash) (*gate.Model, error) {
	model, err := h.Model(commitment)
	if err != nil {
		return nil, err
	}
	if err := deploy.CheckKeys(node, model.Keyring, model.Manifest.Sizes()); err != nil {
		return nil, err
	}
	return model, nil
}

func loadModel(dir string, commitment common.Hash) (*gate.Model, error) {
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
	return &gate.Model{Manifest: manifest, Keyring: circuits.NewKeyring(dir, weights)}, nil
}

// Session returns the intent and Judge of a session that was sealed in this home.
func (h *Home) Session(ctx context.Context, intentHash common.Hash) (*decide.Pinned, error) {
	db, err := h.OpenDB(ctx)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	sealed, err := db.Intent(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if sealed == nil {
		return nil, fmt.Errorf("session %s was not sealed in %s", intentHash, h.Dir)
	}
	model, err := h.Model(sealed.Terms.Model)
	if err != nil {
		return nil, err
	}
	return decide.NewPinned(sealed, model.Keyring.Model())
}
