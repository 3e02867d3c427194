package chain

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/protocol"
)

// Status is where a session stands in the vault.
type Status uint8

// The statuses, as Meters.sol numbers them.
const (
	NotOpened Status = iota
	Open
	Revoked
)

// Meter is what the vault has stored of a session.
type Meter struct {
	Status Status `json:"status"`
	// Spent.PerDay and Spent.PerDayUnapproved are for Day alone.
	Spent protocol.Caps `json:"spent"`
	Day   uint64        `json:"day"`
}

// SpentAt returns what counts against each limit at a time.
func (m Meter) SpentAt(now protocol.Time, offset protocol.UTCOffset) protocol.Caps {
	if m.Day < offset.Day(now) {
		return protocol.Caps{Total: m.Spent.Total}
	}
	return m.Spent
}

// State is the vault as it was at one block.
type State struct {
	Paused      bool
	ActionCount uint64
	Meters      map[common.Hash]Meter
	// Balances leaves out a token that does not answer as one, and stops at protocol.MaxAmount.
	Balances map[common.Address]protocol.Amount
}

// callsPerRequest keeps a JSON-RPC batch within what providers accept.
const callsPerRequest = 50

// State reads the vault, some of its sessions and some of its balances, all at one block.
func (v *Vault) State(ctx context.Context, block common.Hash, sessions []common.Hash, assets ...common.Address) (*State, error) {
	calls := [][]byte{VaultABI().PackPaused(), VaultABI().PackActionCount()}
	for _, session := range sessions {
		calls = append(calls, VaultABI().PackSessions(session))
	}
	results := make([]hexutil.Bytes, len(calls))
	requests := make([]rpc.BatchElem, len(calls))
	for i, data := range calls {
		requests[i] = callAt(block, v.Address, data, &results[i])
	}
	balances := make([]string, len(assets))
	for i, asset := range assets {
		request := callAt(block, asset, ERC20().PackBalanceOf(v.Address), &balances[i])
		if asset == (common.Address{}) {
			request.Method, request.Args[0] = "eth_getBalance", v.Address
		}
		requests = append(requests, request)
	}
	for chunk := range slices.Chunk(requests, callsPerRequest) {
		if err := v.RPC().BatchCallContext(ctx, chunk); err != nil {
			return nil, err
		}
	}
	for i, request := range requests[:len(calls)] {
		if request.Error != nil {
			return nil, request.Error
		}
		if len(results[i]) == 0 {
			return nil, fmt.Errorf("there is no vault at %s in block %s", v.Address, block)
		}
	}

	state := &State{Meters: map[common.Hash]Meter{}, Balances: map[common.Address]protocol.Amount{}}
	for i, asset := range assets {
		if units, isNumber := new(big.Int).SetString(balances[i], 0); isNumber {
			state.Balances[asset] = protocol.MaxAmount
			if amount, err := protocol.AmountFromBig(units); err == nil {
				state.Balances[asset] = amount
			}
		}
	}
	var err error
	if state.Paused, err = VaultABI().UnpackPaused(results[0]); err != nil {
		return nil, err
	}
	if state.ActionCount, err = VaultABI().UnpackActionCount(results[1]); err != nil {
		return nil, err
	}
	for i, session := range sessions {
		stored, err := VaultABI().UnpackSessions(results[2+i])
		if err != nil {
			return nil, err
		}
		state.Meters[session] = Meter{Status: Status(stored.Status), Day: uint64(stored.Day), Spent: protocol.Caps{
			Total: amountOf(stored.Spent), PerDay: amountOf(stored.SpentToday), PerDayUnapproved: amountOf(stored.UnapprovedToday),
		}}
	}
	return state, nil
}

func callAt(block common.Hash, contract common.Address, data []byte, result any) rpc.BatchElem {
	call := map[string]any{"to": contract, "data": hexutil.Bytes(data)}
	return rpc.BatchElem{Method: "eth_call", Args: []any{call, map[string]any{"blockHash": block}}, Result: result}
}

// LatestState is State at the latest block.
func (v *Vault) LatestState(ctx context.Context, sessions ...common.Hash) (*State, error) {
	head, err := v.Block(ctx, rpc.LatestBlockNumber)
	if err != nil {
		return nil, err
	}
	return v.State(ctx, head.Hash, sessions)
}
