// Package service puts a gate, a worker or a relayer together from a home and runs it.
package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/httpapi"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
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

	home     *home.Home
	gate     *gate.Gate
	listener net.Listener
}

// Open prepares the gate of a home.
func Open(ctx context.Context, h *home.Home, options Options) (_ *Service, err error) {
	config := gate.Config{
		LeaveProving: options.LeaveProving, Finality: h.Config.Finality, MaxBacklog: int(h.Config.MaxBacklog),
		BatchWindow:   time.Duration(*cmp.Or(h.Config.BatchWindow, new(home.Duration(defaultBatchWindow)))),
		ConsentWindow: time.Duration(h.Config.ConsentWindow), Poll: time.Duration(h.Config.Poll),
	}
	if config.MinRelayerBalance, err = baseUnits("relayer.low_balance_eth", h.Config.Relayer.LowBalanceETH, protocol.Ether.Decimals); err != nil {
		return nil, err
	}
	if config.Secret, err = h.Secret(options.Password); err != nil {
		return nil, err
	}
	if h.HasChain() {
		if config.Vault, err = OpenVault(ctx, h.Config.RPC, common.Address(h.Config.Vault)); err != nil {
			return nil, err
		}
		if config.Relays, err = relays(ctx, h, config.Vault, options.Password); err != nil {
			return nil, err
		}
	}
	if config.WorkerConfig, err = workerConfig(ctx, h, options.Log); err != nil {
		return nil, err
	}
	if h.HasChain() {
		config.LoadModel = func(model common.Hash) (*gate.Model, error) { return h.ModelOn(config.Vault.Client, model) }
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, config.DB.Close())
		}
	}()
	if config.Webhooks, err = signers(h, config.Webhooks); err != nil {
		return nil, err
	}
	s := &Service{home: h}
	if s.gate, err = gate.Open(ctx, config); err != nil {
		return nil, err
	}
	if s.listener, err = net.Listen("tcp", cmp.Or(h.Config.Listen, home.DefaultListen)); err != nil {
		return nil, err
	}
	s.URL = "http://" + s.listener.Addr().String()
	return s, nil
}

// Run serves until the context ends.
func (s *Service) Run(ctx context.Context) error {
	config := s.home.Config
	handler := httpapi.New(s.gate, httpapi.Config{Hosts: config.Hosts, RequestsPerSecond: int(config.RequestsPerSecond)})
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.gate.Run(ctx) })
	group.Go(func() error { return webserver.Serve(ctx, s.listener, handler) })
	return errors.Join(group.Wait(), s.gate.DB.Close())
}

// Work runs a proving worker until the context ends. It reads the home's configuration and models, and no key.
func Work(ctx context.Context, h *home.Home, log *slog.Logger) error {
	config, err := workerConfig(ctx, h, log)
	if err != nil {
		return err
	}
	defer config.DB.Close()
	worker, err := gate.NewWorker(config)
	if err != nil {
		return err
	}
	log.InfoContext(ctx, "proving", "postgres", store.IsPostgres(h.Database()))
	return worker.Run(ctx)
}

// OpenVault connects to a vault through one or more nodes.
func OpenVault(ctx context.Context, rpc []string, vault common.Address) (*chain.Vault, error) {
	if vault == (common.Address{}) {
		return nil, strictjson.Errorf("vault", "is not set; run niyam deploy, or name the vault")
	}
	client, err := chain.Dial(ctx, rpc...)
	if err != nil {
		return nil, err
	}
	return client.OpenVault(ctx, vault)
}

func workerConfig(ctx context.Context, h *home.Home, log *slog.Logger) (config gate.WorkerConfig, err error) {
	config = gate.WorkerConfig{LoadModel: h.Model, Explorer: h.Config.Explorer, Log: log}
	for _, hook := range h.Config.Webhooks {
		config.Webhooks = append(config.Webhooks, gate.Webhook{URL: hook.URL})
	}
	config.DB, err = h.OpenDB(ctx)
	return config, err
}

// signers adds their secrets to the webhooks. A worker queues deliveries and never signs, so it goes without.
func signers(h *home.Home, hooks []gate.Webhook) ([]gate.Webhook, error) {
	const shortestSecret = len("whsec_") + 32 // 24 bytes in base64, as the standard asks
	for i, hook := range h.Config.Webhooks {
		field := fmt.Sprintf("webhooks[%d].secret_file", i)
		secret, err := keyfile.ReadToken(h.Path(hook.SecretFile))
		if err != nil {
			return nil, strictjson.Under(field, err)
		}
		hooks[i].Signer, err = standardwebhooks.NewWebhook(secret)
		if err != nil || !strings.HasPrefix(secret, "whsec_") || len(secret) < shortestSecret {
			return nil, strictjson.Errorf(field, "must hold whsec_ and then at least 24 random bytes in base64")
		}
	}
	return hooks, nil
}
