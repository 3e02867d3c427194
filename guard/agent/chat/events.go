package chat

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/tmaxmax/go-sse"
)

const (
	eventStream   = "text/event-stream"
	maxEventBytes = 1 << 20
	// maxStreamBytes ends a stream that goes on without text, such as endless reasoning.
	maxStreamBytes = 64 << 20
)

// ErrUnfinished means that the endpoint ended a message before the model did, as it does at its token limit.
var ErrUnfinished = errors.New("the endpoint stopped it before its end")

type chunk struct {
	Choices []struct {
		Delta struct {
			Content string `json:"content"`
			// Servers differ in what they call a model's reasoning. It is only a sign of life.
			Reasoning        string `json:"reasoning"`
			ReasoningContent string `json:"reasoning_content"`
		} `json:"delta"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
	Error any `json:"error"` // an object with a message, or a string
}

func (c *chunk) errorText() string {
	if object, ok := c.Error.(map[string]any); ok {
		return fmt.Sprint(object["message"])
	}
	return fmt.Sprint(c.Error)
}

// copyText calls alive whenever the model has written something. A server's keep-alives do not count.
func (c *Client) copyText(text io.Writer, body io.Reader, alive func()) error {
	for event, err := range sse.Read(io.LimitReader(body, maxStreamBytes), &sse.ReadConfig{MaxEventSize: maxEventBytes}) {
		switch {
		case err != nil:
			return fmt.Errorf("the endpoint's stream broke: %s", c.quote(err.Error()))
		case event.Data == "[DONE]":
			return nil
		case event.Data == "":
			continue
		}
		var next chunk
		if json.Unmarshal([]byte(event.Data), &next) != nil {
			return errors.New("the endpoint sent an event that is not a chat completion chunk")
		}
		if next.Error != nil {
			return fmt.Errorf("the endpoint failed: %s", c.quote(next.errorText()))
		}
		if len(next.Choices) == 0 {
			continue
		}
		choice := next.Choices[0]
		if choice.Delta.Content+choice.Delta.Reasoning+choice.Delta.ReasoningContent != "" {
			alive()
		}
		if _, err := io.WriteString(text, choice.Delta.Content); err != nil {
			return err
		}
		switch choice.FinishReason {
		case "":
		case "length", "content_filter", "error", "abort":
			return ErrUnfinished
		default:
			return nil
		}
	}
	return errors.New("the endpoint's stream ended in the middle of a message")
}
