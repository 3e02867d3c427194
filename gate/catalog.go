package gate

import (
	"context"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/internal/store"
)

// catalog holds compiled policies and loaded models. Neither ever changes.
type catalog struct {
	config      WorkerConfig
	delegateKey func(parent common.Hash, name, ref string) common.Address

	compiling singleflight.Group
	policies  sync.Map // by the owner's IntentHash

	mu     sync.Mutex
	models map[common.Hash]*Model
}

func newCatalog(config WorkerConfig) *catalog {
	return &catalog{config: config, models: map[common.Hash]*Model{}}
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
	// A large policy takes a while to compile, so requests that come together share the work.
	root, err, _ := c.compiling.Do(session.Root().Hex(), func() (any, error) {
		return c.rootDecider(context.WithoutCancel(ctx), session.Root(), model)
	})
	if err != nil {
		return nil, err
	}
	return root.(*decide.Session).For(&session.Terms), nil
}

func (c *catalog) rootDecider(ctx context.Context, intentHash common.Hash, model *Model) (*decide.Session, error) {
	if compiled, ok := c.policies.Load(intentHash); ok {
		return compiled.(*decide.Session), nil
	}
	sealed, err := c.config.DB.Intent(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if sealed == nil {
		return nil, fmt.Errorf("the intent of session %s is not in the database", intentHash)
	}
	root, err := decide.NewSession(sealed, model.Keyring.Model(), c.delegateKey)
	if err == nil {
		c.policies.Store(intentHash, root)
	}
	return root, err
}
