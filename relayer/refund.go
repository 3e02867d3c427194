package relayer

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Refund implements Relay.
func (r *Relayer) Refund(ctx context.Context, authorization *protocol.Authorization) (common.Hash, error) {
	depth := len(authorization.Lineage)
	// The vault reads no further than the owner's session, and that one's budget must pay.
	for i, terms := range authorization.Lineage {
		if (terms.Parent == common.Hash{}) != (i == depth-1) {
			depth = 0
		}
	}
	if depth == 0 {
		return common.Hash{}, &RefusedError{"the lineage must end with the owner's session"}
	}
	return r.land(ctx, &job{
		name: "refund", subject: authorization.Digest, session: authorization.Lineage[depth-1].IntentHash(r.domain),
		encode: func() ([]byte, error) { return (&chain.Vault{Address: r.domain.Vault}).Refund(authorization).Data, nil },
	})
}
