package ceremony

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"

	"github.com/niyam-ai/niyam/protocol"
)

// gnark allocates whatever lengths it reads, before it finds that the points are not there.
// So each part is walked first, and gnark gets only parts whose lengths their bytes bear out.

const (
	g1Bytes = bn254.SizeOfG1AffineCompressed
	g2Bytes = bn254.SizeOfG2AffineCompressed
	// bytesPerPower is what phase 1 holds for each constraint: τ twice, ατ and βτ in G1, and τ in G2.
	bytesPerPower = 4*g1Bytes + g2Bytes
)

func isCapacity(n uint64) bool { return n >= 2 && n <= MaxCapacity && n&(n-1) == 0 }

// splitParts cuts a contribution's body into its parts.
func splitParts(phase int, body []byte) (parts [][]byte, err error) {
	walk, most := (*walker).powers, 1
	if phase == 2 {
		walk, most = (*walker).circuit, protocol.MaxBatchSize
	}
	for len(body) > 0 {
		if len(parts) == most {
			return nil, errors.New("it goes on after its last part")
		}
		w := &walker{rest: body}
		if walk(w); w.err != nil {
			return nil, w.err
		}
		parts, body = append(parts, body[:len(body)-len(w.rest)]), w.rest
	}
	return parts, nil
}

// walker steps over gnark's encoding. After its first error it takes nothing more.
type walker struct {
	rest []byte
	err  error
}

func (w *walker) require(holds bool, format string, args ...any) {
	if !holds && w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

func (w *walker) take(size uint64) (taken []byte) {
	if w.require(size <= uint64(len(w.rest)), "it claims %d more bytes, and has %d", size, len(w.rest)); w.err == nil {
		taken, w.rest = w.rest[:size], w.rest[size:]
	}
	return taken
}

func (w *walker) number(size uint64) uint64 {
	var padded [8]byte
	copy(padded[8-size:], w.take(size))
	return binary.BigEndian.Uint64(padded[:])
}

// points takes only compressed ones. gnark reads another kind at twice the size, and would then find other lengths than these.
func (w *walker) points(count, size uint64) {
	const compressedBits = 0b11 << 6
	for data := w.take(count * size); len(data) > 0 && w.err == nil; data = data[size:] {
		w.require(data[0]&compressedBits != 0, "it has a point that is not compressed")
	}
}

func (w *walker) updateProof() {
	w.points(1, g1Bytes)
	w.points(1, g2Bytes)
}

func (w *walker) challenge() { w.take(w.number(1)) }

// powers walks an mpcsetup.Phase1.
func (w *walker) powers() {
	for range 3 {
		w.updateProof()
	}
	n := w.number(8)
	w.require(isCapacity(n), "it claims a capacity of %d", n)
	w.points(1, g2Bytes)
	w.points(2*n-2, g1Bytes)
	w.points(n-1, g2Bytes)
	w.points(2*n, g1Bytes)
	w.challenge()
}

// circuit walks an mpcsetup.Phase2.
func (w *walker) circuit() {
	w.require(w.number(2) == 0, "it has commitments, which no circuit of Niyam has")
	w.points(1, g1Bytes)
	for range 2 {
		w.points(w.number(4), g1Bytes)
	}
	w.points(1, g2Bytes)
	w.updateProof()
	w.challenge()
}

// size is about the number of bytes in a state's file.
func (c *contribution) size(capacity uint64) (size int64) {
	for _, p := range c.parts {
		if circuit, ok := p.(*mpcsetup.Phase2); ok {
			size += g1Bytes * int64(len(circuit.Parameters.G1.Z)+len(circuit.Parameters.G1.PKK))
		} else {
			size += bytesPerPower * int64(capacity)
		}
	}
	return size
}
