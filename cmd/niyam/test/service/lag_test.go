package service

import (
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"
)

var headTag = regexp.MustCompile(`"(latest|pending)"`)

// lag makes the gate's node stay some blocks behind the chain's present head, until catchUp.
func (r *rig) lag(blocks uint64) (catchUp func()) {
	head, err := r.Vault.BlockNumber(r.t.Context())
	require.NoError(r.t, err)
	r.proxy.head.Store(head - blocks)
	return func() { r.proxy.head.Store(0) }
}

// asOf turns the calls of a request that read the chain's head, batched or not, into calls that read an earlier block.
func asOf(body []byte, head uint64) []byte {
	return headTag.ReplaceAll(body, fmt.Appendf(nil, `"%#x"`, head))
}

// hideLater answers the calls that could still show a block after head.
func hideLater(call *rpcCall, head uint64) *rpcReply {
	switch call.Method {
	case "eth_blockNumber":
		return &rpcReply{Result: hexutil.Uint64(head)}
	case "eth_getBlockByNumber", "eth_getTransactionReceipt":
		reply := call.forward()
		var at struct{ Number, BlockNumber hexutil.Uint64 }
		result, _ := json.Marshal(reply.Result)
		if json.Unmarshal(result, &at) == nil && uint64(max(at.Number, at.BlockNumber)) > head {
			result = []byte("null")
		}
		if reply.Error == nil {
			reply.Result = json.RawMessage(result)
		}
		return &reply
	}
	return nil
}
