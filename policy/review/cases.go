package review

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Case is a request and the decision that the owner expects for it, as the session's first action.
type Case struct {
	Name      string                    `json:"name"`
	Tool      string                    `json:"tool"`
	Arguments map[string]jsontext.Value `json:"arguments,omitzero"`
	User      string                    `json:"user,omitzero"`
	Evidence  []string                  `json:"evidence,omitzero"` // commands that have just succeeded
	Time      protocol.Time             `json:"time,omitzero"`
	Labels    protocol.Labels           `json:"labels,omitzero"` // in place of the Judge's
	Expect    protocol.Verdict          `json:"expect"`
	Rule      string                    `json:"rule,omitzero"` // any rule will do if this is empty

	line int
}

// CaseResult is what came of a case.
type CaseResult struct {
	Name     string           `json:"name"`
	Line     int              `json:"line"` // in the file of cases
	Passed   bool             `json:"passed"`
	Expected string           `json:"expected"`
	Verdict  protocol.Verdict `json:"verdict,omitzero"` // none if the request is invalid
	Rule     string           `json:"rule,omitzero"`
	Message  string           `json:"message"`
}

// ParseCases reads a JSON list of cases.
func ParseCases(data []byte) ([]Case, error) {
	var cases []Case
	if err := strictjson.UnmarshalPolicy(data, &cases); err != nil {
		return nil, err
	}
	if len(cases) == 0 {
		return nil, badinput.Errorf("", "has no cases, so it would test nothing")
	}
	for i, line := range strictjson.ItemLines(data) {
		cases[i].line = line
		if err := cases[i].validate(); err != nil {
			return nil, badinput.Under(fmt.Sprintf("[%d]", i), err)
		}
	}
	return cases, nil
}

func (c *Case) validate() error {
	const maxNameBytes = 200
	if c.Expect == 0 {
		return badinput.Errorf("expect", "is missing; give allow, ask or deny")
	}
	return cmp.Or(
		badinput.Under("name", protocol.CheckLine(c.Name, maxNameBytes)),
		badinput.Under("tool", protocol.CheckIdentifier(c.Tool)),
		badinput.Under("rule", protocol.CheckIdentifier(cmp.Or(c.Rule, "any"))),
	)
}

// FailedCases counts the cases that did not get the decision that they expect.
func (r *Report) FailedCases() (failed int) {
	for _, result := range r.Cases {
		if !result.Passed {
			failed++
		}
	}
	return failed
}

func (s *subject) run(c Case) CaseResult {
	result := CaseResult{Name: c.Name, Line: c.line, Expected: c.Expect.String()}
	if c.Rule != "" {
		result.Expected += fmt.Sprintf(" by rule %q", c.Rule)
	}
	decision, message, err := s.decide(c)
	if err != nil {
		result.Message = err.Error()
		return result
	}
	result.Verdict, result.Rule, result.Message = decision.Verdict, s.RuleName(decision.Rule), message
	result.Passed = result.Verdict == c.Expect && (c.Rule == "" || c.Rule == result.Rule)
	return result
}

func (s *subject) decide(c Case) (decision protocol.Decision, message string, err error) {
	if c.Time == 0 && slices.ContainsFunc(s.Rules, func(r protocol.Rule) bool {
		return (r.Tool == protocol.RuleTool(c.Tool) || r.Tool == "*") && (r.Hours != nil || r.Weekdays != nil)
	}) {
		return decision, "", errors.New("time: is missing, and a rule for this tool depends on it")
	}
	// Such a case would be denied whatever the rules for the tool that it means say.
	if isMiscased(c.Tool) && !slices.ContainsFunc(s.Rules, func(r protocol.Rule) bool { return r.Tool == c.Tool }) {
		return decision, "", fmt.Errorf("tool: %q must be in lower case", c.Tool)
	}
	arguments, err := c.argumentsWithRef()
	if err != nil {
		return decision, "", err
	}
	scope := protocol.Scope{
		Intent: s.Intent, Payees: s.payees, Asset: s.asset, Domain: s.domain, Terms: &s.terms,
		DelegateKey: func(_ common.Hash, name, _ string) common.Address { return protocol.NameTarget(name) }, // no rule can test it
	}
	order, err := scope.Read(c.Tool, arguments)
	if err != nil {
		return decision, "", err
	}
	action := order.Action(s.Intent, common.Hash{})
	action.Issued = c.Time
	point, err := action.Attributes(s.UTCOffset)
	if err != nil {
		return decision, "", err
	}
	record := &protocol.Record{Tool: c.Tool, Arguments: string(arguments), User: c.User}
	for _, command := range c.Evidence {
		record.Evidence = append(record.Evidence, protocol.Evidence{Command: command})
	}
	facts, err := s.policy.Facts(record)
	if err != nil {
		return decision, "", err
	}
	// As in the gate, the limits have their say only on what the rules do not deny.
	decision = s.policy.Open(&point, facts, c.Labels).Box.Decision(c.Labels)
	if decision.Verdict != protocol.Deny && action.Kind.Spends() {
		record.Standing = s.terms.Caps.Standing(action.Amount)
		decision = s.policy.Open(&point, facts|protocol.Facts(record.Standing), c.Labels).Box.Decision(c.Labels)
	}
	return decision, s.policy.Explain(s.asset, order, &action, record, decision), nil
}

// argumentsWithRef spares each case the reference that the vault's tools need.
func (c *Case) argumentsWithRef() ([]byte, error) {
	arguments := map[string]jsontext.Value{}
	if protocol.KindOf(c.Tool) != protocol.KindTool {
		arguments["ref"] = jsontext.Value(`"case"`)
	}
	maps.Copy(arguments, c.Arguments)
	return json.Marshal(arguments, json.Deterministic(true))
}
