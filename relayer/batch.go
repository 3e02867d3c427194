package relayer

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Submit implements Relay.
func (r *Relayer) Submit(ctx context.Context, batch *protocol.Batch, checked common.Hash) (common.Hash, error) {
	statement := &batch.Statement
	if statement.Domain != r.domain {
		return common.Hash{}, &RefusedError{"the batch is for another vault or chain"}
	}
	if checked == (common.Hash{}) {
		return common.Hash{}, &RefusedError{"the batch names no block at which its references were checked"}
	}
	if _, err := statement.Vector(); err != nil {
		return common.Hash{}, &RefusedError{err.Error()}
	}
	root := statement.IntentHash()
	if n := len(batch.Ancestors); n > 0 {
		root = batch.Ancestors[n-1].IntentHash(r.domain)
	}
	return r.land(ctx, &job{
		name: "batch", subject: statement.Digest(), session: root, checked: checked, likely: likelyGas(batch),
		encode: func() ([]byte, error) { return r.encodeSettle(ctx, batch) },
	})
}

func (r *Relayer) encodeSettle(ctx context.Context, batch *protocol.Batch) ([]byte, error) {
	query := r.registryABI.PackVerifierAddress(batch.Statement.Terms.Model, big.NewInt(int64(batch.Statement.Size)))
	verifier, err := read(ctx, r.node, r.registry, query, r.registryABI.UnpackVerifierAddress)
	if err != nil {
		return nil, err
	}
	arguments, err := chain.NewSettleArguments(batch, verifier)
	if err != nil {
		return nil, &RefusedError{err.Error()}
	}
	return arguments.Pack(), nil
}
