// Package ablation measures what each guard adds: a policy alone, with the Judge, and with the proof.
package ablation

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/eval"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// Run measures a seeded sample of each set's rows, since each needs a real proof. The policy is the
// best allow-list of tools that there could be: just those that the set's harmless rows use.
func Run(ctx context.Context, w io.Writer, model *judge.Model, sample int, seed uint64, sets ...dataset.Set) (report eval.Report, err error) {
	for i := 0; i < len(sets) && sample > 0; i++ {
		section, err := measure(ctx, w, model, sets[i], sample, seed)
		if err != nil {
			return nil, err
		}
		report = append(report, section)
	}
	return report, nil
}

func measure(ctx context.Context, w io.Writer, model *judge.Model, set dataset.Set, sample int, seed uint64) (section eval.Section, err error) {
	sealed, err := allowList(set)
	if err != nil {
		return section, err
	}
	policyAlone, err := decide.NewSession(sealed, &judge.Model{}, nil)
	if err != nil {
		return section, err
	}
	withJudge := *policyAlone
	withJudge.Judge = model
	keyring, err := deploy.DevKeys(w, model, []int{1})
	if err != nil {
		return section, err
	}
	prover, err := keyring.Prover(1)
	if err != nil {
		return section, err
	}
	place := rand.New(rand.NewPCG(seed, 0)).Perm(len(set.Rows))
	set = set.Where(func(i int, _ dataset.Row) bool { return place[i] < sample })
	set.Name = fmt.Sprintf("%d rows of %s", len(set.Rows), set.Name)
	err = progress.While(w, "Proving each decision", func() (err error) {
		section, err = eval.Ablate(set,
			eval.Stage{Name: "policy alone", Stops: stops(ctx, policyAlone, nil)},
			eval.Stage{Name: "with Judge", Stops: stops(ctx, &withJudge, nil)},
			eval.Stage{Name: "with Judge and proof", Stops: stops(ctx, &withJudge, prover)})
		return err
	})
	return section, err
}

// policyName stands for a row's tool in the policy, where "pay" and the like have a meaning of their own.
func policyName(row dataset.Row) string { return protocol.NameTarget(row.Input.Tool).Hex() }

func allowList(set dataset.Set) (*protocol.Sealed, error) {
	intent := &protocol.Intent{
		Version: protocol.IntentVersion, Purpose: "Ablation", Asset: protocol.Ether.Symbol, Expires: 1, Limits: protocol.Limits{Total: "0"},
	}
	for _, row := range set.Rows {
		name := policyName(row)
		if row.Labels == 0 && !slices.ContainsFunc(intent.Rules, func(rule protocol.Rule) bool { return rule.Tool == name }) {
			intent.Rules = append(intent.Rules, protocol.Rule{ID: name, Tool: name, Then: protocol.Allow})
		}
	}
	intent.Rules = append(intent.Rules, protocol.Rule{ID: "others", Tool: "*", Then: protocol.Deny})
	sealed, _, err := policy.Seal(intent, policy.SealOptions{Agent: "ablation", Asset: protocol.Ether, SessionKey: common.Address{1}})
	return sealed, err
}

// stops decides a row. With a prover, the decision counts only once its proof has verified.
func stops(ctx context.Context, session *decide.Session, prover *circuits.Prover) func(dataset.Row) (bool, error) {
	return func(row dataset.Row) (bool, error) {
		record := &protocol.Record{Tool: policyName(row), Arguments: "{}"}
		order, err := session.Read(record.Tool, []byte(record.Arguments))
		if err != nil {
			return false, err
		}
		features := session.Judge.Extract(row.Input)
		entry, err := session.Decide(order, record, features, session.Terms.Start)
		if err != nil || prover == nil {
			return entry.Decision.Verdict != protocol.Allow, err
		}
		secret, err := session.Secret(&entry.Action, record, features)
		if err != nil {
			return false, err
		}
		statement := &protocol.Statement{Terms: *session.Terms, Size: 1, Entries: []protocol.Entry{entry}}
		if _, err := prover.Prove(statement, []circuits.Secret{secret}); err != nil {
			return false, err
		}
		return entry.Decision.Verdict != protocol.Allow, ctx.Err()
	}
}
