package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gowebpki/jcs"

	"github.com/niyam-ai/niyam/policy/internal/match"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// MaxFacts is how many different sets of gate-only conditions may apply to one tool.
const MaxFacts = protocol.FactCount - protocol.StandingBits

const maxKeyBytes = 200

// fact is an entry of the fact table: all the tests of one rule that only the gate can make.
// Its exported fields are what FactsHash covers.
type fact struct {
	Bit      int                         `json:"bit"`
	Tool     string                      `json:"tool"`
	Function string                      `json:"function,omitzero"`
	Wary     bool                        `json:"wary"` // whether it holds in doubt
	Users    []string                    `json:"users,omitzero"`
	Args     []argumentTest              `json:"args,omitzero"`
	Evidence *protocol.EvidenceCondition `json:"evidence,omitzero"`

	command  match.Test
	user     func(string) match.Result
	function *protocol.Function
}

type argumentTest struct {
	Path      string                `json:"path"` // for a call, by index
	Condition protocol.ArgCondition `json:"condition"`

	key  string // as the rule writes it
	test match.Test
}

func (f *fact) mask() protocol.Facts { return 1 << f.Bit }

// factTable reuses bits between tools, since a box that tests a fact has already fixed the tool.
// A tool's facts count up from the standing bits; those for every tool count down from the last.
type factTable struct {
	entries []*fact
	byTool  map[string][]*fact
	known   map[string]*fact
	widest  int // the most facts that one tool has to itself
}

func newFactTable() *factTable {
	return &factTable{byTool: map[string][]*fact{}, known: map[string]*fact{}}
}

func argField(key string) string { return "args." + badinput.Key(key) }

func checkArgumentKey(tool, key string) error {
	if tool == protocol.ToolPay && key != "memo" && key != "ref" {
		return errors.New(`a payment's args are "memo" and "ref"; test its payee with "to" and its amount with "at_most"`)
	}
	if slices.Contains(strings.Split(key, "."), "") {
		return errors.New(`must be an argument's name, or names joined by dots`)
	}
	return protocol.CheckLine(key, maxKeyBytes)
}

func plainArguments(conditions map[string]protocol.ArgCondition) (tests []argumentTest) {
	for _, key := range sortedKeys(conditions) {
		tests = append(tests, argumentTest{Path: key, Condition: conditions[key], key: key})
	}
	return tests
}

// addFact returns the fact for a rule's users, its evidence and these arguments, or nil if there are none.
func (c *compiler) addFact(r *rule, function *protocol.Function, args []argumentTest) (*fact, error) {
	if r.Users == nil && r.Evidence == nil && args == nil {
		return nil, nil
	}
	f := &fact{Tool: r.Tool, Wary: r.wary(), Users: r.Users, Args: args, Evidence: r.Evidence}
	if args != nil && function != nil {
		f.Function, f.function = function.Signature, function
	}
	identity, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	// Each of a rule's functions has its own copy of the values.
	if err := c.spend(r, len(identity)/common.HashLength); err != nil {
		return nil, err
	}
	if same := c.facts.known[string(identity)]; same != nil {
		return same, nil
	}
	if err := c.prepareFact(r, f); err != nil {
		return nil, err
	}
	c.facts.known[string(identity)] = f
	if !c.facts.place(f) {
		return nil, fmt.Errorf("%w: more than %d different sets of users and args apply to one tool; rule %q costs the first fact too many. "+
			"Join rules that decide alike into one, with a list of values", errTooLarge, MaxFacts, r.ID)
	}
	return f, nil
}

func (c *compiler) prepareFact(r *rule, f *fact) (err error) {
	for i, user := range f.Users {
		if err := protocol.CheckLine(user, maxKeyBytes); err != nil {
			return badinput.Under("users", underEntry(f.Users, i, err))
		}
	}
	f.user = match.Names(f.Users)
	for i := range f.Args {
		arg := &f.Args[i]
		if arg.test, err = c.test(r, arg.Condition); err != nil {
			return badinput.Under(argField(arg.key), err)
		}
	}
	return badinput.Under("evidence", c.prepareEvidence(r, f))
}

func (c *compiler) test(r *rule, condition protocol.ArgCondition) (match.Test, error) {
	for _, pattern := range condition.Matches {
		steps, _ := match.PatternSteps(pattern) // match.Condition reports a bad one
		if err := c.spend(r, steps); err != nil {
			return nil, err
		}
	}
	return match.Condition(condition)
}

// place gives a fact its bit, and reports whether there was room.
func (t *factTable) place(f *fact) bool {
	t.entries, t.byTool[f.Tool] = append(t.entries, f), append(t.byTool[f.Tool], f)
	if count := len(t.byTool[f.Tool]); f.Tool == "*" {
		f.Bit = protocol.FactCount - count
	} else {
		f.Bit, t.widest = protocol.StandingBits+count-1, max(t.widest, count)
	}
	return t.widest+len(t.byTool["*"]) <= MaxFacts
}

func (t *factTable) hash(salt common.Hash) (common.Hash, error) {
	data, err := json.Marshal(append([]*fact{}, t.entries...))
	if err == nil {
		data, err = jcs.Transform(data)
	}
	return saltedHash("niyam/facts/1", salt, data), err
}

// Facts makes the tests of the fact table. The first bits are the record's standing.
func (p *Policy) Facts(record *protocol.Record) (protocol.Facts, error) {
	if record.Standing>>protocol.StandingBits != 0 {
		return 0, badinput.Errorf("standing", "has an unknown bit set")
	}
	facts := protocol.Facts(record.Standing)
	request := request{record: record, payees: p.payees}
	for _, f := range slices.Concat(p.facts.byTool[protocol.RuleTool(record.Tool)], p.facts.byTool["*"]) {
		failed, err := f.failedArgument(&request)
		if err != nil {
			return 0, badinput.Under("arguments", err)
		}
		if failed == nil && f.admits(record.User) && f.isEvidenced(record) {
			facts |= f.mask()
		}
	}
	return facts, nil
}

func (f *fact) accepts(result match.Result) bool {
	return result == match.Yes || f.Wary && result == match.Unsure
}

func (f *fact) admits(user string) bool { return f.Users == nil || f.accepts(f.user(user)) }

// failedArgument returns the first of the fact's tests of arguments that a request fails, or nil.
func (f *fact) failedArgument(request *request) (*argumentTest, error) {
	for i, arg := range f.Args {
		values, err := request.values(f.function)
		if err != nil {
			return nil, err
		}
		if !f.accepts(match.Argument(values, arg.Path, arg.test)) {
			return &f.Args[i], nil
		}
	}
	return nil, nil
}
