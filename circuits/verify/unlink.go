package verify

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/ethereum/go-ethereum/common"
)

const (
	opJumpDest = 0x5b
	opPush0    = 0x5f
	opPush2    = opPush0 + 2
	opPush32   = opPush0 + 32
)

var errForeignCode = errors.New("its code is not gnark's verifier")

// KeyFromCode recovers the key from a deployed verifier, and checks that all the rest of the code is
// the template: the deployed code of contracts/Verifier.sol. The key may have been linked or compiled in.
// solc drops a word's leading zero bytes, which moves every jump destination after it.
func KeyFromCode(template, code []byte) (*Key, error) {
	placeholder, err := PlaceholderKey()
	if err != nil {
		return nil, err
	}
	placeholders := placeholder.solidityWords()
	want, got := instructions(template), instructions(code)
	if len(want) != len(got) {
		return nil, errForeignCode
	}
	moved := jumpDestinations(want, got)
	var words [KeyWords][]byte
	for i, instruction := range want {
		op, operand := instruction[0], instruction[1:]
		if word := slices.IndexFunc(placeholders[:], func(w [32]byte) bool { return bytes.Equal(w[:], operand) }); word >= 0 {
			value := common.LeftPadBytes(got[i][1:], len(operand))
			if !isPush(got[i][0]) || words[word] != nil && !bytes.Equal(words[word], value) {
				return nil, errForeignCode
			}
			words[word] = value
			continue
		}
		if destination, isLabel := moved[string(operand)]; isLabel && op == opPush2 {
			instruction = binary.BigEndian.AppendUint16([]byte{op}, destination)
		}
		if !bytes.Equal(instruction, got[i]) {
			return nil, errForeignCode
		}
	}
	key, err := ParseKey(slices.Concat(words[:]...))
	if err != nil {
		return nil, err
	}
	for _, p := range []*bn254.G2Affine{&key.vk.G2.Beta, &key.vk.G2.Gamma, &key.vk.G2.Delta} {
		p.Neg(p)
	}
	return key, key.vk.Precompute()
}

func isPush(op byte) bool { return op >= opPush0 && op <= opPush32 }

// instructions cuts code into opcodes, each with its operand.
func instructions(code []byte) (list [][]byte) {
	for len(code) > 0 {
		size := 1
		if isPush(code[0]) {
			size = min(len(code), 1+int(code[0]-opPush0))
		}
		list, code = append(list, code[:size]), code[size:]
	}
	return list
}

// jumpDestinations maps each of the template's, as a two-byte operand, to where that instruction is in the code.
func jumpDestinations(template, code [][]byte) map[string]uint16 {
	moved := map[string]uint16{}
	var from, to uint16
	for i := range template {
		if template[i][0] == opJumpDest {
			moved[string(binary.BigEndian.AppendUint16(nil, from))] = to
		}
		from, to = from+uint16(len(template[i])), to+uint16(len(code[i]))
	}
	return moved
}
