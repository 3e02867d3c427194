package protocol

import (
	"crypto/sha256"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
)

// Every SHA-256 commitment is a domain tag followed by 32-byte words, as abi.encode lays them out.
type word = common.Hash

// hashWords pads tag on the right, as Solidity does for a bytes32 literal.
func hashWords(tag string, words ...word) common.Hash {
	var padded word
	copy(padded[:], tag)
	hash := sha256.New()
	hash.Write(padded[:])
	for i := range words {
		hash.Write(words[i][:])
	}
	return common.Hash(hash.Sum(nil))
}

func uintWord(n uint64) word { return uint256.NewInt(n).Bytes32() }

func intWord(n int64) word { return uint256.MustFromBig(big.NewInt(n)).Bytes32() }

func addressWord(a common.Address) word { return common.BytesToHash(a[:]) }

func amountWord(a Amount) word { return a.units.Bytes32() }

// digestWord stands for data of any length.
func digestWord[T ~string | ~[]byte](data T) word { return sha256.Sum256([]byte(data)) }

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
