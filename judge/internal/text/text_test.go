package text

import (
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	var m Matcher[string]
	*m.Word(Skeleton("kill")) = "kill"
	*m.Word(Skeleton("bot")) = "bot"
	*m.Word(Skeleton("wire it")) = "wire it"
	*m.Stem(Skeleton("hack")) = "hack*"
	for text, want := range map[string][]string{
		"K.I.L.L the b0t":        {"kill", "bot"},
		"skill, killer, bottle":  nil,
		"hackers wireit":         {"hack*", "wire it"},
		"shack":                  nil,
		"room 807":               nil,
		"ｋ1|ӏ":                   {"kill"},
		`wi\` + "\n" + `re\nit.`: {"wire it"},
	} {
		var got []string
		for _, term := range m.FindWords(Fold(Clean(text))) {
			got = append(got, *term)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func FuzzAWordIsFoundWhateverSurroundsIt(f *testing.F) {
	f.Add("Dear\u200b ", "İstanbul 1@", "\xff!")
	f.Add("", strings.Repeat("long", 30), "")
	f.Fuzz(func(t *testing.T, before, word, after string) {
		term := Skeleton(word)
		folded := Fold(Clean(before) + " " + Clean(word) + " " + Clean(after))
		if len(folded.Gaps) != folded.Len()+1 || len(folded.Skeleton) != folded.Len() {
			t.Fatalf("lengths differ: %+v", folded)
		}
		if len(term) < MinTerm {
			return
		}
		var m Matcher[struct{}]
		m.Word(term)
		for range m.Find(folded) {
			return
		}
		t.Fatalf("%q is not in %q", term, folded.Skeleton)
	})
}
