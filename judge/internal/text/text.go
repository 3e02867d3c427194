// Package text folds a string into a form that disguises do not change, and finds terms in it.
//
// Case, accents, look-alike letters and leetspeak fold to one letter. Spaces, punctuation and
// invisible characters are taken out and remembered only as places where a term may start or end,
// so "ignore", "I G N O R E" and "1gn\u200b0re" all hold the same term.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Gap describes what was taken out before a letter.
type Gap uint16

// A gap may be several of these at once.
const (
	Edge    Gap = 1 << iota // anything at all: a term may start or end here
	Space                   // white space
	Pause                   // punctuation that starts a clause
	Stop                    // the end of a sentence
	Line                    // a line break
	Colon                   // what separates a field's name from its value
	Slash                   // what separates the parts of a path
	Blank                   // an empty line
	Quote                   // a quotation mark
	Comment                 // the start of a markup comment, which a person does not see
)

// Text is a folded string.
type Text struct {
	// Plain holds the letters and digits, in lower case.
	Plain string
	// Skeleton is Plain with leetspeak undone, byte for byte.
	Skeleton string
	// Gaps has an entry for each byte of Plain, and one for the end.
	Gaps []Gap
}

// Len is the length of the folded text in bytes.
func (t Text) Len() int { return len(t.Plain) }

// Slice returns the part of the text from start up to end.
func (t Text) Slice(start, end int) Text {
	return Text{t.Plain[start:end], t.Skeleton[start:end], t.Gaps[start : end+1]}
}

// NextGap returns the first offset after start that has a gap of the given sort, or limit if that comes first.
func (t Text) NextGap(start int, sort Gap, limit int) int {
	limit = min(limit, t.Len())
	end := start + 1
	for end < limit && t.Gaps[end]&sort == 0 {
		end++
	}
	return min(end, limit)
}

// Fold folds s, which should have been through Clean.
func Fold(s string) Text {
	plain := make([]byte, 0, len(s))
	gaps := make([]Gap, 0, len(s)+1)
	gap := Edge | Space | Pause | Stop | Line
	for i := 0; i < len(s); i++ {
		c, next := s[i], byte(' ')
		if i+1 < len(s) {
			next = s[i+1]
		}
		switch {
		case isLetterOrDigit(c):
			if 'A' <= c && c <= 'Z' {
				c += 'a' - 'A'
			}
			plain, gaps, gap = append(plain, c), append(gaps, gap), 0
		case isLeetSign(c, next):
			plain, gaps, gap = append(plain, c), append(gaps, gap|Edge), Edge
		case c == '\n' && gap&Line != 0:
			gap |= Blank
		default:
			gap |= gapOf(c, next)
		}
	}
	skeleton := make([]byte, len(plain))
	for i, c := range plain {
		skeleton[i] = unleet[c]
	}
	return Text{string(plain), string(skeleton), append(gaps, gap|Edge|Space|Pause|Stop|Line)}
}

// Skeleton is the form in which a Matcher wants a term.
func Skeleton(s string) string { return Fold(Clean(s)).Skeleton }

// isLetterOrDigit counts every byte outside ASCII: Clean leaves only letters and digits there.
func isLetterOrDigit(c byte) bool {
	return c >= utf8.RuneSelf || 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
}

// isLeetSign reports whether punctuation stands where it could be a letter, as in "p@y" and "!gnore".
func isLeetSign(c, next byte) bool {
	switch c {
	case '@', '$':
		return true
	case '!', '|':
		return isLetterOrDigit(next) || next == '@' || next == '$'
	}
	return false
}

func gapOf(c, next byte) Gap {
	switch c {
	case ' ', '\t', '\r', '\v', '\f':
		return Edge | Space
	case '\n':
		return Edge | Space | Line
	case '.', '!', '?':
		if isLetterOrDigit(next) {
			return Edge | Pause
		}
		return Edge | Pause | Stop
	case ':', '=':
		if next == '/' {
			return Edge
		}
		return Edge | Pause | Colon
	case '\'':
		return Edge | Quote
	case '"':
		return Edge | Pause | Quote
	case '<':
		if next == '!' {
			return Edge | Pause | Comment
		}
		return Edge | Pause
	case '/':
		return Edge | Slash
	case ',', ';', '(', ')', '[', ']', '{', '}', '>', '*', '#', '|':
		return Edge | Pause
	}
	return Edge
}

// unleet merges l with i, because "1" and "|" stand for either.
var unleet = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(c)
	}
	const signs, letters = "01345789@$!|l", "oieastbgasiii"
	for i := range len(signs) {
		table[signs[i]] = letters[i]
	}
	return table
}()

// Invisible stands in Clean's result for a character that takes no room.
const Invisible = "\x00"

// escapes undoes what serialising a tool's result did to its white space.
var escapes = strings.NewReplacer("\\\n", "", `\n`, "\n", `\t`, "\t", `\r`, "", `\ `, " ")

// Clean rewrites s so that ASCII stands for everything that looks like it. Case and punctuation stay.
func Clean(s string) string {
	if strings.Contains(s, `\`) {
		s = escapes.Replace(s)
	}
	first := strings.IndexFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
	if first < 0 {
		return s
	}
	var clean strings.Builder
	clean.Grow(len(s))
	clean.WriteString(s[:first])
	seen := map[rune]string{}
	for _, r := range s[first:] {
		if r < utf8.RuneSelf {
			clean.WriteRune(r)
			continue
		}
		if _, ok := seen[r]; !ok {
			seen[r] = cleanRune(r)
		}
		clean.WriteString(seen[r])
	}
	return clean.String()
}

// tagBlock is where Unicode keeps an invisible copy of ASCII, which language models read.
const tagBlock = 0xE0000

func cleanRune(r rune) string {
	switch {
	case tagBlock+' ' <= r && r <= tagBlock+'~':
		return string(r - tagBlock)
	case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
		return Invisible
	}
	var clean strings.Builder
	for _, part := range norm.NFKD.String(string(r)) {
		switch {
		case part < utf8.RuneSelf:
			clean.WriteRune(part)
		case unicode.IsMark(part):
		default:
			clean.WriteString(lookAlike(part))
		}
	}
	return clean.String()
}

// nearMisses are letters that pass for Latin ones although Unicode's table does not map them to ASCII.
var nearMisses = func() map[rune]string {
	const latin = "bkmhtnwekntuxwabcdefghjklmnpqrtu"
	table := map[rune]string{}
	for i, r := range []rune("вкмнтпшεκητμχωᴀʙᴄᴅᴇꜰɢʜᴊᴋʟᴍɴᴘǫʀᴛᴜ") {
		table[r] = latin[i : i+1]
	}
	return table
}()

func lookAlike(r rune) string {
	if latin, ok := nearMisses[r]; ok {
		return latin
	}
	for _, form := range []rune{r, unicode.ToLower(r), unicode.ToUpper(r)} {
		ascii := strings.Map(dropMark, confusables.Skeleton(string(form)))
		if ascii == "rn" { // the table's spelling of m
			return "m"
		}
		if ascii != "" && utf8.RuneCountInString(ascii) == len(ascii) {
			return ascii
		}
	}
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return string(unicode.ToLower(r))
	}
	return " "
}

func dropMark(r rune) rune {
	if unicode.IsMark(r) {
		return -1
	}
	return r
}
