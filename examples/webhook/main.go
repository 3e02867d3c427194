// Command webhook receives a gate's webhooks, and acts on a trigger only after checking its proof.
//
//	go run ./examples/webhook -secret-file webhook.secret -intent intent.sealed.json
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

type receiver struct {
	webhook    *standardwebhooks.Webhook
	intentHash common.Hash
	policy     *policy.Policy

	// A delivery can come twice. A real receiver keeps this in the database that it acts on.
	fired sync.Map
}

func main() {
	secretFile := flag.String("secret-file", "", "the file that the gate's secret_file names")
	intentFile := flag.String("intent", "", "the sealed intent whose triggers to trust")
	listen := flag.String("listen", "127.0.0.1:8404", "address and port")
	flag.Parse()

	sealed := must(protocol.ParseSealed(must(os.ReadFile(*intentFile))))
	r := &receiver{
		webhook:    must(standardwebhooks.NewWebhook(strings.TrimSpace(string(must(os.ReadFile(*secretFile)))))),
		intentHash: sealed.IntentHash, policy: must(policy.Unseal(sealed)),
	}
	listener := must(net.Listen("tcp", *listen))
	fmt.Printf("listening on http://%s\n", listener.Addr())
	log.Fatal((&http.Server{Handler: r, ReadTimeout: 10 * time.Second}).Serve(listener))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if err := r.receive(w, request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

func (r *receiver) receive(w http.ResponseWriter, request *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, 4<<20))
	if err != nil {
		return err
	}
	if err := r.webhook.Verify(body, request.Header); err != nil {
		return err
	}
	var event api.Event
	if err := json.Unmarshal(body, &event); err != nil {
		return err
	}
	if event.Receipt == nil {
		fmt.Printf("%s: %q\n", event.Type, event.Data.Summary) // news, with nothing to act on
		return nil
	}
	actionHash, trigger, err := r.provedTrigger(&event)
	if err != nil {
		return err
	}
	if _, again := r.fired.LoadOrStore(actionHash, true); !again {
		fmt.Printf("fire %s with %q\n", trigger.Name, trigger.Payload)
	}
	return nil
}

// provedTrigger returns the trigger's arguments out of the very record that the proof covers.
// That it settled is the gate's signed word; the vault's Triggered event with this ActionHash confirms it.
func (r *receiver) provedTrigger(event *api.Event) (actionHash common.Hash, trigger protocol.TriggerArguments, err error) {
	if err := verify.Receipt(event.Receipt); err != nil {
		return actionHash, trigger, err
	}
	statement, opened := &event.Receipt.Batch.Statement, event.Disclosure
	entry := &statement.Entries[event.Receipt.Index]
	switch {
	case statement.IntentHash() != r.intentHash:
		return actionHash, trigger, errors.New("the proof is for another session")
	case entry.Action.Kind != protocol.KindTrigger || entry.Decision.Verdict == protocol.Deny:
		return actionHash, trigger, errors.New("the proof does not allow a trigger")
	case opened == nil || !opened.Opens(&entry.Action):
		return actionHash, trigger, errors.New("the record is not the one that was proved")
	}
	if facts, err := r.policy.Facts(&opened.Record); err != nil || facts != opened.Facts {
		return actionHash, trigger, errors.New("the policy was given false facts about the record")
	}
	if err := json.Unmarshal([]byte(opened.Record.Arguments), &trigger); err != nil || trigger.Name != string(entry.Action.Data) {
		return actionHash, trigger, errors.New("the record is for another trigger")
	}
	return statement.ActionHashes()[event.Receipt.Index], trigger, nil
}
