// Package devchain runs a throwaway chain inside the process, and funds accounts on dev chains.
package devchain

import (
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/catalyst"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/rpc"
)

const blockGasLimit = 60_000_000

// Options choose the embedded chain's rules.
type Options struct {
	// Amsterdam turns on the fork that makes new state dear. Without it, gas is as on anvil.
	Amsterdam bool
	// ChainID is 1337 when zero.
	ChainID uint64
}

// Geth is an embedded geth that mines a block for each transaction, and keeps its chain in memory.
type Geth struct {
	URL  string
	node *node.Node
}

// Start builds the chain as geth --dev does, and serves it on a free loopback port.
func Start(options Options) (*Geth, error) {
	stack, err := node.New(&node.Config{
		HTTPHost: "127.0.0.1", HTTPModules: []string{"eth", "net", "web3"}, HTTPVirtualHosts: []string{"localhost"},
		HTTPTimeouts: rpc.DefaultHTTPTimeouts,
		// With no ListenAddr there is no peer-to-peer port; geth's default opens one on all interfaces.
		P2P: p2p.Config{NoDiscovery: true, NoDial: true},
	})
	if err != nil {
		return nil, err
	}
	if err := register(stack, options); err != nil {
		return nil, errors.Join(err, stack.Close())
	}
	if err := stack.Start(); err != nil {
		return nil, err
	}
	return &Geth{URL: stack.HTTPEndpoint(), node: stack}, nil
}

func register(stack *node.Node, options Options) error {
	faucet := Faucet.Address()
	config := ethconfig.Defaults
	config.Genesis = core.DeveloperGenesisBlock(blockGasLimit, &faucet)
	config.Genesis.Config.BogotaTime = nil
	if !options.Amsterdam {
		config.Genesis.Config.AmsterdamTime = nil
	}
	if options.ChainID != 0 {
		config.Genesis.Config.ChainID = new(big.Int).SetUint64(options.ChainID)
	}
	config.SyncMode = ethconfig.FullSync
	config.Miner.GasCeil = blockGasLimit
	config.Miner.GasPrice = big.NewInt(1)
	config.Miner.Recommit = time.Minute // a slow machine must not make the miner leave a transaction out
	config.TxPool.NoLocals = true
	config.LogNoHistory = true
	config.RPCTxFeeCap = 0
	config.TrieCleanCache, config.TrieDirtyCache, config.SnapshotCache, config.DatabaseCache = 16, 16, 16, 16

	backend, err := eth.New(stack, &config)
	if err != nil {
		return err
	}
	logs := filters.NewFilterAPI(filters.NewFilterSystem(backend.APIBackend, filters.Config{}))
	stack.RegisterAPIs([]rpc.API{{Namespace: "eth", Service: logs}})
	beacon, err := catalyst.NewSimulatedBeacon(0, faucet, backend)
	if err != nil {
		return err
	}
	catalyst.RegisterSimulatedBeaconAPIs(stack, beacon)
	stack.RegisterLifecycle(beacon)
	return nil
}

// Close stops the chain and forgets it.
func (g *Geth) Close() error { return g.node.Close() }
