// Package e2e uses Niyam as its users do: the real binary and HTTP, with real proofs on a real chain.
// What happened is judged by balances.
package e2e
