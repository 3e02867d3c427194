package home

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/chain"
)

// Models returns the folder of the published models.
func (h *Home) Models() gate.Models { return gate.Models(h.Path("models")) }

// AddModel stores a published model, and makes it the one that new intents are sealed with.
func (h *Home) AddModel(model *gate.Model) error {
	if err := h.Models().Add(model); err != nil {
		return err
	}
	h.Config.Model = model.Manifest.Commitment()
	return h.SaveConfig()
}

// Model loads a model, and checks its files against its commitment.
func (h *Home) Model(commitment common.Hash) (*gate.Model, error) { return h.Models().Load(commitment) }

// ModelOn is Model for use on a chain. On a public one it refuses development keys.
func (h *Home) ModelOn(node *chain.Client, commitment common.Hash) (*gate.Model, error) {
	model, err := h.Model(commitment)
	if err != nil {
		return nil, err
	}
	return model, model.CheckKeys(node.ID)
}

// Session returns the intent and Judge of a session that was sealed in this home.
func (h *Home) Session(ctx context.Context, intentHash common.Hash) (*decide.Pinned, error) {
	books, err := h.OpenBooks(ctx)
	if err != nil {
		return nil, err
	}
	defer books.Close()
	sealed, err := books.Intent(ctx, intentHash)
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
