// Package vault tests the contracts on real chains with real proofs. The tests that need no proof
// are in Solidity, in test/contracts.
package vault
