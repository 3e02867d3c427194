package policy

import (
	"slices"
	"time"

	"github.com/niyam-ai/niyam/policy/internal/match"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func (c *compiler) prepareEvidence(r *rule, f *fact) (err error) {
	switch {
	case f.Evidence == nil:
		return nil
	case r.Then == protocol.Deny:
		return badinput.Errorf("", "cannot be part of a denial, which an agent would escape by gathering none")
	case len(f.Evidence.Matches) == 0:
		return badinput.Errorf("matches", "is missing; give a pattern for the command that must have run")
	case time.Duration(f.Evidence.Within) < time.Second || time.Duration(f.Evidence.Within) > protocol.MaxEvidenceAge:
		return badinput.Errorf("within", `must be a duration from 1s to %s, such as "5m"`, protocol.MaxEvidenceAge)
	}
	f.command, err = c.test(r, protocol.ArgCondition{Matches: f.Evidence.Matches})
	return err
}

// isEvidenced reports whether the record has the evidence that the fact demands, if it demands any.
func (f *fact) isEvidenced(record *protocol.Record) bool {
	return f.Evidence == nil || slices.ContainsFunc(record.Evidence, func(evidence protocol.Evidence) bool {
		return time.Duration(evidence.Age)*time.Second <= time.Duration(f.Evidence.Within) && f.command(evidence.Command) == match.Yes
	})
}
