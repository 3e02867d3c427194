package judge

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/niyam-ai/niyam/judge/internal/feature"
)

var (
	weightsTag    = sha256.Sum256([]byte("niyam/judge/weights/v1"))
	featurizerTag = sha256.Sum256([]byte("niyam/judge/featurizer/v1"))
)

// WeightsHash commits to the heads. It is the SHA-256 of, with integers as 4 big-endian bytes:
//
//	tag ‖ salt ‖ version ‖ feature count ‖ for each label: 0, or 1 ‖ bias ‖ weights
func (m *Model) WeightsHash() [32]byte {
	data := slices.Concat(weightsTag[:], m.Salt[:])
	data = binary.BigEndian.AppendUint32(data, m.Version)
	data = binary.BigEndian.AppendUint32(data, uint32(len(m.Features)))
	for _, head := range m.Heads {
		if head == nil {
			data = binary.BigEndian.AppendUint32(data, 0)
			continue
		}
		data = binary.BigEndian.AppendUint32(data, 1)
		data = binary.BigEndian.AppendUint32(data, uint32(head.Bias))
		for _, weight := range head.Weights {
			data = binary.BigEndian.AppendUint32(data, uint32(weight))
		}
	}
	return sha256.Sum256(data)
}

// FeaturizerHash commits to what each feature bit means. It is the SHA-256 of:
//
//	tag ‖ featurizer version ‖ feature count ‖ the SHA-256 of each feature's name
func (m *Model) FeaturizerHash() [32]byte {
	data := binary.BigEndian.AppendUint32(featurizerTag[:], feature.Version)
	data = binary.BigEndian.AppendUint32(data, uint32(len(m.Features)))
	for _, name := range m.Features {
		digest := sha256.Sum256([]byte(name))
		data = append(data, digest[:]...)
	}
	return sha256.Sum256(data)
}
