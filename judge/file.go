package judge

import (
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// MaxModelBytes is the largest model file that Load reads.
const MaxModelBytes = 1 << 20

// The versions of what a model file holds: its layout, and the features that it names.
const (
	FileFormat        = 1
	FeaturizerVersion = feature.Version
)

// modelFile keeps one weight to a line, under its feature's name, so that a diff shows what training changed.
type modelFile struct {
	Format     int                 `json:"format"`
	Version    uint32              `json:"version"`
	Featurizer uint32              `json:"featurizer"`
	Salt       string              `json:"salt"`
	Features   []string            `json:"features"`
	Heads      map[string]headFile `json:"heads"`
}

type headFile struct {
	Bias    *int32           `json:"bias"`
	Weights map[string]int32 `json:"weights"`
}

//go:embed default.json
var defaultFile []byte

var defaultModel = sync.OnceValue(func() *Model {
	model, err := Load(defaultFile)
	if err != nil {
		panic(fmt.Sprintf("the built-in Judge does not load: %v", err))
	}
	return model
})

// Default returns the built-in model. All callers share it.
func Default() *Model { return defaultModel() }

// Load parses and checks a model file.
func Load(data []byte) (*Model, error) {
	model, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("judge model: %w", err)
	}
	return model, nil
}

func parse(data []byte) (*Model, error) {
	if len(data) > MaxModelBytes {
		return nil, fmt.Errorf("the file is larger than %d bytes", MaxModelBytes)
	}
	var file modelFile
	if err := strictjson.UnmarshalFile(data, &file); err != nil {
		return nil, err
	}
	if file.Format != FileFormat {
		return nil, fmt.Errorf("format is %d, and this build reads format %d", file.Format, FileFormat)
	}
	if file.Featurizer != feature.Version {
		return nil, fmt.Errorf("trained with featurizer %d, and this build has featurizer %d; train it again",
			file.Featurizer, feature.Version)
	}
	salt, err := hex.DecodeString(file.Salt)
	if err != nil || len(salt) != len(Model{}.Salt) {
		return nil, errors.New("salt must be 64 hex digits")
	}
	model := &Model{Version: file.Version, Salt: [32]byte(salt)}
	for _, name := range file.Features {
		model.Features = append(model.Features, feature.Veil(name))
	}
	for _, name := range slices.Sorted(maps.Keys(file.Heads)) {
		label, err := protocol.ParseLabel(name)
		if err != nil {
			return nil, fmt.Errorf("heads: %w", err)
		}
		if model.Heads[label], err = file.Heads[name].dense(file.Features); err != nil {
			return nil, fmt.Errorf("head %s: %w", name, err)
		}
	}
	return model, model.check()
}

func (h headFile) dense(features []string) (*Head, error) {
	if h.Bias == nil {
		return nil, errors.New("bias is missing")
	}
	head := &Head{Bias: *h.Bias, Weights: make([]int32, len(features))}
	unused := maps.Clone(h.Weights)
	for i, name := range features {
		head.Weights[i] = h.Weights[name]
		delete(unused, name)
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("%.80q has a weight but is not in features", slices.Min(slices.Collect(maps.Keys(unused))))
	}
	return head, nil
}

// Marshal writes the file that Load reads. It refuses a model that Load would refuse.
func (m *Model) Marshal() ([]byte, error) {
	if err := m.check(); err != nil {
		return nil, fmt.Errorf("judge model: %w", err)
	}
	file := modelFile{
		Format: FileFormat, Version: m.Version, Featurizer: feature.Version,
		Salt: hex.EncodeToString(m.Salt[:]), Features: []string{}, Heads: map[string]headFile{},
	}
	for _, name := range m.Features {
		file.Features = append(file.Features, feature.Veil(name))
	}
	for label, head := range m.Heads {
		if head == nil {
			continue
		}
		weights := map[string]int32{}
		for i, weight := range head.Weights {
			if weight != 0 {
				weights[file.Features[i]] = weight
			}
		}
		file.Heads[protocol.Label(label).String()] = headFile{&head.Bias, weights}
	}
	data, err := json.MarshalIndent(file, "", " ")
	return append(data, '\n'), err
}

// check enforces what the circuit and the featurizer rely on.
func (m *Model) check() error {
	if m.Version == 0 {
		return errors.New("version must be 1 or more")
	}
	if len(m.Features) > protocol.MaxFeatures {
		return fmt.Errorf("%d features, and the circuit holds %d", len(m.Features), protocol.MaxFeatures)
	}
	for i, name := range m.Features {
		if !feature.Exists(name) {
			return fmt.Errorf("features[%d]: the featurizer has no feature %.80q", i, name)
		}
		if slices.Contains(m.Features[:i], name) {
			return fmt.Errorf("features[%d]: %q is listed twice", i, name)
		}
	}
	for label, head := range m.Heads {
		if head == nil {
			continue
		}
		if err := head.check(len(m.Features)); err != nil {
			return fmt.Errorf("head %s: %w", protocol.Label(label), err)
		}
	}
	return nil
}

func (h *Head) check(features int) error {
	if len(h.Weights) != features {
		return fmt.Errorf("%d weights for %d features", len(h.Weights), features)
	}
	magnitude := func(n int32) int64 { return max(int64(n), -int64(n)) }
	reach := magnitude(h.Bias)
	for _, weight := range h.Weights {
		reach += magnitude(weight)
	}
	if reach >= 1<<(ScoreBits-1) {
		return fmt.Errorf("its score can reach %d, which does not fit %d bits", reach, ScoreBits)
	}
	return nil
}
