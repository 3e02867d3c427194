// Package dev starts everything that an agent needs, with play money: a chain, the contracts,
// a funded vault, an open session and a gate.
package dev

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Options describe a stack.
type Options struct {
	// An Intent that only guards tools gets a stack with no chain, whose World is nil.
	Intent *protocol.Intent
	Sizes  []int
	// RPC is a dev node. If it is empty, an embedded geth is started.
	RPC string
	// NoApprover leaves out the dev approver, who otherwise stands in when the intent names none.
	NoApprover bool
	// Config is where the home's configuration starts from.
	Config   home.Config
	Progress io.Writer
	Log      *slog.Logger
}

// Stack is a dev environment.
type Stack struct {
	*deploy.World
	RPC      string
	Home     *home.Home
	Password string
	Sealed   *protocol.Sealed
	// URL is the gate's, once Serve has started it.
	URL string

	options  Options
	cleanups []func() error
}

// Start prepares a stack and starts its gate. Close ends it.
func Start(ctx context.Context, options Options) (*Stack, error) {
	s, err := Prepare(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := s.Serve(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Prepare does all but start the gate.
func Prepare(ctx context.Context, options Options) (*Stack, error) {
	if err := checkIntent(options.Intent); err != nil {
		return nil, err
	}
	s := &Stack{options: options, RPC: options.RPC, Password: rand.Text()}
	steps := []func(context.Context) error{s.deploy, s.makeHome, s.enterChain, s.seal, s.openSession}
	if options.Intent.OnlyGuardsTools() {
		steps = []func(context.Context) error{s.makeHome, s.installJudge, s.seal}
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

// checkIntent finds a mistake before any time goes into keys and contracts.
func checkIntent(intent *protocol.Intent) error {
	decimals, known := map[string]uint8{"USDC": 6, protocol.Ether.Symbol: protocol.Ether.Decimals}[intent.Asset]
	if !known && !intent.OnlyGuardsTools() {
		return badinput.Errorf("asset", "niyam dev has play money only in USDC and ETH")
	}
	if _, err := intent.Caps(decimals); err != nil {
		return err
	}
	_, err := policy.Compile(intent, policy.Options{Decimals: decimals, CanAsk: true})
	return err
}

func (s *Stack) deploy(ctx context.Context) error {
	if s.RPC == "" {
		geth, err := devchain.Start(devchain.Options{})
		if err != nil {
			return fmt.Errorf("starting the embedded chain: %w", err)
		}
		s.RPC, s.cleanups = geth.URL, append(s.cleanups, geth.Close)
	}
	node, err := chain.Dial(ctx, s.RPC)
	if err != nil {
		return err
	}
	if err := circuits.RequireDevChain(node.ID); err != nil {
		return err
	}
	keyring, err := deploy.DevKeys(s.options.Progress, judge.Default(), s.options.Sizes)
	if err != nil {
		return err
	}
	s.World, err = deploy.NewWorld(ctx, node, keyring, s.options.Sizes)
	return err
}

func (s *Stack) makeHome(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "niyam-dev-")
	if err != nil {
		return err
	}
	s.cleanups = append(s.cleanups, func() error { return os.RemoveAll(dir) })
	config := s.options.Config
	config.Listen = cmp.Or(config.Listen, "127.0.0.1:0")
	config.BatchWindow = cmp.Or(config.BatchWindow, new(home.Duration(0)))
	config.Relayer.SessionGasPerDay = cmp.Or(config.Relayer.SessionGasPerDay, math.MaxInt64)
	config.Relayer.BumpAfter = cmp.Or(config.Relayer.BumpAfter, home.Duration(2*time.Second))
	config.RequestsPerSecond = cmp.Or(config.RequestsPerSecond, 10_000)
	if len(config.RPC) == 0 && s.World != nil {
		config.RPC = protocol.Strings{s.RPC}
	}
	if s.Home, err = home.Create(ctx, dir, config, s.Password, keyfile.Throwaway); err != nil {
		return err
	}
	if err := os.RemoveAll(s.Home.Path(home.DevApproverKey)); err != nil {
		return err
	}
	if !s.options.NoApprover {
		if _, err := keyfile.Generate(s.Home.Path(home.DevApproverKey), s.Password, keyfile.Throwaway); err != nil {
			return err
		}
	}
	return keyfile.WriteNew(s.Home.Path(home.DevPassword), []byte(s.Password))
}

func (s *Stack) installJudge(context.Context) error {
	return owner.Install(s.Home, owner.Publication{Judge: judge.Default(), Progress: s.options.Progress})
}

// enterChain tells the home what has been deployed, and funds its relayer.
func (s *Stack) enterChain(ctx context.Context) error {
	config := &s.Home.Config
	config.Vault, config.Assets = protocol.Address(s.Vault.Address), map[string]protocol.Address{"USDC": protocol.Address(s.USDC.Address)}
	if err := keyfile.Write(s.Home.Path(home.DevOwnerKey), s.Owner.Key, s.Password, keyfile.Throwaway); err != nil {
		return err
	}
	if err := s.Home.AddModel(&gate.Model{Manifest: s.Manifest, Keyring: s.Keyring}); err != nil {
		return err
	}
	relayer, err := keyfile.Address(s.Home.Path(home.RelayerKey))
	if err != nil {
		return err
	}
	return s.Give(ctx, protocol.Ether, relayer, protocol.NewAmount(10*params.Ether))
}

func (s *Stack) seal(ctx context.Context) (err error) {
	s.Sealed, err = owner.Seal(ctx, s.Home, s.Password, s.options.Intent, gate.DefaultAgent)
	return err
}

func (s *Stack) openSession(ctx context.Context) error {
	if err := s.Give(ctx, s.Sealed.Asset, s.Vault.Address, s.Sealed.Terms.Caps.Total); err != nil {
		return fmt.Errorf("funding the vault: %w", err)
	}
	if _, err := s.Vault.Transact(ctx, s.Owner, s.Vault.Open(&s.Sealed.Terms)); err != nil {
		return fmt.Errorf("opening the session: %w", err)
	}
	return nil
}

// Serve starts the gate in this process. It runs until Close, whatever becomes of the context.
func (s *Stack) Serve(ctx context.Context) error {
	served, err := service.Open(ctx, s.Home, service.Options{Password: s.Password, Log: s.options.Log})
	if err != nil {
		return err
	}
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	done := make(chan error, 1)
	go func() { done <- served.Run(running) }()
	s.URL, s.cleanups = served.URL, append(s.cleanups, func() error { stop(); return <-done })
	return nil
}

// Client returns a client with the home's token for a role.
func (s *Stack) Client(role api.Role) (*client.Client, error) {
	token, err := keyfile.ReadLine(s.Home.TokenPath(role))
	return client.New(s.URL, token), err
}

// Balance returns what an account holds of the session's asset.
func (s *Stack) Balance(ctx context.Context, account common.Address) (protocol.Decimal, error) {
	units, err := s.Vault.Balance(ctx, s.Sealed.Asset.Address, account)
	if err != nil {
		return "", err
	}
	return protocol.FormatUnits(units, s.Sealed.Asset.Decimals), nil
}

// Env returns the variables by which commands find the stack.
func (s *Stack) Env() map[string]string {
	env := map[string]string{
		"NIYAM_URL": s.URL, "NIYAM_TOKEN_FILE": s.Home.TokenPath(api.Agent), "NIYAM_HOME": s.Home.Dir, "NIYAM_INTENT_HASH": s.Sealed.IntentHash.Hex(),
	}
	if s.World != nil {
		env["NIYAM_RPC"], env["NIYAM_VAULT"], env["NIYAM_ASSET"] = s.RPC, s.Vault.Address.Hex(), s.Sealed.Asset.Address.Hex()
	}
	return env
}

// Guard returns a guard with the guard's token, pinned to the sessions of the stack's home.
func (s *Stack) Guard() (*guard.Guard, error) {
	token, err := keyfile.ReadLine(s.Home.Path(home.ExecutorToken))
	return guard.New(client.New(s.URL, token), s.Home.Session), err
}

// Close stops all that the stack started, and removes its home.
func (s *Stack) Close() (err error) {
	for i := len(s.cleanups) - 1; i >= 0; i-- {
		err = errors.Join(err, s.cleanups[i]())
	}
	s.cleanups = nil
	return err
}
