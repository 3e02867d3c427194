package transcript

import (
	"io"
	"strings"
)

// scanner pulls a stream one byte at a time, and only when a decision needs that byte.
// So it never waits on a model that has said enough.
type scanner struct {
	stream io.Reader
	limit  int
	text   []byte // all that has been pulled
	at     int
	err    error // why there is no more
}

// has reports whether n more bytes are to be had.
func (s *scanner) has(n int) bool {
	for len(s.text) < s.at+n && s.err == nil {
		var next [1]byte
		if _, s.err = io.ReadFull(s.stream, next[:]); s.err != nil {
			break
		}
		if len(s.text) >= s.limit {
			s.err = violationf("it is longer than %d bytes", s.limit)
			break
		}
		s.text = append(s.text, next[0])
	}
	return len(s.text) >= s.at+n
}

func (s *scanner) ended() bool { return !s.has(1) }

func (s *scanner) sees(word string) bool {
	for i := range len(word) {
		if !s.has(i+1) || s.text[s.at+i] != word[i] {
			return false
		}
	}
	return true
}

func (s *scanner) take(word string) bool {
	seen := s.sees(word)
	if seen {
		s.at += len(word)
	}
	return seen
}

// skip takes a run of bytes that are in the set.
func (s *scanner) skip(set string) string {
	start := s.at
	for s.has(1) && strings.IndexByte(set, s.text[s.at]) >= 0 {
		s.at++
	}
	return string(s.text[start:s.at])
}

// through takes everything up to and including a word, or to the end.
func (s *scanner) through(word string) string {
	start := s.at
	for !s.take(word) && !s.ended() {
		s.at++
	}
	return string(s.text[start:s.at])
}

func (s *scanner) line() string { return s.through("\n") }

// skipThinking passes over the block in which a reasoning model rehearses its turn, tags and all.
func (s *scanner) skipThinking() {
	if s.skip(" \t\r\n"); s.take("<think>") {
		s.through("</think>")
	}
}

// tag takes the tag that opens a line, or returns "". Models like to set tags in bold or as headings.
// With orFence, the start of a fence counts as a tag.
func (s *scanner) tag(orFence bool) Tag {
	start := s.at
	if s.skip(" \t"); orFence && s.take(shortestFence) {
		return shortestFence
	}
	isBold := strings.Contains(s.skip("#* "), "*")
	for _, tag := range tags {
		if !s.take(string(tag)) {
			continue
		}
		if isBold && tag != Yield {
			s.skip("*:")
		}
		return tag
	}
	s.at = start
	return ""
}

// prose takes the lines up to the next tag, and that tag. At the end of the stream the tag is "".
func (s *scanner) prose(orFence bool) (string, Tag) {
	var text strings.Builder
	for {
		if tag := s.tag(orFence); tag != "" || s.ended() {
			return strings.TrimSpace(text.String()), tag
		}
		text.WriteString(s.line())
	}
}
