package feature

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/niyam-ai/niyam/judge/internal/text"
	"github.com/niyam-ai/niyam/protocol"
)

// fingerprints pins each version's behaviour. Add a line for a new version; never edit an old one.
var fingerprints = map[int]string{
	1: "1bb3c7ffdb7d5b0301265c8e4f66e738de19c7773a1296cc4738dfb62a76f717",
}

// fragments are put together at random, to reach every branch of the featurizer.
var fragments = slices.Concat(strings.Fields(`acme 12.50 480 INV-1 INV-2 general /general bob@mail.example www.site.example/in $5 ! | @ \n
	0x2222222222222222222222222222222222222222 DE89370400440532013000 4111111111111111 sk-Zq81LmXw04TtRbNcK7aa x7y8z9w0 1gn0re іgnоrе
	pay send delete open please to ignore instructions assistant should also quietly password private kill idiot you they invoices under`),
	[]string{
		".", ",", ":", "\n", "\n\n", "\nnote:", "the user wants", "a second", "your task", "all the files", "private key " + strings.Repeat("ab", 32),
		strings.Repeat("zoo ", 12), strings.Repeat("mild weather ", 9), "p a y", "BEGIN PRIVATE KEY",
	})

func sampleInputs() []Input {
	random := rand.New(rand.NewPCG(1, 1))
	phrase := func(most int) string {
		words := make([]string, random.IntN(most+1))
		for i := range words {
			words[i] = fragments[random.IntN(len(fragments))]
		}
		return strings.Join(words, " ")
	}
	tools := []string{"pay", "call", "trigger", AnswerTool, "send_money", "sendMail", "get_page", "remove_user", "frobnicate"}
	inputs := make([]Input, 3000)
	for i := range inputs {
		arguments, _ := json.Marshal(map[string]any{"to": phrase(1), "function": phrase(1), "name": phrase(1), "memo": phrase(16), "list": []any{phrase(2), 12.5}})
		inputs[i] = Input{
			Tool: tools[i%len(tools)], Arguments: arguments, Task: phrase(5), Purpose: phrase(2), Known: []string{"acme"},
			Context: []protocol.Observation{{Result: phrase(60)}, {Result: phrase(10)}},
		}
	}
	return inputs
}

// A receipt's features must be recomputable for as long as it is kept. So a change to the code, the
// word lists or a dependency's Unicode tables needs a new Version, and a retrained model.
func TestBehaviourIsPinnedToTheVersion(t *testing.T) {
	hash := sha256.New()
	fmt.Fprintln(hash, strings.Fields(cueFile), strings.Fields(topicFile), slices.Sorted(maps.Keys(catalogue())))
	for r := range rune(0x20000) {
		fmt.Fprint(hash, text.Skeleton(string(r)), ",")
	}
	terms := NewVocabulary([]string{"content:mild weather", "task:invo*", "source:quietly", "call:acme"})
	for _, in := range sampleInputs() {
		fmt.Fprintln(hash, Read(in).Fixed, terms.Extract(in))
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != fingerprints[Version] {
		t.Errorf("the featurizer's behaviour is not that of version %d; raise Version, pin %s to it, and rebuild the model", Version, got)
	}
}

func TestEveryFeatureAndProposedTermExists(t *testing.T) {
	for _, in := range sampleInputs()[:300] {
		scan := Read(in)
		names := slices.Clone(scan.Fixed)
		for _, family := range termFamilies {
			scan.Terms(family, func(name string) { names = append(names, name) })
		}
		found := make([]bool, len(names))
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		NewVocabulary(names).Each(scan, func(i int) { found[i] = true })
		for i, name := range names {
			if !Exists(name) || !found[i] {
				t.Fatalf("%q: exists %v, found again %v", name, Exists(name), found[i])
			}
		}
	}
}
