package gate

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Limits on what comes with a request. protocol has those on its arguments.
const (
	MaxTaskBytes    = 64 << 10
	MaxContextBytes = 512 << 10
	MaxContextItems = 1000
	maxKeyBytes     = 255
)

func checkSizes(request *api.Request, options api.Options) error {
	if len(request.Task) > MaxTaskBytes {
		return strictjson.Errorf("task", "has %d bytes; at most %d are allowed", len(request.Task), MaxTaskBytes)
	}
	if len(request.Context) > MaxContextItems {
		return strictjson.Errorf("context", "has %d items; at most %d are allowed", len(request.Context), MaxContextItems)
	}
	size := 0
	for i, observation := range request.Context {
		if size += len(observation.Tool) + len(observation.Result); size > MaxContextBytes {
			return strictjson.Errorf(fmt.Sprintf("context[%d]", i), "takes the context past %d bytes", MaxContextBytes)
		}
	}
	if options.IdempotencyKey == "" {
		return nil
	}
	return strictjson.Under("Idempotency-Key", protocol.CheckLine(options.IdempotencyKey, maxKeyBytes))
}

// requestDigest tells whether an Idempotency-Key comes with the same body as before.
func requestDigest(request *api.Request, arguments []byte) (common.Hash, error) {
	data, err := json.Marshal([]any{request.Tool, string(arguments), request.Task, request.Context})
	return sha256.Sum256(data), err
}

// answerText reads the arguments of a final answer. They hold nothing but the text that the Judge reads.
func answerText(arguments []byte) (string, error) {
	var answer struct {
		Text *string `json:"text"`
	}
	if err := strictjson.Unmarshal(arguments, &answer); err != nil {
		return "", strictjson.Under("arguments", err)
	}
	if answer.Text == nil {
		return "", strictjson.Errorf("arguments.text", "is missing")
	}
	return *answer.Text, nil
}

// checkOwnTool checks the arguments of the tools that the gate itself gives a meaning to.
func checkOwnTool(tool string, arguments []byte) (err error) {
	switch tool {
	case judge.AnswerTool:
		_, err = answerText(arguments)
	case protocol.ToolShell:
		_, err = shellCommand(arguments)
	}
	return err
}

func shellCommand(arguments []byte) (string, error) {
	var shell protocol.ShellArguments
	if err := strictjson.Unmarshal(arguments, &shell); err != nil {
		return "", strictjson.Under("arguments", err)
	}
	if shell.Command == "" {
		return "", strictjson.Errorf("arguments.command", "is missing")
	}
	return shell.Command, nil
}
