package service

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

const webhookSecretFile = "webhook.secret"

type delivery struct {
	id    string
	event api.Event
}

// inbox is a receiver that checks each signature.
type inbox struct {
	rig    *rig
	signer *standardwebhooks.Webhook

	mu         sync.Mutex
	deliveries []delivery
}

// receiveWebhooks adds a receiver to the home that fails its first few deliveries.
func (r *rig) receiveWebhooks(failures int) *inbox {
	secret := "whsec_" + base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	require.NoError(r.t, os.WriteFile(r.Home.Path(webhookSecretFile), []byte(secret+"\n"), 0o600))
	signer, err := standardwebhooks.NewWebhook(secret)
	require.NoError(r.t, err)
	box := &inbox{rig: r, signer: signer}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return // the gate was killed
		}
		got := delivery{id: request.Header.Get("webhook-id")}
		assert.NoError(r.t, signer.Verify(body, request.Header))
		assert.NoError(r.t, json.Unmarshal(body, &got.event))
		box.mu.Lock()
		defer box.mu.Unlock()
		if box.deliveries = append(box.deliveries, got); len(box.deliveries) <= failures {
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
	r.t.Cleanup(server.Close)
	r.Home.Config.Webhooks = append(r.Home.Config.Webhooks, home.Webhook{URL: server.URL, SecretFile: webhookSecretFile})
	return box
}

func (b *inbox) all() []delivery {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.deliveries)
}

func (b *inbox) waitFor(id string) api.Event {
	b.rig.t.Helper()
	find := func() int { return slices.IndexFunc(b.all(), func(d delivery) bool { return d.id == id }) }
	b.rig.eventually("webhook "+id, func() bool { return find() >= 0 })
	return b.all()[find()].event
}

func TestWebhooksAreSignedAndRetriedUnderOneID(t *testing.T) {
	r := prepareRig(t, home.Config{})
	hooks := r.receiveWebhooks(1)
	asked := r.serve().ask(invoice(t, 1, "900"))
	r.eventually("a second attempt", func() bool { return len(hooks.all()) == 2 })
	first, second := hooks.all()[0], hooks.all()[1]
	require.Equal(t, first, second)
	require.Equal(t, "action.awaiting_approval", first.event.Type)
	require.Equal(t, *asked, first.event.Data)

	r.shell.Run("approve", asked.ID).Exits(0)
	require.NotZero(t, hooks.waitFor(asked.ID+"_settled").Data.Tx)
	denied := r.ask(invoice(t, 2, "9000"))
	require.Equal(t, "action.denied", hooks.waitFor(denied.ID+"_denied").Type)
}

// startExample runs examples/webhook, and returns its URL and what it prints.
func startExample(t *testing.T, r *rig) (string, *bufio.Scanner) {
	binary, sealed := filepath.Join(t.TempDir(), "webhook"), filepath.Join(t.TempDir(), "intent.sealed.json")
	output, err := exec.Command("go", "build", "-C", toolchain.Root(), "-o", binary, "./examples/webhook").CombinedOutput()
	require.NoError(t, err, string(output))
	require.NoError(t, jsonfile.Write(sealed, r.Sealed))
	command := exec.CommandContext(t.Context(), binary, "-secret-file", r.Home.Path(webhookSecretFile), "-intent", sealed, "-listen", "127.0.0.1:0")
	stdout, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	time.AfterFunc(patience, func() { _ = stdout.Close() })
	lines := bufio.NewScanner(stdout)
	require.True(t, lines.Scan())
	return strings.TrimPrefix(lines.Text(), "listening on "), lines
}

func TestTriggerFiresOnlyOnceSettledAndTheExampleChecksIt(t *testing.T) {
	r := prepareRig(t, home.Config{})
	hooks := r.receiveWebhooks(0)
	example, printed := startExample(t, r)
	r.Home.Config.Webhooks = append(r.Home.Config.Webhooks, home.Webhook{URL: example, SecretFile: webhookSecretFile})
	r.proxy.onSend(swallow)
	trigger := r.serve().ask(&api.Request{Tool: "trigger", Arguments: []byte(`{"name":"ship","ref":"order-7","payload":{"order":9007199254740993}}`)})
	r.waitForBroadcasts(3)
	require.Empty(t, hooks.all(), "proved and broadcast, but not settled")

	r.proxy.set(nil)
	event := hooks.waitFor(trigger.ID + "_settled")
	require.True(t, printed.Scan())
	require.Equal(t, `fire ship with "{\"order\":9007199254740993}"`, printed.Text())

	post := func(event api.Event, signer *standardwebhooks.Webhook) (int, string) {
		body, err := json.Marshal(event)
		require.NoError(t, err)
		now := time.Now()
		signature, err := signer.Sign("id", now, body)
		require.NoError(t, err)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, example, bytes.NewReader(body))
		require.NoError(t, err)
		request.Header = http.Header{"Webhook-Id": {"id"}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature}}
		return do(t, request)
	}
	stranger, err := standardwebhooks.NewWebhookRaw([]byte(rand.Text()))
	require.NoError(t, err)
	status, _ := post(event, stranger)
	require.Equal(t, http.StatusBadRequest, status)

	altered := event
	altered.Disclosure = new(*event.Disclosure)
	altered.Disclosure.Record.Arguments = `{"name":"ship","ref":"order-7","payload":{"order":1}}`
	status, reason := post(altered, hooks.signer)
	require.Equal(t, http.StatusBadRequest, status)
	require.Contains(t, reason, "not the one that was proved")

	// A repeat is accepted and fires nothing, so the next line is about the payment.
	status, _ = post(event, hooks.signer)
	require.Equal(t, http.StatusOK, status)
	r.pay(1)
	require.True(t, printed.Scan())
	require.Contains(t, printed.Text(), "action.settled")
}
