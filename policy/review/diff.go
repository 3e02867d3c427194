package review

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// entry is one thing that an intent says. Two with the same name are compared by value, and shown as text.
type entry struct {
	name, text string
	value      any
}

// Changes lists how an intent differs from an earlier version.
func Changes(earlier, current *protocol.Intent) []string {
	before, after := entriesOf(earlier), entriesOf(current)
	old, kept := byName(before), byName(after)
	found := []string{}
	for _, e := range before {
		if _, isKept := kept[e.name]; !isKept {
			found = append(found, fmt.Sprintf("Removed %s: %s", e.name, e.text))
		}
	}
	for _, e := range after {
		if was, existed := old[e.name]; !existed {
			found = append(found, fmt.Sprintf("Added %s: %s", e.name, e.text))
		} else if !reflect.DeepEqual(was.value, e.value) {
			found = append(found, fmt.Sprintf("Changed %s\n  from: %s\n  to:   %s", e.name, was.text, e.text))
		}
	}
	if was, is := orderOf(earlier, kept), orderOf(current, old); !slices.Equal(was, is) {
		found = append(found, fmt.Sprintf("Changed the order of the rules\n  from: %s\n  to:   %s", strings.Join(was, ", "), strings.Join(is, ", ")))
	}
	return found
}

func entriesOf(intent *protocol.Intent) (entries []entry) {
	add := func(name, text string, given bool) {
		if given {
			entries = append(entries, entry{name, text, text})
		}
	}
	add("purpose", strconv.Quote(intent.Purpose), true)
	add("asset", intent.Asset, true)
	add("starts", intent.Starts.String(), intent.Starts != 0)
	add("expires", intent.Expires.String(), true)
	add("utc_offset", intent.UTCOffset.String(), true)
	add("limits.total", string(intent.Limits.Total), true)
	add("limits.per_day", string(intent.Limits.PerDay), intent.Limits.PerDay != "")
	add("limits.per_day_unapproved", string(intent.Limits.PerDayUnapproved), intent.Limits.PerDayUnapproved != "")
	add("approver", common.Address(intent.Approver).Hex(), intent.Approver != protocol.Address{})
	add("public_refs", strconv.FormatBool(intent.PublicRefs), true)
	for _, list := range slices.Sorted(maps.Keys(intent.Lists)) {
		add("the list "+strconv.Quote(list), "a list of payees", true)
	}
	for _, payee := range payeesOf(intent) {
		name := fmt.Sprintf("the payee %q in %q", payee.Name, payee.List)
		entries = append(entries, entry{name, payee.value(intent.Asset), payee})
	}
	for _, r := range intent.Rules {
		entries = append(entries, entry{ruleEntryName(r), sentence(intent, &r, intent.Asset), r})
	}
	return entries
}

func ruleEntryName(r protocol.Rule) string { return "rule " + strconv.Quote(r.ID) }

func byName(entries []entry) map[string]entry {
	named := map[string]entry{}
	for _, e := range entries {
		named[e.name] = e
	}
	return named
}

// orderOf returns the ids of the rules that the other version has too.
func orderOf(intent *protocol.Intent, other map[string]entry) (ids []string) {
	for _, r := range intent.Rules {
		if _, shared := other[ruleEntryName(r)]; shared {
			ids = append(ids, r.ID)
		}
	}
	return ids
}
