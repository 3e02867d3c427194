package safetx

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json/jsontext"
)

// checksum hashes a file that has no checksum yet, as the Builder does. The name is left out, so that it can be changed.
func checksum(content []byte) (common.Hash, error) {
	var file map[string]any
	if err := json.Unmarshal(content, &file); err != nil {
		return common.Hash{}, err
	}
	file["meta"].(map[string]any)["name"] = nil
	return crypto.Keccak256Hash([]byte(serialize(file))), nil
}

// serialize writes an object as the list of its sorted keys and then its values, each with a comma after it.
func serialize(value any) string {
	switch value := value.(type) {
	case map[string]any:
		keys := slices.Sorted(maps.Keys(value))
		text := "{" + stringify(keys)
		for _, key := range keys {
			text += serialize(value[key]) + ","
		}
		return text + "}"
	case []any:
		text := "["
		for i, item := range value {
			if i > 0 {
				text += ","
			}
			text += serialize(item)
		}
		return text + "]"
	}
	return stringify(value)
}

// stringify is JavaScript's JSON.stringify, which RFC 8785 follows. What was read from JSON always marshals.
func stringify(value any) string {
	data, _ := json.Marshal(value)
	text := jsontext.Value(data)
	_ = text.Canonicalize()
	return string(text)
}
