package chain

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"
)

// Signer signs the transactions of one account.
type Signer interface {
	Address() common.Address
	SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error)
}

// KeySigner signs with a key in memory.
type KeySigner struct{ Key *ecdsa.PrivateKey }

// Address implements Signer.
func (s KeySigner) Address() common.Address { return crypto.PubkeyToAddress(s.Key.PublicKey) }

// SignTx implements Signer.
func (s KeySigner) SignTx(_ context.Context, tx *types.Transaction) (*types.Transaction, error) {
	return types.SignTx(tx, types.LatestSignerForChainID(tx.ChainId()), s.Key)
}

// RemoteSigner asks a service that holds the key: Clef, or any that speaks eth_signTransaction.
type RemoteSigner struct {
	service *rpc.Client
	account common.Address
}

// DialSigner connects to a signing service by its URL or socket.
func DialSigner(ctx context.Context, url string, account common.Address) (*RemoteSigner, error) {
	service, err := rpc.DialContext(ctx, url)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the signer: %w", err)
	}
	return &RemoteSigner{service: service, account: account}, nil
}

// Address implements Signer.
func (s *RemoteSigner) Address() common.Address { return s.account }

// SignTx implements Signer. It refuses a reply that is not the transaction it asked for.
func (s *RemoteSigner) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	const methodNotFound = -32601
	request := map[string]any{
		"from": s.account, "to": tx.To(), "data": hexutil.Bytes(tx.Data()), "value": (*hexutil.Big)(tx.Value()),
		"nonce": hexutil.Uint64(tx.Nonce()), "gas": hexutil.Uint64(tx.Gas()), "chainId": (*hexutil.Big)(tx.ChainId()),
		"maxFeePerGas": (*hexutil.Big)(tx.GasFeeCap()), "maxPriorityFeePerGas": (*hexutil.Big)(tx.GasTipCap()),
	}
	var reply json.RawMessage
	err := s.service.CallContext(ctx, &reply, "eth_signTransaction", request)
	if refusal, ok := errors.AsType[rpc.Error](err); ok && refusal.ErrorCode() == methodNotFound {
		err = s.service.CallContext(ctx, &reply, "account_signTransaction", request) // Clef's name for it
	}
	if err != nil {
		return nil, fmt.Errorf("the signer: %w", err)
	}
	// geth and Clef wrap the bytes in an object; the specification has them bare.
	var wrapped struct{ Raw hexutil.Bytes }
	signed := new(types.Transaction)
	if json.Unmarshal(reply, &wrapped.Raw) != nil && json.Unmarshal(reply, &wrapped) != nil || signed.UnmarshalBinary(wrapped.Raw) != nil {
		return nil, errors.New("the signer's reply is not a signed transaction")
	}
	scheme := types.LatestSignerForChainID(tx.ChainId())
	if sender, err := scheme.Sender(signed); err != nil || sender != s.account || scheme.Hash(signed) != scheme.Hash(tx) {
		return nil, errors.New("the signer signed another transaction, or with another key")
	}
	return signed, nil
}
