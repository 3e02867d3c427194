// Package service puts a gate, a worker or a relayer together from a home and runs it.
package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const defaultBatchWindow = 2 * time.Second

// Options are what a gate takes besides its home.
type Options struct {
	Password     string
	LeaveProving bool
	Log          *slog.Logger
}

// Service is a gate that has caught up with the chain and holds its port.
type Service struct {
	URL string

	books    *gate.Books
	gate     *gate.Gate
	listener net.Listener
}

// Open prepares the gate of a home.
func Open(ctx context.Context, h *home.Home, options Options) (*Service, error) {
	config, err := gateConfig(ctx, h, options)
	if err != nil {
		return nil, err
	}
	if config.Books, err = h.OpenBooks(ctx); err != nil {
		return nil, err
	}
	s := &Service{books: config.Books}
	if s.gate, err = gate.Open(ctx, config); err == nil {
		s.listener, err = net.Listen("tcp", cmp.Or(h.Config.Listen, home.DefaultListen))
	}
	if err != nil {
		return nil, errors.Join(err, s.books.Close())
	}
	s.URL = "http://" + s.listener.Addr().String()
	return s, nil
}

func gateConfig(ctx context.Context, h *home.Home, options Options) (config gate.Config, err error) {
	stored := &h.Config
	config = gate.Config{
		Models: h.Models(), Finality: stored.Finality, Poll: time.Duration(stored.Poll), Explorer: stored.Explorer,
		LeaveProving: options.LeaveProving, ConsentWindow: time.Duration(stored.ConsentWindow),
		BatchWindow: time.Duration(*cmp.Or(stored.BatchWindow, new(home.Duration(defaultBatchWindow)))),
		MaxBacklog:  int(stored.MaxBacklog), StoredPerDay: int64(stored.StoredMBPerDay) << 20,
		RequestsPerSecond: int(stored.RequestsPerSecond), Hosts: stored.Hosts, Log: options.Log,
	}
	if config.MinRelayerBalance, err = baseUnits("relayer.low_balance_eth", stored.Relayer.LowBalanceETH, protocol.Ether.Decimals); err != nil {
		return config, err
	}
	for i, hook := range stored.Webhooks {
		secret, err := keyfile.ReadToken(h.Path(hook.SecretFile))
		if err != nil {
			return config, badinput.Under(fmt.Sprintf("webhooks[%d].secret_file", i), err)
		}
		config.Webhooks = append(config.Webhooks, gate.Webhook{URL: hook.URL, Secret: secret})
	}
	if config.Secret, err = h.Secret(options.Password); err != nil || !h.HasChain() {
		return config, err
	}
	vault, err := OpenVault(ctx, stored.RPC, common.Address(stored.Vault))
	if err != nil {
		return config, err
	}
	config.Node, config.Vault = vault.Client.Client, vault.Address
	config.Relays, err = relays(ctx, h, vault, options.Password)
	return config, err
}

// Run serves until the context ends.
func (s *Service) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.gate.Run(ctx) })
	group.Go(func() error { return webserver.Serve(ctx, s.listener, s.gate.Handler()) })
	return errors.Join(group.Wait(), s.books.Close())
}

// Work runs a proving worker until the context ends. It reads the home's configuration and models, and no key.
func Work(ctx context.Context, h *home.Home, log *slog.Logger) error {
	books, err := h.OpenBooks(ctx)
	if err != nil {
		return err
	}
	log.InfoContext(ctx, "proving", "postgres", h.Database().IsPostgres())
	gate.Prove(ctx, books, h.Models(), log)
	return books.Close()
}

// OpenVault connects to a vault through one or more nodes.
func OpenVault(ctx context.Context, rpc []string, vault common.Address) (*chain.Vault, error) {
	if vault == (common.Address{}) {
		return nil, badinput.Errorf("vault", "is not set; run niyam deploy, or name the vault")
	}
	client, err := chain.Dial(ctx, rpc...)
	if err != nil {
		return nil, err
	}
	return client.OpenVault(ctx, vault)
}
