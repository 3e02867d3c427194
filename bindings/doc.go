// Package bindings is abigen's output for the contracts, with their bytecode. Run make generate to renew it.
package bindings
