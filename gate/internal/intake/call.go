package intake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// shownCall is a call as the intent's own signature reads it.
type shownCall struct {
	To          string          `json:"to"`
	Function    string          `json:"function"`
	Args        []shownArgument `json:"args,omitempty"`
	Calldata    hexutil.Bytes   `json:"calldata"`
	AgentClaims json.RawMessage `json:"agent_claims"`
}

type shownArgument struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Value any    `json:"value"`
}

// describeCall sees to it that people read a call in the owner's words. A contract sees only the selector,
// and an agent can find a harmless name and other types for any one.
func describeCall(a *action.Action, order *protocol.Order, rules *policy.Policy) {
	selector, claimed := [4]byte(order.Data), order.Function
	function := rules.Function(selector)
	if function == nil {
		order.Function = unnamedFunction(order.Data, claimed)
		a.Warning = "No rule names this function, so its name and its arguments' types are only the agent's claim."
		return
	}
	if order.Function = function.Signature; claimed != function.Signature {
		a.Warning = fmt.Sprintf("The agent calls this function %s, but it is the intent's %s.", claimed, function.Signature)
	}
	var written struct{ Function string }
	_ = json.Unmarshal([]byte(a.Record.Arguments), &written) // they have been read once
	if strings.ReplaceAll(written.Function, " ", "") == function.Signature {
		return // not even a parameter's name is the agent's
	}
	shown := shownCall{To: order.Target.Hex(), Function: function.Signature, Calldata: order.Data, AgentClaims: json.RawMessage(a.Record.Arguments)}
	values, _ := function.Inputs.Unpack(order.Data[len(selector):]) // what does not decode is left to the calldata
	for i, value := range values {
		input := function.Inputs[i]
		shown.Args = append(shown.Args, shownArgument{cmp.Or(input.Name, strconv.Itoa(i)), input.Type.String(), showValue(reflect.ValueOf(value))})
	}
	text, _ := json.Marshal(shown) // it holds only strings and checked JSON
	a.ShownArguments = string(text)
}

func unnamedFunction(calldata []byte, claimed string) string {
	return fmt.Sprintf("%#x (the agent calls it %s)", [4]byte(calldata), claimed)
}

// showValue turns a decoded argument into strings and lists of them, so that no reader rounds a number.
func showValue(value reflect.Value) any {
	var items []any
	switch kind := value.Kind(); {
	case value.Type() == reflect.TypeFor[common.Address]():
		return value.Interface().(common.Address).Hex()
	case (kind == reflect.Slice || kind == reflect.Array) && value.Type().Elem() == reflect.TypeFor[byte]():
		return fmt.Sprintf("0x%x", value.Interface())
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range value.Len() {
			items = append(items, showValue(value.Index(i)))
		}
	case kind == reflect.Struct:
		for i := range value.NumField() {
			items = append(items, showValue(value.Field(i)))
		}
	default:
		return fmt.Sprint(value.Interface())
	}
	return append([]any{}, items...)
}
