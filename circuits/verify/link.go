package verify

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/consensys/gnark-crypto/ecc/bn254"
)

// PlaceholderKey is the key in contracts/Verifier.sol. Its points are hashed to the curve, so nobody
// knows a trapdoor for it, and that contract accepts no proof until a real key is linked in.
func PlaceholderKey() (*Key, error) {
	k := &Key{}
	k.vk.G1.K = make([]bn254.G1Affine, 1+publicInputs)
	for i, p := range k.points() {
		var err error
		message, domain := []byte(strconv.Itoa(i)), []byte("niyam/placeholder/1")
		switch p := p.(type) {
		case *bn254.G1Affine:
			*p, err = bn254.HashToG1(message, domain)
		case *bn254.G2Affine:
			*p, err = bn254.HashToG2(message, domain)
		}
		if err != nil {
			return nil, err
		}
	}
	return k, k.vk.Precompute()
}

// Link puts this key into code compiled from contracts/Verifier.sol, so that deploying needs no solc.
func (k *Key) Link(template []byte) ([]byte, error) {
	placeholder, err := PlaceholderKey()
	if err != nil {
		return nil, err
	}
	words := k.solidityWords()
	for i, old := range placeholder.solidityWords() {
		if !bytes.Contains(template, old[:]) {
			return nil, fmt.Errorf("the verifier's code lacks word %d of the placeholder key", i)
		}
		template = bytes.ReplaceAll(template, old[:], words[i][:])
	}
	return template, nil
}
