package gate_test

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// A gate and its relayer run inside this program, on a home whose vault has an open session.
// The program pays through the gate, and then audits the vault against the gate's records.
func Example() {
	ctx := context.Background()
	vault := common.HexToAddress(os.Getenv("NIYAM_VAULT"))
	node := must(ethclient.DialContext(ctx, os.Getenv("NIYAM_RPC")))
	defer node.Close()
	relay := must(relayer.New(ctx, must(relayer.NewNode(ctx, node)), vault, relayer.NewKeySigner(readKey(inHome("relayer.key"))), relayer.Config{}))

	books := must(gate.OpenBooks(ctx, gate.Database(inHome("niyam.db")), inHome("journal")))
	defer books.Close()
	g := must(gate.Open(ctx, gate.Config{
		Books: books, Secret: readSecret(), Models: gate.Models(inHome("models")),
		Node: node, Vault: vault, Relays: []relayer.Relay{relay},
	}))
	url, stop := serve(g)
	defer stop()

	token := must(books.NewToken(ctx, gate.Token{Role: api.Agent}))
	paid := must(client.New(url, token.Bearer).Pay(ctx, protocol.PayArguments{To: "acme", Amount: "12.50", Ref: "INV-1"}))
	fmt.Println(paid.Message)

	var export strings.Builder
	must(books.Export(ctx, &export, gate.Selection{}))
	records := must(audit.ReadRecords(strings.NewReader(export.String())))
	defer records.Close()
	report := must(audit.Vault(ctx, node, vault, audit.Options{Records: []*audit.Records{records}}))
	fmt.Printf("Audit: %s; actions: %d; records opened: %d\n", report.Result, report.ActionCount, report.Disclosed)
}

// With no node, a gate decides and proves tool calls, under an intent that has no asset.
// A program that then runs the tools should ask through package guard, which checks each proof.
func Example_toolsOnly() {
	ctx := context.Background()
	books := must(gate.OpenBooks(ctx, gate.Database(inHome("niyam.db")), inHome("journal")))
	defer books.Close()
	url, stop := serve(must(gate.Open(ctx, gate.Config{Books: books, Secret: readSecret(), Models: gate.Models(inHome("models"))})))
	defer stop()

	agent := client.New(url, must(books.NewToken(ctx, gate.Token{Role: api.Agent})).Bearer)
	for _, tool := range []string{"read_inbox", "send_mail"} {
		asked := must(agent.Submit(ctx, &api.Request{Tool: tool, Arguments: json.RawMessage(`{}`)}, api.Options{}, 0))
		fmt.Println(tool, must(agent.Wait(ctx, asked)).State)
	}
}

// Books can be opened while a gate is running on them.
func ExampleOpenBooks() {
	ctx := context.Background()
	books := must(gate.OpenBooks(ctx, gate.Database(inHome("niyam.db")), inHome("journal")))
	defer books.Close()
	fmt.Println(must(books.CurrentIntent(ctx, gate.DefaultAgent)).Intent.Purpose)
}

// serve runs a gate, and serves it on a free port of this machine.
func serve(g *gate.Gate) (url string, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- g.Run(ctx) }()
	server := httptest.NewServer(g.Handler())
	return server.URL, func() {
		cancel()
		if err := <-done; err != nil {
			log.Print(err)
		}
		server.Close()
	}
}

// readSecret also reads the keys that niyam rotate has retired. Without them, a gate could not read the references that they hid.
func readSecret() *gate.Secret {
	var retired []*ecdsa.PrivateKey
	for _, path := range must(filepath.Glob(inHome("retired/*.gate.key"))) {
		retired = append(retired, readKey(path))
	}
	return gate.NewSecret(readKey(inHome("gate.key")), retired...)
}

func readKey(path string) *ecdsa.PrivateKey {
	password := strings.TrimRight(string(must(os.ReadFile(os.Getenv("NIYAM_PASSWORD_FILE")))), "\r\n")
	return must(keystore.DecryptKey(must(os.ReadFile(path)), password)).PrivateKey
}

func inHome(name string) string { return filepath.Join(os.Getenv("NIYAM_HOME"), name) }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
