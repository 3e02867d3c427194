package safetx

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
)

func TestAFileHasTheChecksumThatTheBuilderComputes(t *testing.T) {
	path, to := filepath.Join(t.TempDir(), "tx.json"), common.Address{1}
	require.NoError(t, Write(path, 11155111, to, []byte{0xab}, `a<"b"`))
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	var file File
	require.NoError(t, json.Unmarshal(content, &file))
	hashed := fmt.Sprintf(`{["chainId","createdAt","meta","transactions","version"]"11155111",%d,`+
		`{["description","name"]"a<\"b\"",null,},[{["data","to","value"]"0xab","%s","0",}],"1.0",}`, file.CreatedAt, to)
	require.Equal(t, crypto.Keccak256Hash([]byte(hashed)), file.Meta.Checksum)
}
