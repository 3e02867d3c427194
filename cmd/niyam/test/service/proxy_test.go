package service

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

// rpcCall is one JSON-RPC request on its way through the proxy.
type rpcCall struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`

	tx      *types.Transaction // for eth_sendRawTransaction
	forward func() rpcReply
}

type rpcReply struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  any             `json:"result,omitempty"`
	Error   any             `json:"error,omitempty"`
}

func rpcError(message string) *rpcReply {
	return &rpcReply{Error: map[string]any{"code": -32000, "message": message}}
}

// lostReply makes the proxy cut the connection.
var lostReply = &rpcReply{}

// fault returns the reply to a call, or nil to let it through.
type fault func(*rpcCall) *rpcReply

// proxy stands between a gate and anvil, and misbehaves on demand.
type proxy struct {
	URL   string
	down  atomic.Bool
	calls atomic.Int64 // each of a batch counts
	fault atomic.Pointer[fault]
	head  atomic.Uint64 // the last block that it admits to; zero for all

	mu   sync.Mutex
	sent []*types.Transaction
}

func newProxy(t testing.TB, node string) *proxy {
	p := &proxy{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil || p.down.Load() {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		p.calls.Add(int64(bytes.Count(body, []byte(`"method"`))))
		if head := p.head.Load(); head != 0 {
			body = asOf(body, head)
		}
		forward := func() []byte {
			response, err := http.Post(node, "application/json", bytes.NewReader(body))
			if err != nil {
				panic(http.ErrAbortHandler)
			}
			defer response.Body.Close()
			reply, _ := io.ReadAll(response.Body)
			return reply
		}
		if reply := p.intercept(body, forward); reply == nil {
			_, _ = w.Write(forward())
		} else if reply == lostReply {
			panic(http.ErrAbortHandler)
		} else {
			_ = json.NewEncoder(w).Encode(reply)
		}
	}))
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

func (p *proxy) intercept(body []byte, forward func() []byte) *rpcReply {
	call := &rpcCall{forward: func() (reply rpcReply) {
		_ = json.Unmarshal(forward(), &reply)
		return reply
	}}
	if json.Unmarshal(body, call) != nil {
		return nil // a batch of reads
	}
	var raw hexutil.Bytes
	if call.Method == "eth_sendRawTransaction" && json.Unmarshal(call.Params[0], &raw) == nil {
		call.tx = new(types.Transaction)
		if err := call.tx.UnmarshalBinary(raw); err != nil {
			return rpcError(err.Error())
		}
		p.mu.Lock()
		p.sent = append(p.sent, call.tx)
		p.mu.Unlock()
	}
	var reply *rpcReply
	if f := p.fault.Load(); f != nil && *f != nil {
		reply = (*f)(call)
	}
	if head := p.head.Load(); head != 0 && reply == nil {
		reply = hideLater(call, head)
	}
	if reply != nil && reply != lostReply {
		reply.Version, reply.ID = "2.0", call.ID
	}
	return reply
}

func (p *proxy) set(f fault) { p.fault.Store(&f) }

// onSend sets a fault for broadcasts alone.
func (p *proxy) onSend(f fault) {
	p.set(func(call *rpcCall) *rpcReply {
		if call.tx == nil {
			return nil
		}
		return f(call)
	})
}

// swallow accepts a transaction and never passes it on, as a node that then drops it from its pool.
func swallow(call *rpcCall) *rpcReply { return &rpcReply{Result: call.tx.Hash()} }

// broadcasts returns every transaction that was sent to the proxy.
func (p *proxy) broadcasts() []*types.Transaction {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.sent)
}

// blockRange is how many blocks an eth_getLogs asks for.
func (c *rpcCall) blockRange() uint64 {
	var filter struct{ FromBlock, ToBlock hexutil.Uint64 }
	_ = json.Unmarshal(c.Params[0], &filter)
	return uint64(filter.ToBlock-filter.FromBlock) + 1
}
