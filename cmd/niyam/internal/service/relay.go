package service

import (
	"context"
	"log/slog"
	"math/big"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/webserver"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/relayer"
	"github.com/niyam-ai/niyam/relayer/remote"
)

// relays returns the relayers that the home names, or else one in this process.
func relays(ctx context.Context, h *home.Home, vault *chain.Vault, password string) (relays []relayer.Relay, err error) {
	for _, url := range h.Config.Relays {
		relays = append(relays, remote.Client{URL: url})
	}
	if len(relays) > 0 {
		return relays, nil
	}
	own, err := NewRelayer(ctx, vault, h.Config.Relayer, h.Path(home.RelayerKey), password)
	return []relayer.Relay{own}, err
}

// NewRelayer returns a relayer whose gas key is with the configured signer, or else in a keystore.
func NewRelayer(ctx context.Context, vault *chain.Vault, config home.Relayer, keystore, password string) (*relayer.Relayer, error) {
	const gweiDecimals = 9
	maxFee, err := baseUnits("relayer.max_fee_gwei", config.MaxFeeGwei, gweiDecimals)
	if err != nil {
		return nil, err
	}
	var signer relayer.Signer
	if config.Signer != "" {
		signer, err = chain.DialSigner(ctx, config.Signer, common.Address(config.Account))
	} else {
		key, readErr := keyfile.Read(keystore, password)
		signer, err = relayer.NewKeySigner(key), readErr
	}
	if err != nil {
		return nil, err
	}
	return relayer.New(ctx, vault.Client, vault.Address, signer, relayer.Config{
		MaxFeePerGas: maxFee, BumpAfter: time.Duration(config.BumpAfter), SessionGasPerDay: config.SessionGasPerDay,
	})
}

// baseUnits returns nil for a setting that is left out.
func baseUnits(field string, setting protocol.Decimal, decimals uint8) (*big.Int, error) {
	if setting == "" {
		return nil, nil
	}
	amount, err := setting.Amount(decimals)
	return amount.Big(), badinput.Under(field, err)
}

// Relay serves a relayer by itself until the context ends.
func Relay(ctx context.Context, relay relayer.Relay, listen string, hosts []string, log *slog.Logger) error {
	account, err := relay.Account(ctx)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return err
	}
	log.InfoContext(ctx, "relaying", "url", "http://"+listener.Addr().String(), "account", account)
	return webserver.Serve(ctx, listener, webserver.SameSite(hosts, remote.Handler(relay)))
}
