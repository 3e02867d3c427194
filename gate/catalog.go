package gate

import (
	"context"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/internal/store"
)

// catalog holds compiled policies and loaded models. Neither ever changes.
type catalog struct {
	config      WorkerConfig
	delegateKey func(parent common.Hash, name, ref string) common.Address

	mu       sync.Mutex
	policies map[common.Hash]*decide.Session
	models   map[common.Hash]*Model
}

func newCatalog(config WorkerConfig) *catalog {
	return &catalog{config: config, policies: map[common.Hash]*decide.Session{}, models: map[common.Hash]*Model{}}
}

func (c *catalog) model(commitment common.Hash) (*Model, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if model, loaded := c.models[commitment]; loaded {
		return model, nil
	}
	model, err := c.config.LoadModel(commitment)
	if err != nil {
		return nil, err
	}
	c.models[commitment] = model
	return model, nil
}

// decider returns the policy and Judge of a session.
func (c *catalog) decider(ctx context.Context, session *store.Session) (*decide.Session, error) {
	model, err := c.model(session.Terms.Model)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	root := c.policies[session.Root()]
	c.mu.Unlock()
	if root == nil {
		sealed, err := c.config.DB.Intent(ctx, session.Root())
		if err != nil {
			return nil, err
		}
		if sealed == nil {
			return nil, fmt.Errorf("the intent of session %s is not in the database", session.Root())
		}
		if root, err = decide.NewSession(sealed, model.Keyring.Model(), c.delegateKey); err != nil {
			return nil, err
		}
		c.mu.Lock()
		c.policies[session.Root()] = root
		c.mu.Unlock()
	}
	return root.For(&session.Terms), nil
}
