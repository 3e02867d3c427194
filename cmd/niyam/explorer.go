package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/explorer"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
)

func explorerFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "verify", Usage: "submit the sources to an explorer"},
		&cli.StringFlag{Name: "explorer", Value: "etherscan", Usage: "the `kind` of explorer: etherscan or sourcify"},
		&cli.StringFlag{Name: "explorer-api", Usage: "the `URL` of its API", DefaultText: "the public one"},
		&cli.StringFlag{Name: "api-key-file", Usage: "`file` whose first line is the Etherscan API key", DefaultText: "$ETHERSCAN_API_KEY"},
	}
}

// chooseExplorer returns nil without --verify.
func chooseExplorer(c *cli.Context) (_ explorer.Explorer, err error) {
	if !c.Bool("verify") {
		if c.IsSet("explorer") || c.IsSet("explorer-api") || c.IsSet("api-key-file") {
			return nil, badInput("--explorer, --explorer-api and --api-key-file go with --verify")
		}
		return nil, nil
	}
	api := strings.TrimSuffix(c.String("explorer-api"), "/")
	if c.IsSet("explorer-api") && (!strings.HasPrefix(api, "http://") && !strings.HasPrefix(api, "https://") || strings.Contains(api, "?")) {
		return nil, badInput("--explorer-api: must start with http:// or https://, and have no query")
	}
	switch c.String("explorer") {
	case "sourcify":
		return explorer.Sourcify{URL: cmp.Or(api, explorer.SourcifyURL)}, nil
	case "etherscan":
		key := os.Getenv("ETHERSCAN_API_KEY")
		if c.IsSet("api-key-file") {
			if key, err = keyfile.ReadLine(c.String("api-key-file")); err != nil {
				return nil, err
			}
		}
		if key = strings.TrimSpace(key); key == "" {
			return nil, badInput("Etherscan needs an API key: set ETHERSCAN_API_KEY, give --api-key-file, or use --explorer sourcify")
		}
		return explorer.Etherscan{URL: cmp.Or(api, explorer.EtherscanURL), Key: key}, nil
	}
	return nil, badInput("--explorer: %.20q is neither etherscan nor sourcify", c.String("explorer"))
}
