package webhook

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
	"github.com/niyam-ai/niyam/protocol"
)

type delivery struct {
	ID    string    `json:"id"`
	URL   string    `json:"url"`
	Event api.Event `json:"event"`
}

func (delivery) Kind() string { return "webhook" }

type worker struct {
	river.WorkerDefaults[delivery]
	*Announcer
}

// A redirect could send a signed event to a place that the owner never named.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (w *worker) Work(ctx context.Context, job *river.Job[delivery]) error {
	i := slices.IndexFunc(w.Receivers, func(receiver Receiver) bool { return receiver.URL == job.Args.URL })
	if i < 0 {
		return river.JobCancel(errors.New("the receiver is no longer configured"))
	}
	event := job.Args.Event
	if event.Data.Tool == protocol.ToolTrigger && event.Data.State == api.Settled {
		if err := w.attachReceipt(ctx, &event); err != nil {
			return err
		}
	}
	err := deliver(ctx, w.Receivers[i], job.Args.ID, &event)
	if err != nil {
		w.Failed()
		w.Log.WarnContext(ctx, "webhook not delivered", "id", job.Args.ID, "receiver", i, "attempt", job.Attempt, "error", err)
	}
	return err
}

// attachReceipt gives a trigger's receiver all that it needs to check the trigger for itself.
func (w *worker) attachReceipt(ctx context.Context, event *api.Event) error {
	a, err := w.Store.Action(ctx, event.Data.ID)
	if err != nil || !a.HasBatch() {
		return err // an action that the gate learned of from the chain has no receipt here
	}
	batch, err := w.Store.Batch(ctx, a.Batch)
	if err != nil {
		return err
	}
	if !batch.Proved {
		return errors.New("the receipt is not proved yet")
	}
	if event.Receipt, err = w.Presenter.Receipt(ctx, a, batch); err != nil {
		return err
	}
	event.Disclosure, err = w.Presenter.Disclosure(ctx, a)
	return err
}

func deliver(ctx context.Context, hook Receiver, id string, event *api.Event) error {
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
	response, err := client.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err // the URL may hold a secret
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the receiver answered %s", response.Status)
	}
	return nil
}
