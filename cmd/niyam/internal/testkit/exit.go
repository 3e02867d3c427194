package testkit

// The exit codes that the docs promise. They are written here a second time, so that a change to the
// command line's own fails the tests.
const (
	Done = iota
	Retryable
	BadInput
	Denied
	Waiting
	Failed
	Mismatch
	Incomplete
)
