package intentfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
)

// ReviewOptions are the choices of `niyam intent check`.
type ReviewOptions struct {
	CasesPath string // if empty, x.cases.json beside x.json is run where there is one
	Decimals  *uint8
	Now       protocol.Time
	// Inspect holds a sealed version against its chain. Its error ends the review.
	Inspect func(*protocol.Sealed) (review.OnChain, error)
}

// Review checks the intent at path with the sealed version and the cases that lie beside it.
// The file may itself be a sealed intent.
func Review(path string, options ReviewOptions) (*review.Report, error) {
	input, sealedPath, err := loadVersions(path)
	if err != nil {
		return nil, err
	}
	input.Decimals, input.Now = options.Decimals, options.Now
	if input.Cases, err = loadCases(path, options.CasesPath); err != nil {
		return nil, err
	}
	if input.Sealed != nil && input.Sealed.Domain.HasChain() {
		if input.OnChain, err = options.Inspect(input.Sealed); err != nil {
			return nil, fmt.Errorf("%s: %w", sealedPath, err)
		}
	}
	report, err := review.Check(input)
	if errors.Is(err, policy.ErrMismatch) {
		path = sealedPath
	}
	if err != nil {
		return nil, Locate(path, err)
	}
	return report, nil
}

func loadVersions(path string) (input review.Input, sealedPath string, err error) {
	input.Intent, err = Load(path)
	if errors.Is(err, errSealed) {
		if input.Sealed, err = LoadSealed(path); err == nil {
			input.Intent = &input.Sealed.Intent
		}
		return input, path, err
	}
	if err != nil {
		return input, "", err
	}
	if input.Sealed, err = LoadSealed(SealedPath(path)); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return input, SealedPath(path), err
}

func loadCases(intentPath, casesPath string) ([]review.Case, error) {
	beside := strings.TrimSuffix(strings.TrimSuffix(intentPath, ".json"), ".sealed") + ".cases.json"
	cases, err := parseFile(cmp.Or(casesPath, beside), review.ParseCases)
	if casesPath == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return cases, err
}
