package policy

import (
	"crypto/sha256"
	"encoding/binary"
	"runtime"
	"sync"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// merkleTree holds only the occupied places of each level, from the leaves up.
type merkleTree struct {
	levels [protocol.TreeDepth][]fr.Element
	root   fr.Element
}

func newMerkleTree(boxes []protocol.Box, salt common.Hash) *merkleTree {
	tree := &merkleTree{}
	level := hashEach(len(boxes), func(i int) fr.Element { return boxes[i].Hash(leafSalt(salt, i)) })
	for depth := range tree.levels {
		tree.levels[depth] = level
		parents := (len(level) + protocol.TreeArity - 1) / protocol.TreeArity
		level = hashEach(parents, func(i int) fr.Element { return protocol.NodeHash(tree.children(depth, i)) })
	}
	tree.root = level[0]
	return tree
}

// hashEach uses every core: hashing is nearly all of the time that compiling takes.
func hashEach(count int, hash func(i int) fr.Element) []fr.Element {
	hashes := make([]fr.Element, count)
	workers := min(runtime.GOMAXPROCS(0), count)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker * count / workers; i < (worker+1)*count/workers; i++ {
				hashes[i] = hash(i)
			}
		})
	}
	group.Wait()
	return hashes
}

func (t *merkleTree) children(depth, parent int) (children [protocol.TreeArity]fr.Element) {
	copy(children[:], t.levels[depth][parent*protocol.TreeArity:])
	return children
}

func (t *merkleTree) path(leaf int) (path [protocol.TreeDepth][protocol.TreeArity]fr.Element) {
	for depth := range path {
		leaf /= protocol.TreeArity
		path[depth] = t.children(depth, leaf)
	}
	return path
}

// leafSalt gives each leaf its own salt, so that whoever is shown one box cannot guess its siblings.
func leafSalt(salt common.Hash, leaf int) fr.Element {
	return protocol.CutToField(saltedHash("niyam/leaf-salt/1", salt, binary.BigEndian.AppendUint32(nil, uint32(leaf))))
}

// saltedHash is the SHA-256 of three words: the padded tag, the salt, and the SHA-256 of data.
func saltedHash(tag string, salt common.Hash, data []byte) common.Hash {
	var words [3 * common.HashLength]byte
	digest := sha256.Sum256(data)
	copy(words[:], tag)
	copy(words[common.HashLength:], salt[:])
	copy(words[2*common.HashLength:], digest[:])
	return sha256.Sum256(words[:])
}
