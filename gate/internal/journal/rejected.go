package journal

import (
	"crypto/sha256"
	"fmt"

	"github.com/niyam-ai/niyam/gate/internal/action"
)

const rejectedPrefix = "rejected-"

// rejectionPath names an action's target and reference, and shows neither. A tool call has only what it asks.
func (j *Journal) rejectionPath(a *action.Action) string {
	return j.path(rejectedPrefix, fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%d %s %q", a.Kind(), a.Action.Target, a.FoldedRef))))
}

// Reject notes that an approver has said no to an action.
func (j *Journal) Reject(a *action.Action) error { return j.touch(j.rejectionPath(a)) }

// WasRejected reports whether Reject was given an action with this target and reference.
func (j *Journal) WasRejected(a *action.Action) (bool, error) {
	at, err := madeAt(j.rejectionPath(a))
	return !at.IsZero(), err
}
