package intentfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
)

var now = time.Date(2030, 1, 7, 15, 4, 5, 0, time.UTC)

const regoIntent = `{"version": 1, "purpose": "Test", "asset": "ETH", "expires": "2031-01-01T00:00:00Z", "limits": {"total": "1"}, "rego": "rules/policy.rego"}`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path string, data []byte) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, data, 0o644))
	return path
}

func newIntent(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "x.json")
	check(t, Create(path, now))
	return path
}

func reviewOf(t *testing.T, path string) *review.Report {
	t.Helper()
	report, err := Review(path, ReviewOptions{Now: protocol.Time(now.Unix())})
	check(t, err)
	return report
}

func TestTheTemplateIsValidAndWarnsOfItsPlaceholder(t *testing.T) {
	report := reviewOf(t, newIntent(t))
	if report.Expires.String() != "2030-04-07T00:00:00Z" || report.Sealed != nil {
		t.Errorf("got %+v", report)
	}
	if !slices.ContainsFunc(report.Warnings, func(w review.Warning) bool { return w.Code == review.Placeholder && w.Field == "lists.vendors.acme" }) {
		t.Errorf("got %+v", report.Warnings)
	}
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "x.json"), []byte("mine"))
	err := Create(path, now)
	if data, _ := os.ReadFile(path); !errors.Is(err, fs.ErrExist) || string(data) != "mine" {
		t.Errorf("got %v, and the file holds %s", err, data)
	}
}

func TestLoadNamesTheFileAtFault(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "x.json")
	write(t, filepath.Join(dir, "rules", "policy.rego"), []byte("package niyam\nimport data.other"))
	for want, data := range map[string][]byte{
		"x.json: line 3: porpoise: unknown key": bytes.Replace(Template(now), []byte("purpose"), []byte("porpoise"), 1),
		"x.json has more than":                  make([]byte, maxFileBytes+1),
		"x.json: an intent may have at most":    append(Template(now), bytes.Repeat([]byte(" "), protocol.MaxIntentBytes)...),
		"more than 100000 objects":              []byte(`{"rules": [` + strings.Repeat("{},", 1<<20) + "{}]}"),
		"nested more than 32 deep":              bytes.Repeat([]byte("["), 4096),
		"x.json: rego: ":                        []byte(strings.Replace(regoIntent, "rules/", `\u001b`, 1)),
		"x.json: is a sealed intent":            []byte(`{"sealed_version": 1}`),
		"policy.rego: line 2: only":             []byte(regoIntent),
		"missing.rego":                          []byte(strings.Replace(regoIntent, "policy", "missing", 1)),
	} {
		if _, err := Load(write(t, path, data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLoadFindsRegoBesideTheIntent(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "rules", "policy.rego"), []byte(`package niyam
		decision := {"id": "all", "then": "ask"}`))
	intent, err := Load(write(t, filepath.Join(dir, "x.json"), []byte(regoIntent)))
	check(t, err)
	if intent.Rego != "" || len(intent.Rules) != 1 || intent.Rules[0].ID != "all" {
		t.Errorf("got %+v", intent)
	}
}

func sealBeside(t *testing.T, path string) *protocol.Sealed {
	t.Helper()
	intent, err := Load(path)
	check(t, err)
	sealed, _, err := policy.Seal(intent, policy.SealOptions{Agent: "a", Asset: protocol.Asset{Symbol: "USDC", Address: common.Address{1}, Decimals: 6}})
	check(t, err)
	check(t, jsonfile.Write(SealedPath(path), sealed))
	return sealed
}

func TestLoadSealedForRefusesAnIntentThatChangedSince(t *testing.T) {
	path := newIntent(t)
	if _, err := LoadSealedFor(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before sealing: got %v", err)
	}
	sealed := sealBeside(t, path)
	for _, file := range []string{path, SealedPath(path)} {
		if loaded, err := LoadSealedFor(file); err != nil || loaded.IntentHash != sealed.IntentHash {
			t.Errorf("%s: got %v", file, err)
		}
	}
	write(t, path, bytes.Replace(Template(now), []byte("500"), []byte("900"), 1))
	if _, err := LoadSealedFor(path); err == nil || !strings.Contains(err.Error(), "has changed") {
		t.Errorf("after an edit: got %v", err)
	}
}

func TestReviewFindsTheSealedVersionAndTheCases(t *testing.T) {
	path := newIntent(t)
	sealed, sealedPath := sealBeside(t, path), filepath.Join(filepath.Dir(path), "x.sealed.json")
	write(t, filepath.Join(filepath.Dir(path), "x.cases.json"), []byte(`[{"name": "a", "tool": "rm", "expect": "deny"}]`))
	for _, file := range []string{path, sealedPath} {
		if report := reviewOf(t, file); report.Sealed.IntentHash != sealed.IntentHash || len(report.Sealed.Changes) > 0 || len(report.Cases) != 1 {
			t.Errorf("%s: got %+v", file, report)
		}
	}
	if _, err := Review(path, ReviewOptions{CasesPath: path + ".missing"}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("cases that were asked for are missing, and the error is %v", err)
	}
	sealed.Terms.PolicyRoot[31]++
	check(t, jsonfile.Write(sealedPath, sealed))
	if _, err := Review(path, ReviewOptions{}); !errors.Is(err, policy.ErrMismatch) || !strings.HasPrefix(err.Error(), sealedPath) {
		t.Errorf("a swapped root: got %v", err)
	}
}
