package owner

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/ceremony"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/explorer"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Publication is a Judge to be published.
type Publication struct {
	Judge     *judge.Model
	Sizes     []int
	Ceremony  string // its folder; with none, the keys are for development
	Source    string // a clone of Niyam, if there is one
	Publisher chain.Signer
	Explorer  explorer.Explorer // to submit the sources to, if any
	DryRun    bool
	Progress  io.Writer
}

// Keys returns the ceremony's keys, or else development keys.
func (p Publication) Keys() (*circuits.Keyring, error) {
	if p.Ceremony == "" {
		return deploy.DevKeys(p.Progress, p.Judge, p.Sizes)
	}
	finished, err := ceremony.Open(p.Ceremony, ceremony.Options{Model: p.Judge, Sizes: p.Sizes})
	if err != nil {
		return nil, err
	}
	return finished.Keyring()
}

// Compiler returns the solc for a chain. A dev chain needs none.
func (p Publication) Compiler(node *chain.Client) (*solc.Compiler, error) {
	if node.IsDev() && p.Source == "" && p.Explorer == nil {
		return nil, nil
	}
	return solc.Find(p.Source)
}

// Install makes a Judge the model of a home with no chain. With no verifier contracts, its commitment pins the keys alone.
func Install(h *home.Home, p Publication) error {
	p.Sizes = []int{1}
	keyring, err := p.Keys()
	if err != nil {
		return err
	}
	key, err := keyring.Key(1)
	if err != nil {
		return err
	}
	manifest := deploy.NewManifest(p.Judge, common.Address{})
	manifest.Verifiers = []protocol.ModelVerifier{{Size: 1, KeyHash: key.Hash()}}
	return h.AddModel(&gate.Model{Manifest: manifest, Keyring: keyring})
}

// Outcome is what was deployed. After a dry run there is only the Cost.
type Outcome struct {
	Cost *deploy.Cost
	File string // the deployment's record
}

// Publish registers a Judge in a vault's registry, and makes it the home's model.
func Publish(ctx context.Context, h *home.Home, vault *chain.Vault, p Publication) (*Outcome, error) {
	d, err := p.prepare(ctx, deploy.Options{Client: vault.Client, Registry: vault.Registry.Address})
	if err != nil {
		return nil, err
	}
	d.Dir = h.Path(filepath.Join(deploymentsDir, d.Manifest.Commitment().Hex()))
	return p.run(ctx, d, func() error { return h.AddModel(&gate.Model{Manifest: d.Manifest, Keyring: d.Keyring}) })
}

const deploymentsDir = "deployments"

// Deploy makes a registry with a Judge in it, and a vault, and enters them in the home. Run again, it does what is left.
func Deploy(ctx context.Context, h *home.Home, node *chain.Client, p Publication, vaultOwner common.Address) (*Outcome, error) {
	dir := filepath.Join(deploymentsDir, "vault")
	switch {
	case h.Config.Vault != (protocol.Address{}) && !h.Has(filepath.Join(dir, deploy.RecordFile)):
		return nil, badinput.Errorf("vault", "this home already has %s; another vault needs another home", h.Config.Vault)
	case vaultOwner == (common.Address{}):
		return nil, badinput.Errorf("--owner", "is the zero address")
	case p.Explorer != nil && p.Source == "":
		return nil, badinput.Errorf("--verify", "needs the vault's sources: give --source, a clone of Niyam in which make tools has run")
	}
	d, err := p.prepare(ctx, deploy.Options{Client: node, Owner: vaultOwner})
	if err != nil {
		return nil, err
	}
	d.Dir = h.Path(dir)
	return p.run(ctx, d, func() error {
		if h.Config.Vault == protocol.Address(d.Vault()) {
			return nil // and a model published since stays the home's
		}
		h.Config.Vault = protocol.Address(d.Vault())
		adoptNetwork(&h.Config, node.ID)
		return h.AddModel(&gate.Model{Manifest: d.Manifest, Keyring: d.Keyring})
	})
}

// adoptNetwork fills in what is known of a chain, where the configuration is silent.
func adoptNetwork(config *home.Config, chainID uint64) {
	network, known := deploy.Networks[chainID]
	if !known {
		return
	}
	if config.Assets == nil {
		config.Assets = map[string]protocol.Address{}
	}
	config.Assets["USDC"] = cmp.Or(config.Assets["USDC"], protocol.Address(network.USDC))
	config.Explorer = cmp.Or(config.Explorer, network.Explorer)
}

func (p Publication) prepare(ctx context.Context, options deploy.Options) (_ *deploy.Deployment, err error) {
	if err := circuits.RequireDevChain(options.Client.ID); err != nil && p.Ceremony == "" {
		return nil, fmt.Errorf("%w; run niyam model ceremony, and give its folder as --ceremony", err)
	}
	options.Signer, options.Sizes, options.Progress = p.Publisher, p.Sizes, p.Progress
	if options.Compiler, err = p.Compiler(options.Client); err != nil {
		return nil, err
	}
	if options.Keyring, err = p.Keys(); err != nil {
		return nil, err
	}
	return deploy.Prepare(ctx, options)
}

// run enters the result in the home before it turns to the explorer, whose failure then loses nothing.
func (p Publication) run(ctx context.Context, d *deploy.Deployment, enter func() error) (*Outcome, error) {
	cost, err := d.Estimate(ctx)
	if err != nil || p.DryRun {
		return &Outcome{Cost: cost}, err
	}
	cost.Print(p.Progress)
	if err := cost.RequireFunds(); err != nil {
		return nil, err
	}
	if err := d.Run(ctx); err != nil {
		return nil, err
	}
	if err = enter(); err == nil && p.Explorer != nil {
		err = d.Submit(ctx, p.Explorer)
	}
	return &Outcome{Cost: cost, File: d.Path()}, err
}
