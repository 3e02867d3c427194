package protocol

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Limits on the parts of an intent.
const (
	MaxRules        = 10_000
	maxPurposeBytes = 2_000
	maxNameBytes    = 100
)

var identifierForm = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.:/-]{0,63}$`)

// CheckIdentifier accepts the id of a rule, or the name of a tool, trigger or agent.
func CheckIdentifier(id string) error {
	if id == "" {
		return errors.New("is missing")
	}
	if !identifierForm.MatchString(id) {
		return fmt.Errorf("%.40q must be at most 64 letters, digits and _ . : / -", id)
	}
	return nil
}

// CheckLine accepts text that is shown to people on one line, where nothing invisible may hide.
func CheckLine(text string, maxBytes int) error {
	switch {
	case strings.TrimSpace(text) == "":
		return errors.New("is missing")
	case len(text) > maxBytes:
		return fmt.Errorf("has %d bytes; at most %d are allowed", len(text), maxBytes)
	case strings.ContainsFunc(text, isInvisible):
		return fmt.Errorf("%.40q contains a control or invisible character", text)
	}
	return nil
}

// isInvisible includes the letters and marks that draw nothing, such as the Hangul filler.
func isInvisible(r rune) bool {
	return !unicode.IsGraphic(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// Validate checks all that does not depend on the asset or on what the rules' conditions mean.
func (in *Intent) Validate() error {
	switch {
	case in.Version != IntentVersion:
		return badinput.Errorf("version", "must be %d", IntentVersion)
	case in.Expires == 0:
		return badinput.Errorf("expires", `is missing; give a time such as "2030-04-01T00:00:00Z"`)
	case in.Starts >= in.Expires:
		return badinput.Errorf("starts", "must be before expires")
	case in.OnlyGuardsTools() && (in.Limits != Limits{} || slices.ContainsFunc(in.Rules, Rule.needsVault)):
		return badinput.Errorf("asset", "is missing; only an intent with no limits and no rules for the vault's tools can go without")
	case !in.OnlyGuardsTools() && in.Limits.Total == "":
		return badinput.Errorf("limits.total", "is missing")
	case len(in.Rules) == 0 && in.Rego == "":
		return badinput.Errorf("rules", "is missing or empty, so everything would be denied")
	case len(in.Rules) > 0 && in.Rego != "":
		return badinput.Errorf("rego", "cannot stand beside rules; keep the rules in one place")
	}
	if err := CheckLine(in.Purpose, maxPurposeBytes); err != nil {
		return badinput.Under("purpose", err)
	}
	if err := checkAssetName(in.Asset); err != nil && !in.OnlyGuardsTools() {
		return badinput.Under("asset", err)
	}
	if err := in.validateLists(); err != nil {
		return err
	}
	return in.validateRules()
}

func checkAssetName(name string) error {
	if looksLikeAddress(name) {
		_, err := ParseAddress(name)
		return err
	}
	return CheckIdentifier(name)
}

func looksLikeAddress(text string) bool {
	return strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
}

// CheckName accepts the name of a list or of a payee.
func CheckName(name string) error {
	if looksLikeAddress(name) {
		return errors.New("a name cannot start with 0x")
	}
	if name != strings.TrimSpace(name) {
		return errors.New("a name cannot start or end with a space")
	}
	return CheckLine(name, maxNameBytes)
}

// validateLists makes sure that each name means one thing, whatever its case.
func (in *Intent) validateLists() error {
	lists, isList := slices.Sorted(maps.Keys(in.Lists)), map[string]bool{}
	for _, list := range lists {
		if err := CheckName(list); err != nil {
			return badinput.Under("lists."+badinput.Key(list), err)
		}
		if isList[FoldName(list)] {
			return badinput.Errorf("lists."+list, "this list is given twice, in different spellings")
		}
		isList[FoldName(list)] = true
	}
	addresses := map[string]Address{}
	for _, list := range lists {
		for _, name := range slices.Sorted(maps.Keys(in.Lists[list])) {
			field := "lists." + list + "." + badinput.Key(name)
			if err := CheckName(name); err != nil {
				return badinput.Under(field, err)
			}
			if isList[FoldName(name)] {
				return badinput.Errorf(field, "is also the name of a list")
			}
			address := in.Lists[list][name].Address
			if earlier, seen := addresses[FoldName(name)]; seen && earlier != address {
				return badinput.Errorf(field, "this name already stands for %s", common.Address(earlier))
			}
			addresses[FoldName(name)] = address
		}
	}
	return nil
}

func (in *Intent) validateRules() error {
	if len(in.Rules) > MaxRules {
		return badinput.Errorf("rules", "has %d rules; at most %d are allowed", len(in.Rules), MaxRules)
	}
	taken := map[string]bool{}
	for _, name := range builtInRuleNames {
		taken[name] = true
	}
	for i, rule := range in.Rules {
		field := fmt.Sprintf("rules[%d]", i)
		if err := CheckIdentifier(rule.ID); err != nil {
			return badinput.Under(field+".id", err)
		}
		if taken[rule.ID] {
			return badinput.Errorf(field+".id", "%q is already in use", rule.ID)
		}
		taken[rule.ID] = true
		if err := CheckIdentifier(rule.Tool); err != nil && rule.Tool != "*" {
			return badinput.Under(field+".tool", err)
		}
		if rule.Tool == ToolX402 {
			return badinput.Errorf(field+".tool", "x402 payments are decided by the rules for %q", ToolFetch)
		}
		if rule.Then == 0 {
			return badinput.Errorf(field+".then", "is missing; give allow, ask or deny")
		}
	}
	return nil
}
