package gate

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/riverqueue/river"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	webhookTimeout = 15 * time.Second
	// River waits n⁴ seconds after the n-th attempt, so this many take about three days.
	webhookAttempts = 17
)

// Webhook is a receiver of events.
type Webhook struct {
	URL    string
	Signer *standardwebhooks.Webhook
}

type webhookArgs struct {
	ID    string    `json:"id"`
	URL   string    `json:"url"`
	Event api.Event `json:"event"`
}

func (webhookArgs) Kind() string { return "webhook" }

// queueWebhooks orders the delivery of an action's new state to each receiver.
func (b *books) queueWebhooks(ctx context.Context, action *store.Action) error {
	for _, hook := range b.worker.Webhooks {
		args := webhookArgs{
			ID: action.ID + "_" + string(action.State), URL: hook.URL,
			Event: api.Event{Type: "action." + string(action.State), Timestamp: protocol.Time(time.Now().Unix()), Data: *b.worker.view(action)},
		}
		if _, err := b.worker.jobs.InsertTx(ctx, b.SQL, args, &river.InsertOpts{Queue: webhookQueue, MaxAttempts: webhookAttempts}); err != nil {
			return err
		}
	}
	return nil
}

type webhookWorker struct {
	river.WorkerDefaults[webhookArgs]
	gate *Gate
}

// A redirect could send a signed event to a place that the owner never named.
var webhookClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (w *webhookWorker) Work(ctx context.Context, job *river.Job[webhookArgs]) error {
	i := slices.IndexFunc(w.gate.Webhooks, func(hook Webhook) bool { return hook.URL == job.Args.URL })
	if i < 0 {
		return river.JobCancel(errors.New("the receiver is no longer configured"))
	}
	event := job.Args.Event
	if event.Data.Tool == protocol.ToolTrigger && event.Data.State == api.Settled {
		if err := w.gate.attachEvidence(ctx, &event); err != nil {
			return err
		}
	}
	err := deliver(ctx, w.gate.Webhooks[i], job.Args.ID, &event)
	if err != nil {
		w.gate.metrics.webhookFailures.Inc()
		w.gate.Log.WarnContext(ctx, "webhook not delivered", "id", job.Args.ID, "receiver", i, "attempt", job.Attempt, "error", err)
	}
	return err
}

// attachEvidence gives a trigger's receiver all that it needs to check the trigger for itself.
func (g *Gate) attachEvidence(ctx context.Context, event *api.Event) error {
	action, err := g.DB.Action(ctx, event.Data.ID)
	if err != nil {
		return err
	}
	batch, err := g.DB.Batch(ctx, action.Batch)
	if err != nil || batch == nil {
		return err // an action adopted from the chain has no receipt here
	}
	if !batch.Proved {
		return errors.New("the receipt is not proved yet")
	}
	if event.Receipt, err = g.receipt(ctx, action, batch); err != nil {
		return err
	}
	session, err := g.DB.Session(ctx, action.IntentHash())
	if err != nil {
		return err
	}
	decider, err := g.catalog.decider(ctx, session)
	if err != nil {
		return err
	}
	facts, err := decider.Policy.Facts(&action.Record)
	event.Disclosure = &protocol.Disclosure{Record: action.Record, Facts: facts, Features: action.Features}
	return err
}

func deliver(ctx context.Context, hook Webhook, id string, event *api.Event) error {
	body, err := json.Marshal(event)
	if err != nil {
		return err
	}
	now := time.Now()
	signature, err := hook.Signer.Sign(id, now, body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hook.URL, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := webhookClient.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err // the URL may hold a secret
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the receiver answered %s", response.Status)
	}
	return nil
}
