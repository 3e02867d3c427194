package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/explorer"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Options say what to deploy: a model, and with an Owner also a registry and a vault.
type Options struct {
	Client   *chain.Client
	Signer   chain.Signer
	Keyring  *circuits.Keyring
	Sizes    []int          // rising
	Compiler *solc.Compiler // nil links the verifiers
	Registry common.Address // to publish in, where there is no Owner
	Owner    common.Address
	Progress io.Writer
}

// Deployment is a list of transactions that can be priced, and run any number of times.
type Deployment struct {
	Options
	Manifest *protocol.ModelManifest
	// Dir is where the record and the compiler's inputs go. Set it before Estimate.
	Dir string

	steps           []*step
	registry, vault *step
	record          Record
}

// step is one transaction. Its call is made late, since it may hold the addresses of earlier steps.
type step struct {
	name    string
	call    func() chain.Call
	runtime []byte      // nil for the step that publishes
	build   *solc.Build // nil without its sources
	address common.Address
}

// Prepare compiles what is to be deployed. It sends and writes nothing.
func Prepare(ctx context.Context, options Options) (d *Deployment, err error) {
	if err := options.Keyring.CheckFor(options.Client.ID, options.Sizes); err != nil {
		return nil, err
	}
	d = &Deployment{Options: options, registry: &step{address: options.Registry}}
	if d.Owner != (common.Address{}) {
		if d.registry, err = d.addContract(ctx, "ModelRegistry", bindings.ModelRegistryMetaData.Bin, chain.DeployRegistry); err != nil {
			return nil, err
		}
	}
	if err := d.addModel(ctx); err != nil {
		return nil, err
	}
	if d.Owner != (common.Address{}) {
		d.vault, err = d.addContract(ctx, "Vault", bindings.VaultMetaData.Bin, func() chain.Call { return chain.DeployVault(d.Owner, d.registry.address) })
	}
	return d, err
}

func (d *Deployment) addContract(ctx context.Context, name, release string, call func() chain.Call) (*step, error) {
	build, err := rebuild(ctx, d.Progress, d.Compiler, name, release)
	if err != nil {
		return nil, err
	}
	return d.addCreation(ctx, &step{name: name, call: call, build: build})
}

func (d *Deployment) addCreation(ctx context.Context, s *step) (_ *step, err error) {
	if s.runtime, err = runtimeCode(ctx, d.Client, s.call().Data); err != nil {
		return nil, fmt.Errorf("simulating %s: %w", s.name, err)
	}
	d.steps = append(d.steps, s)
	return s, nil
}

func (d *Deployment) addModel(ctx context.Context) error {
	d.Manifest = NewManifest(d.Keyring.Model(), d.Signer.Address())
	var verifiers []*step
	for _, size := range d.Sizes {
		key, err := d.Keyring.Key(size)
		if err != nil {
			return err
		}
		creation, build, err := verifierCode(ctx, d.Compiler, key)
		if err != nil {
			return err
		}
		s, err := d.addCreation(ctx, &step{name: fmt.Sprintf("Verifier-%d", size), build: build, call: func() chain.Call { return chain.Call{Data: creation} }})
		if err != nil {
			return err
		}
		verifiers = append(verifiers, s)
		d.Manifest.Verifiers = append(d.Manifest.Verifiers, pin(size, s.runtime, key))
	}
	d.steps = append(d.steps, &step{name: "publish", call: func() chain.Call {
		var addresses []common.Address
		for _, verifier := range verifiers {
			addresses = append(addresses, verifier.address)
		}
		return d.Client.Registry(d.registry.address).Publish(d.Manifest, addresses)
	}})
	return nil
}

// Vault returns the vault's address after Run, or zero if there is none to make.
func (d *Deployment) Vault() common.Address {
	if d.vault == nil {
		return common.Address{}
	}
	return d.vault.address
}

// Run sends whatever the chain does not show yet, and checks each result.
func (d *Deployment) Run(ctx context.Context) error {
	if err := os.MkdirAll(d.Dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(d.Dir, "lock"))
	if locked, err := lock.TryLock(); !locked {
		return errors.Join(fmt.Errorf("cannot lock %s: is another niyam deploying from it?", d.Dir), err)
	}
	defer lock.Close()
	if err := d.load(); err != nil {
		return err
	}
	for _, s := range d.steps {
		if s.build != nil {
			if err := jsonfile.Write(filepath.Join(d.Dir, s.name+".input.json"), s.build.Input); err != nil {
				return err
			}
		}
		if err := progress.While(d.Progress, s.name, func() error { return d.complete(ctx, s) }); err != nil {
			return fmt.Errorf("%s: %w; the same command resumes from here", s.name, err)
		}
	}
	return d.checkWiring(ctx)
}

// checkWiring covers what a comparison of code leaves out.
func (d *Deployment) checkWiring(ctx context.Context) error {
	registry := d.Client.Registry(d.registry.address)
	if d.vault != nil {
		vault, err := d.Client.OpenVault(ctx, d.vault.address)
		if err != nil {
			return err
		}
		if vault.Registry.Address != registry.Address {
			return fmt.Errorf("%w: the vault at %s uses another registry", ErrMismatch, vault.Address)
		}
		return nil
	}
	active, err := registry.IsActive(ctx, d.record.Model)
	if err == nil && !active {
		err = badinput.Errorf("model", "%s has been retired", d.record.Model)
	}
	return err
}

// Submit has an explorer verify the sources that were compiled.
func (d *Deployment) Submit(ctx context.Context, to explorer.Explorer) error {
	for _, s := range d.steps {
		if s.build == nil {
			continue
		}
		submission := explorer.Submission{
			Build: s.build, ChainID: d.Client.ID, Address: s.address,
			Tx: d.record.Steps[s.name].Tx, Arguments: s.call().Data[len(s.build.Creation):],
		}
		if err := progress.While(d.Progress, "Verifying the source of "+s.name, func() error { return to.Verify(ctx, submission) }); err != nil {
			return fmt.Errorf("all is deployed, but the source of %s is not verified: %w", s.name, err)
		}
	}
	return nil
}
