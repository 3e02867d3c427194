package relayer_test

import (
	"context"
	"log"
	"net/http"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/relayer"
	"github.com/niyam-ai/niyam/relayer/remote"
)

// This serves a relayer for one vault. A gate uses it by listing its URL under "relays".
func Example() {
	ctx := context.Background()
	client, err := ethclient.DialContext(ctx, "http://127.0.0.1:8545")
	if err != nil {
		log.Fatal(err)
	}
	node, err := relayer.NewNode(ctx, client)
	if err != nil {
		log.Fatal(err)
	}
	gasKey, err := crypto.HexToECDSA(os.Getenv("GAS_KEY"))
	if err != nil {
		log.Fatal(err)
	}
	vault := common.HexToAddress(os.Getenv("VAULT"))
	relay, err := relayer.New(ctx, node, vault, relayer.NewKeySigner(gasKey), relayer.Config{SessionGasPerDay: 10_000_000})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(http.ListenAndServe("127.0.0.1:8403", remote.Handler(relay)))
}
