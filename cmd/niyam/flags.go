package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// The flags that several commands share, each beside the function that reads it. No secret is a flag's value.

func homeFlag() cli.Flag {
	return &cli.StringFlag{Name: "home", Usage: "the gate's `folder`", EnvVars: []string{"NIYAM_HOME"}, DefaultText: "~/.niyam"}
}

func homeDir(c *cli.Context) string {
	userHome, _ := os.UserHomeDir() // without one, the default is in the current folder
	return cmp.Or(c.String("home"), filepath.Join(userHome, ".niyam"))
}

func openHome(c *cli.Context) (*home.Home, error) { return home.Open(homeDir(c)) }

// optionalHome returns nil where there is none.
func optionalHome(c *cli.Context) (*home.Home, error) {
	h, err := openHome(c)
	if errors.Is(err, home.ErrNoHome) || errors.Is(err, os.ErrPermission) {
		return nil, nil
	}
	return h, err
}

func passwordFlag() cli.Flag {
	return &cli.StringFlag{Name: "password-file", Usage: "`file` whose first line is the password of the home's keys", EnvVars: []string{"NIYAM_PASSWORD_FILE"}}
}

func homePassword(c *cli.Context, h *home.Home) (string, error) {
	if h.Has(home.DevPassword) {
		return keyfile.ReadLine(h.Path(home.DevPassword))
	}
	// Where --password-file is also a keystore's flag, the variable is not bound to it.
	if file := os.Getenv("NIYAM_PASSWORD_FILE"); file != "" && c.String("password-file") == "" {
		return keyfile.ReadLine(file)
	}
	return readPassword(c, "password-file", "Password of the gate's keys")
}

// readPassword reads the file that a flag names, or else asks at the terminal.
func readPassword(c *cli.Context, flag, prompt string) (string, error) {
	if file := c.String(flag); file != "" {
		return keyfile.ReadLine(file)
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return "", badInput("--%s is missing, and there is no terminal to ask for the password at", flag)
	}
	fmt.Fprintf(c.App.ErrWriter, "%s: ", prompt)
	defer fmt.Fprintln(c.App.ErrWriter)
	password, err := term.ReadPassword(int(os.Stdin.Fd()))
	return string(password), err
}

func keystoreFlags(whose string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "keystore", Usage: "keystore `file` of " + whose},
		&cli.StringFlag{Name: "keystore-password-file", Aliases: []string{"password-file"}, Usage: "`file` whose first line is the keystore's password"},
	}
}

// readKeystore opens --keystore. Without that flag, in a home made by niyam dev, it opens one of the dev keys.
func readKeystore(c *cli.Context, devKey string) (signer chain.KeySigner, err error) {
	path, password := c.String("keystore"), ""
	if path != "" {
		password, err = readPassword(c, "keystore-password-file", "Password of "+path)
	} else if h, _ := optionalHome(c); h != nil && h.Has(devKey) {
		path = h.Path(devKey)
		password, err = homePassword(c, h)
	} else {
		err = badInput("--keystore is missing; see %s --help", c.Command.HelpName)
	}
	if err == nil {
		signer.Key, err = keyfile.Read(path, password)
	}
	return signer, err
}

func rpcFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "rpc", Usage: "`URL` of the chain's node; repeat it for others to fall back on", EnvVars: []string{"NIYAM_RPC"}}
}

func vaultFlags() []cli.Flag {
	return []cli.Flag{rpcFlag(), &cli.StringFlag{Name: "vault", Usage: "the vault's `address`", EnvVars: []string{"NIYAM_VAULT"}}, homeFlag()}
}

// openVault takes the node and the vault from the flags, or else from the home. A zero fallback is none.
func openVault(c *cli.Context, fallback common.Address) (*chain.Vault, error) {
	rpc, vault := c.StringSlice("rpc"), fallback
	var err error
	if c.IsSet("vault") {
		if vault, err = protocol.ParseAddress(c.String("vault")); err != nil {
			return nil, badinput.Under("--vault", err)
		}
	}
	if len(rpc) == 0 || vault == (common.Address{}) {
		h, err := optionalHome(c)
		if err != nil {
			return nil, err
		}
		if h == nil {
			return nil, badInput("give --rpc and --vault, or a --home that has them")
		}
		if vault = cmp.Or(vault, common.Address(h.Config.Vault)); len(rpc) == 0 {
			rpc = h.Config.RPC
		}
	}
	return service.OpenVault(c.Context, rpc, vault)
}

func gateFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "url", Usage: "the gate's `URL`", EnvVars: []string{"NIYAM_URL"}, DefaultText: "http://" + home.DefaultListen},
		&cli.StringFlag{Name: "token-file", Usage: "`file` that holds the bearer token", DefaultText: "$NIYAM_TOKEN_FILE, or the home's"},
		homeFlag(),
	}
}

var errNoGate = badInput("there is no gate to ask: put \"niyam dev --\" before this command to try it, or set NIYAM_URL and NIYAM_TOKEN_FILE")

// dialGate uses --token-file if it is given. Otherwise an agent's command prefers $NIYAM_TOKEN_FILE,
// and an owner's command the home's token for its role.
func dialGate(c *cli.Context, role api.Role) (*client.Client, error) {
	h, err := optionalHome(c)
	if err != nil {
		return nil, err
	}
	listen, homeToken := "", ""
	if h != nil {
		listen, homeToken = h.Config.Listen, h.TokenPath(role)
	}
	file := cmp.Or(c.String("token-file"), os.Getenv("NIYAM_TOKEN_FILE"), homeToken)
	if role != api.Agent {
		file = cmp.Or(c.String("token-file"), homeToken, file)
	}
	if file == "" {
		return nil, errNoGate
	}
	gateURL := cmp.Or(c.String("url"), "http://"+cmp.Or(listen, home.DefaultListen))
	if !strings.HasPrefix(gateURL, "http://") && !strings.HasPrefix(gateURL, "https://") {
		return nil, badInput("--url: must start with http:// or https://")
	}
	token, err := keyfile.ReadToken(file)
	if err != nil {
		return nil, badInput("reading the token: %w; name its file with --token-file or NIYAM_TOKEN_FILE", err)
	}
	return client.New(gateURL, token), nil
}

func sizesFlag() cli.Flag {
	return &cli.StringFlag{Name: "batch-sizes", Value: "1,8", Usage: "the circuits' `sizes`: how many actions one proof can settle"}
}

func batchSizes(c *cli.Context) (sizes []int, err error) {
	for text := range strings.SplitSeq(c.String("batch-sizes"), ",") {
		size, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || size < 1 || size > protocol.MaxBatchSize {
			return nil, badInput("--batch-sizes: %.20q is not a number from 1 to %d", text, protocol.MaxBatchSize)
		}
		sizes = append(sizes, size)
	}
	return slices.Compact(slices.Sorted(slices.Values(sizes))), nil
}

func parseHash(name, text string) (hash common.Hash, err error) {
	if hash.UnmarshalText([]byte(text)) != nil {
		return hash, badInput("%s: %.70q is not a hash: 0x and 64 hex digits", name, text)
	}
	return hash, nil
}
