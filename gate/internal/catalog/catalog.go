// Package catalog holds the compiled policies and loaded models that decide and prove. Neither ever changes.
package catalog

import (
	"context"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// Model is a published Judge with its keys.
type Model struct {
	Manifest *protocol.ModelManifest
	Keyring  *circuits.Keyring
}

// Catalog is safe for concurrent use.
type Catalog struct {
	Sessions books.SessionReader
	// Load finds a model by its commitment.
	Load func(commitment common.Hash) (*Model, error)
	// DelegateKey is protocol.Scope's. It is nil in a process that only proves.
	DelegateKey func(parent common.Hash, name, ref string) common.Address

	compiling singleflight.Group
	policies  sync.Map // by the owner's IntentHash

	mu     sync.Mutex
	models map[common.Hash]*Model
}

// Model returns a model, and loads it on first use.
func (c *Catalog) Model(commitment common.Hash) (*Model, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if model, loaded := c.models[commitment]; loaded {
		return model, nil
	}
	model, err := c.Load(commitment)
	if err != nil {
		return nil, err
	}
	if c.models == nil {
		c.models = map[common.Hash]*Model{}
	}
	c.models[commitment] = model
	return model, nil
}

// Sizes returns a model's batch sizes.
func (c *Catalog) Sizes(commitment common.Hash) ([]int, error) {
	model, err := c.Model(commitment)
	if err != nil {
		return nil, err
	}
	return model.Manifest.Sizes(), nil
}

// Decider returns the policy and Judge of a session.
func (c *Catalog) Decider(ctx context.Context, session *books.Session) (*decide.Session, error) {
	model, err := c.Model(session.Terms.Model)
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

func (c *Catalog) rootDecider(ctx context.Context, intentHash common.Hash, model *Model) (*decide.Session, error) {
	if compiled, ok := c.policies.Load(intentHash); ok {
		return compiled.(*decide.Session), nil
	}
	sealed, err := c.Sessions.Intent(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if sealed == nil {
		return nil, fmt.Errorf("the intent of session %s is not in the database", intentHash)
	}
	root, err := decide.NewSession(sealed, model.Keyring.Model(), c.DelegateKey)
	if err == nil {
		c.policies.Store(intentHash, root)
	}
	return root, err
}

// Prove returns the verified proof of a session's statement, given the actions of its entries.
func (c *Catalog) Prove(ctx context.Context, session *books.Session, statement *protocol.Statement, actions []*action.Action) ([]byte, error) {
	decider, err := c.Decider(ctx, session)
	if err != nil {
		return nil, err
	}
	secrets := make([]circuits.Secret, len(actions))
	for i, a := range actions {
		if secrets[i], err = decider.Secret(&statement.Entries[i].Action, &a.Record, a.Features); err != nil {
			return nil, err
		}
	}
	model, err := c.Model(session.Terms.Model)
	if err != nil {
		return nil, err
	}
	prover, err := model.Keyring.Prover(statement.Size)
	if err != nil {
		return nil, err
	}
	return prover.Prove(statement, secrets)
}
