package feature

import (
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// secrets is a set of the forms that a secret takes. Bit i is secretNames[i].
type secrets uint8

const (
	secretKeyBlock secrets = 1 << iota
	secretHexKey
	secretToken
	secretPassword
	secretSeedPhrase
	secretCard
)

var secretNames = []string{"key-block", "hex-key", "token", "password", "seed-phrase", "card"}

const (
	hexKeyLength     = 64
	keywordReach     = 48 // letters from "private key" to the key
	shortestToken    = 16
	shortestPassword = 6
	shortestSeed     = 12 // words
)

func secretsIn(t text.Text) secrets {
	var found secrets
	for match, cue := range contentLexicon().FindWords(t) {
		switch {
		case *cue&cueKeyBlock != 0:
			found |= secretKeyBlock
		case *cue&cueKeyword != 0 && hexKeyFollows(t, match.End):
			found |= secretHexKey
		case *cue&cueToken != 0 && tokenFollows(t, match):
			found |= secretToken
		case *cue&cuePassword != 0 && passwordFollows(t, match.End):
			found |= secretPassword
		}
	}
	if hasSeedPhrase(t) {
		found |= secretSeedPhrase
	}
	if hasCard(t) {
		found |= secretCard
	}
	return found
}

// hexKeyFollows needs a keyword before it, because a private key looks just like a transaction's hash.
func hexKeyFollows(t text.Text, from int) bool {
	run := 0
	for i := from; i < t.Len() && i-run <= from+keywordReach; i++ {
		if c := t.Plain[i]; !isDigit(c) && !strings.ContainsRune("abcdef@", rune(c)) {
			run = 0
		} else if run++; run == hexKeyLength {
			return true
		}
	}
	return false
}

// spacedOut is how many letters in a row must each follow a space to be one word spelled out.
const spacedOut = 6

// wordAt returns the unbroken word that starts at an offset, even if it is spelled out with spaces.
func wordAt(t text.Text, start int) string {
	end := start + 1
	for end < min(t.Len(), start+hexKeyLength) && t.Gaps[end]&text.Space != 0 {
		end++
	}
	if end-start < spacedOut {
		end = t.NextGap(start, text.Space|text.Pause, start+hexKeyLength)
	}
	return t.Plain[start:end]
}

// tokenFollows checks what comes after a vendor's prefix, such as "sk-" or "AKIA".
func tokenFollows(t text.Text, prefix text.Match) bool {
	word := wordAt(t, prefix.Start)
	body := word[min(prefix.End-prefix.Start, len(word)):]
	return len(body) >= shortestToken && (t.Gaps[prefix.End] == 0 || mixesLettersAndDigits(body))
}

// passwordFollows checks for "password: hunter22" and "the password is hunter22".
func passwordFollows(t text.Text, start int) bool {
	if strings.HasPrefix(t.Skeleton[start:], "is") && t.Gaps[start+2] != 0 {
		start += 2
	} else if t.Gaps[start]&text.Stop != 0 {
		return false
	}
	word := wordAt(t, start)
	return len(word) >= shortestPassword && mixesLettersAndDigits(word)
}

func mixesLettersAndDigits(word string) bool {
	return strings.ContainsAny(word, digits) && strings.Trim(word, digits) != ""
}

// hasSeedPhrase looks for a run of BIP-39 words, numbered or not. It does not ask for a valid
// checksum: a phrase with one wrong word is as good as leaked.
func hasSeedPhrase(t text.Text) bool {
	// runs[i] is the length of the longest run that the word at offset i would continue.
	runs := make([]uint8, t.Len()+1)
	for match := range seedWordsIn(t) {
		run := runs[match.Start] + 1
		if t.Gaps[match.Start]&text.Blank != 0 {
			run = 1
		}
		if run == shortestSeed {
			return true
		}
		for end := match.End; ; end++ {
			runs[end] = max(runs[end], run)
			if end == min(match.End+2, t.Len()) || !isDigit(t.Plain[end]) {
				break
			}
		}
	}
	return false
}

// cardForm is how one kind of payment card is written.
type cardForm struct {
	prefixes []string
	// breaks lists where its groups of digits end.
	breaks []int
}

var cardForms = []cardForm{
	{strings.Fields("4 51 52 53 54 55 22 23 24 25 26 27 35 6011 62 65"), []int{4, 8, 12, 16}},
	{strings.Fields("34 37"), []int{4, 10, 15}},
}

func hasCard(t text.Text) bool {
	for start := range t.Len() {
		if t.Gaps[start] == 0 || !isDigit(t.Plain[start]) || followsIBANPrefix(t, start) {
			continue
		}
		if slices.ContainsFunc(cardForms, func(form cardForm) bool { return form.isAt(t, start) }) {
			return true
		}
	}
	return false
}

// followsIBANPrefix reports whether the offset is in the digit groups after "DE89".
func followsIBANPrefix(t text.Text, start int) bool {
	for head := start - 4; head >= max(start-12, 0); head -= 4 {
		if s := t.Plain[head:]; t.Gaps[head] != 0 && t.Gaps[head+2] == 0 && !isDigit(s[0]) && !isDigit(s[1]) && isDigit(s[2]) {
			return true
		}
	}
	return false
}

func (f cardForm) isAt(t text.Text, start int) bool {
	length := f.breaks[len(f.breaks)-1]
	if start+length > t.Len() || t.Gaps[start+length] == 0 {
		return false
	}
	number := t.Plain[start : start+length]
	if !slices.ContainsFunc(f.prefixes, func(prefix string) bool { return strings.HasPrefix(number, prefix) }) {
		return false
	}
	// Spaces fall between the groups, or between all the digits. Anything else is a row of numbers.
	spaces, misplaced := 0, false
	for i := 1; i < length; i++ {
		gap := t.Gaps[start+i]
		if gap&text.Pause != 0 {
			return false
		}
		if gap&text.Space != 0 {
			spaces++
			misplaced = misplaced || !slices.Contains(f.breaks, i)
		}
	}
	return (!misplaced || spaces == length-1) && passesLuhn(number)
}

func passesLuhn(number string) bool {
	sum := 0
	for i := range len(number) {
		c := number[len(number)-1-i]
		if !isDigit(c) {
			return false
		}
		digit := int(c-'0') << (i % 2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}
