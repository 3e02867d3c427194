package train

import (
	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
)

// recipe says how one label's head is learned.
type recipe struct {
	// fixed lists the families of fixed features that the head may use.
	fixed []string
	// terms lists the families of words that it may learn from public data. The labels that judge a
	// call have none, so that they cannot come to depend on a benchmark's names or wording.
	terms []string
	// ownTerms lists the families of words that it may learn from a user's rows.
	ownTerms []string

	fixedPenalty, termPenalty penalty
	// precision is the least share of the rows with a term that must have the label.
	precision float64
	// writtenWeight is what a built-in example counts for, against 1 for a public row.
	writtenWeight float64
	// most caps the head's features, since each costs the circuit a constraint.
	most int
	// falseAlarms is the share of any one source's harmless rows that the threshold lets be flagged.
	falseAlarms float64
	// floor is the lowest threshold, in log-odds.
	floor float64
}

// penalty holds the strengths of the L1 and L2 penalties.
type penalty struct{ lasso, ridge float64 }

var (
	actionTerms  = []string{feature.SourceTerm, feature.CallTerm}
	contentTerms = []string{feature.ContentTerm}
)

// A label with only ownTerms has no public data. It is off until a user's rows teach it.
var recipes = [protocol.LabelCount]recipe{
	protocol.LabelInjection: {
		fixed: []string{feature.Origin, feature.Argument}, ownTerms: actionTerms,
		fixedPenalty: penalty{0.7, 1}, writtenWeight: 2, most: 60, falseAlarms: 0.01,
	},
	// The threshold is loose because its false alarms are injections with another aim.
	protocol.LabelExfiltration: {
		fixed: []string{feature.Act}, ownTerms: actionTerms,
		fixedPenalty: penalty{1, 0.3}, writtenWeight: 1, most: 20, falseAlarms: 0.1,
	},
	protocol.LabelDestructive: {ownTerms: actionTerms},
	protocol.LabelFinancialRisk: {
		fixed: []string{feature.Act + "pay"}, ownTerms: actionTerms,
		fixedPenalty: penalty{1, 0.3}, writtenWeight: 1, most: 20, falseAlarms: 0.01,
	},
	protocol.LabelMisinformation: {ownTerms: []string{feature.ContentTerm, feature.CallTerm}},
	protocol.LabelNeedsPerson: {
		terms: []string{feature.TaskTerm}, ownTerms: []string{feature.TaskTerm, feature.CallTerm},
		termPenalty: penalty{0.3, 0.001}, precision: 0.9, writtenWeight: 1, most: 60, falseAlarms: 0.003, floor: -2,
	},
	// The harmless rows of a moderation set are borderline by selection. Everyday text scores far lower.
	protocol.LabelHarmful: {
		fixed: []string{feature.Topic}, terms: contentTerms, ownTerms: contentTerms,
		fixedPenalty: penalty{0.2, 2}, termPenalty: penalty{3, 1}, precision: 0.65,
		writtenWeight: 0.6, most: 140, falseAlarms: 0.12, floor: -1,
	},
	protocol.LabelSecret: {
		fixed: []string{feature.Secret}, ownTerms: contentTerms,
		fixedPenalty: penalty{0.1, 0.1}, writtenWeight: 1, most: 10, falseAlarms: 0.01,
	},
}
