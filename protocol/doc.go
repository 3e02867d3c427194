// Package protocol defines what every part of Niyam must agree on byte for byte: the Intent
// Contract, actions and decisions, their hashes, the statement that a proof is about, and receipts.
// contracts/Protocol.sol is its twin on chain; docs/protocol.md describes both.
package protocol
