// Package simulation runs the gate's core, intake and settlement, against a scripted chain with no prover.
// A seed picks a schedule of requests, answers, blocks and faults: crashes, restores, reorgs, lag and lost replies,
// which strike between steps and at each call within one. It has only tests.
package simulation
