package intentfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
)

// ReviewOptions are the choices of `niyam intent check`.
type ReviewOptions struct {
	CasesPath string // if empty, x.cases.json beside x.json is run where there is one
	Decimals  *uint8
	Now       protocol.Time
}

// Review checks the intent at path with the sealed version and the cases that lie beside it.
// The file may itself be a sealed intent.
func Review(path string, options ReviewOptions) (*review.Report, error) {
	input := review.Input{Decimals: options.Decimals, Now: options.Now}
	sealed, err := parseFile(path, maxSealedBytes, isSealed)
	if err != nil {
		return nil, err
	}
	sealedPath := SealedPath(path)
	if sealed {
		sealedPath = path
	} else if input.Intent, err = Load(path); err != nil {
		return nil, err
	}
	if input.Sealed, err = LoadSealed(sealedPath); err != nil && (sealed || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	if sealed {
		input.Intent = &input.Sealed.Intent
	}
	if input.Cases, err = loadCases(path, options.CasesPath); err != nil {
		return nil, err
	}
	report, err := review.Check(input)
	if errors.Is(err, policy.ErrMismatch) {
		path = sealedPath
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return report, nil
}

// isSealed leaves it to the parser of either kind to say what is wrong with the file.
func isSealed(data []byte) (bool, error) {
	var keys map[string]jsontext.Value
	_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &keys)
	return keys["sealed_version"] != nil, nil
}

func loadCases(intentPath, casesPath string) ([]review.Case, error) {
	beside := strings.TrimSuffix(strings.TrimSuffix(intentPath, ".json"), ".sealed") + ".cases.json"
	cases, err := parseFile(cmp.Or(casesPath, beside), protocol.MaxIntentBytes, review.ParseCases)
	if casesPath == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return cases, err
}
