package rego

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	opa "github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
)

const preamble = `package niyam
import data.lib
default decision := {"id": "default", "then": "deny"}
limit := 4.5
staff := {"ana", "bo"}
night if input.time >= "22:00"
night if input.time < "06:00"
risky if "secret" in input.labels
risky if "harmful" in input.labels
known if input.to in data.lists.vendors
known if input.to == data.lists.capped.dove
report if endswith(input.args.text, ".csv")
report if startswith(input.args.text, "q")
`

// A branch takes at most one expression from each group.
var (
	whoAndWhen = [][]string{
		{`input.user == "ana"`, `input.user in staff`},
		{`night`, `input.time >= "09:00"; input.time < "17:00"`, `"12:00" > input.time`},
		{`input.weekday == "mon"`, `input.weekday in ["sat", "sun", "wed"]`},
		{`risky`, `"injection" in input.labels`},
	}
	amounts = [][]string{{`input.amount > 2`, `2 <= input.amount`}, {`input.amount <= limit`, `input.amount < 4`, `5 >= input.amount`}}
	payees  = []string{`known`, `input.to in data.lists.vendors`, `input.to == "` + bolt + `"`, `input.to in {data.lists.vendors.acme, "` + cole + `"}`}
	texts   = []string{`report`, `contains(input.args.text, "1.")`, `regex.match("[0-9]|^z", input.args.text)`, `regex.match("^q.$", input.args.text)`, `input.args.text in {"q1", "z"}`}

	groupsByTool = map[string][][]string{
		"pay":     {amounts[0], amounts[1], payees, {`endswith(input.args.memo, "1")`}},
		"call":    {amounts[0], payees, {`input.args[0] <= 3`, `input.args[0] in {1, 5}`}, {`input.args[1] in data.lists.capped`, `input.args[1] == data.lists.vendors.bolt`}},
		"trigger": {{`input.name == "ship"`}, texts},
		"fetch": {
			texts, {`input.args.n >= 2`, `input.args.n == 3`}, {`input.args.options.force == true`},
			{`lib.at_host(input.args.url, {"*.example.com", "example.org"})`}, {`lib.within(input.args.path, ["/srv/a"])`},
		},
	}
	tools = []string{"pay", "call", "trigger", "fetch"}
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomBranch(r *rand.Rand, id int) string {
	tool, then := pick(r, tools...), pick(r, "allow", "ask", "deny")
	body, groups := []string{fmt.Sprintf("input.tool == %q", tool)}, groupsByTool[tool]
	switch {
	case r.IntN(8) == 0:
		body, groups = []string{pick(r, amounts[0]...)}, nil
	case tool == "call":
		body = append(body, `input.function == "f(uint8,address)"`, pick(r, amounts[1]...))
	case tool == "pay" && then != "deny" && r.IntN(3) == 0:
		body, groups = append(body, `input.amount <= data.caps.capped[input.to]`), amounts
	}
	for _, group := range slices.Concat(groups, whoAndWhen) {
		if r.IntN(4) == 0 {
			body = append(body, pick(r, group...))
		}
	}
	// The Judge's veto comes after the policy's decision, and is no part of the Rego.
	despite := ""
	if then == "allow" {
		despite = `, "despite": ["injection", "secret", "harmful"]`
	}
	return fmt.Sprintf("{\"id\": \"r%d\", \"then\": %q%s} if {\n%s\n}", id, then, despite, strings.Join(body, "\n"))
}

// randomRequest returns one request twice: as a case for Niyam, and as input for OPA.
func randomRequest(r *rand.Rand) (asCase, input map[string]any) {
	tool, to, amount := pick(r, tools...), pick(r, acme, bolt, cole, dove), pick(r, 1, 2, 2.5, 3, 4, 4.5, 5, 6)
	at := time.Date(2030, 1, 7+r.IntN(7), r.IntN(24), 0, -r.IntN(2), 0, time.FixedZone("", 5*3600+1800))
	user, labels, text := pick(r, "ana", "bo", "cy"), pick(r, []string{}, []string{"secret"}, []string{"injection", "harmful"}), pick(r, "q1", "q1.csv", "a.csv", "z", "az")
	input = map[string]any{"tool": tool, "user": user, "labels": labels, "amount": 0, "time": at.Format("15:04"), "weekday": strings.ToLower(at.Format("Mon"))}
	arguments := map[string]any{"to": to, "amount": fmt.Sprint(amount)}
	switch tool {
	case "pay":
		arguments["memo"] = text
		input["to"], input["amount"], input["args"] = to, amount, map[string]any{"memo": text}
	case "call":
		arguments["function"], arguments["args"] = pick(r, "f(uint8,address)", "f(uint8,address)", "g(uint8,address)"), []any{r.IntN(6), pick(r, acme, bolt, cole)}
		input["to"], input["amount"], input["function"], input["args"] = to, amount, arguments["function"], arguments["args"]
	case "trigger":
		arguments = map[string]any{"name": pick(r, "ship", "stop"), "payload": map[string]any{"text": text}}
		input["name"], input["args"] = arguments["name"], arguments["payload"]
	default:
		arguments = map[string]any{
			"text": text, "n": r.IntN(5), "options": map[string]any{"force": r.IntN(2) == 0},
			"url":  pick(r, "https://a.b.example.com/x", "example.com", "HTTP://Example.org.:80", "https://a.example.org", "https://example.net/a.example.com"),
			"path": pick(r, "/srv/a", "/srv/a/b", "/srv/ab", "/etc"),
		}
		delete(arguments, pick(r, "text", "n", "options", "url", "path", "none"))
		input["args"] = arguments
	}
	return map[string]any{"name": fmt.Sprint(input), "tool": tool, "arguments": arguments, "user": user, "labels": labels, "time": at.Format(time.RFC3339)}, input
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// decidedByOPA returns random cases that expect what OPA makes of the source.
func decidedByOPA(t *testing.T, r *rand.Rand, source string) (cases []review.Case) {
	lib, err := os.ReadFile("lib.rego")
	check(t, err)
	query, err := opa.New(opa.Query("data.niyam.decision"), opa.Module("policy.rego", source), opa.Module("lib.rego", string(lib)), opa.StrictBuiltinErrors(true),
		opa.Store(inmem.NewFromObject(map[string]any{
			"lists": map[string]any{"vendors": map[string]any{"acme": acme, "bolt": bolt}, "capped": map[string]any{"cole": cole, "dove": dove}},
			"caps":  map[string]any{"capped": map[string]any{cole: 3, dove: 1000}},
		}))).PrepareForEval(t.Context())
	check(t, err)
	var all []map[string]any
	for range 100 {
		asCase, input := randomRequest(r)
		results, err := query.Eval(t.Context(), opa.EvalInput(input))
		check(t, err)
		decision := results[0].Expressions[0].Value.(map[string]any)
		asCase["expect"], asCase["rule"] = decision["then"], decision["id"]
		all = append(all, asCase)
	}
	data, err := json.Marshal(all)
	check(t, err)
	check(t, json.Unmarshal(data, &cases))
	return cases
}

func TestBoxesAgreeWithOPA(t *testing.T) {
	byRule := map[protocol.Verdict]int{}
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 2))
		var branches []string
		for id := range 2 + r.IntN(9) {
			branches = append(branches, randomBranch(r, id))
		}
		source := preamble + "decision := " + strings.Join(branches, " else := ")
		intent, err := Translate(regoIntent(t), []byte(source))
		check(t, err)
		report, err := review.Check(review.Input{Intent: intent, Cases: decidedByOPA(t, r, source)})
		check(t, err)
		for _, result := range report.Cases {
			if !result.Passed {
				t.Fatalf("seed %d: %+v\n%s", seed, result, source)
			}
			if result.Rule != "default" {
				byRule[result.Verdict]++
			}
		}
	}
	if min(byRule[protocol.Allow], byRule[protocol.Ask], byRule[protocol.Deny]) < 300 {
		t.Errorf("too few requests matched a branch to show anything: %v", byRule)
	}
}
