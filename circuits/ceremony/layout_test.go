package ceremony

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// withHeader gives any body a right checksum, as whoever made it up would.
func withHeader(phase int, body []byte) []byte {
	return fmt.Appendf(nil, `{"contribution_version":1,"phase":%d,"checksum":"%#x"}`+"\n%s", phase, sha256.Sum256(body), body)
}

// bodies returns that of a real contribution to each phase.
func bodies(t testing.TB) (powers, circuits []byte) {
	c := open(t, t.TempDir(), 1)
	require.NoError(t, c.RunAlone())
	read := func(phase *Transcript) []byte {
		data, err := os.ReadFile(phase.Latest())
		require.NoError(t, err)
		_, body, _ := bytes.Cut(data, []byte("\n"))
		return body
	}
	return read(c.Phase1), read(c.Phase2)
}

func TestAFileGetsNoMemoryForLengthsThatItOnlyClaims(t *testing.T) {
	powers, circuits := bodies(t)
	patch := func(body []byte, at int, with ...byte) []byte {
		return slices.Replace(slices.Clone(body), at, at+len(with), with...)
	}
	const capacityAt, listAt = 3 * (g1Bytes + g2Bytes), 2 + g1Bytes
	for problem, data := range map[string][]byte{
		"a capacity of 1073741824": withHeader(1, patch(powers, capacityAt, binary.BigEndian.AppendUint64(nil, 1<<30)...)),
		"claims 268435392 more":    withHeader(1, patch(powers, capacityAt, binary.BigEndian.AppendUint64(nil, MaxCapacity)...)),
		"claims 137438953440 more": withHeader(2, patch(circuits, listAt, 0xff, 0xff, 0xff, 0xff)),
		"has commitments":          withHeader(2, patch(circuits, 0, 0xff, 0xff)),
		"not compressed":           withHeader(2, patch(circuits, 2, 0)),
		"after its last part":      withHeader(1, slices.Concat(powers, powers)),
	} {
		in, out := filepath.Join(t.TempDir(), "in"), filepath.Join(t.TempDir(), "out")
		require.NoError(t, os.WriteFile(in, data, 0o600))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Contribute(in, out, "ana")
		runtime.ReadMemStats(&after)
		require.ErrorIs(t, err, ErrInvalid)
		require.ErrorContains(t, err, problem)
		require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(1<<20), problem)
		require.NoFileExists(t, out)
	}
}

// What the walker and gnark both accept, they must have read alike, or the walker vouched for other lengths than gnark used.
func FuzzContribution(f *testing.F) {
	powers, circuits := bodies(f)
	f.Add(false, powers)
	f.Add(true, circuits)
	f.Fuzz(func(t *testing.T, isPhase2 bool, body []byte) {
		phase, file := 1, &file{}
		if isPhase2 {
			phase = 2
		}
		if file.split(withHeader(phase, body)) != nil {
			return
		}
		parsed, err := file.parse()
		if err != nil {
			return
		}
		for i, p := range parsed.parts {
			var written bytes.Buffer
			_, err := p.WriteTo(&written)
			require.NoError(t, err)
			require.Len(t, file.parts[i], written.Len())
		}
	})
}
