package shell

import "strings"

// capped keeps the start of a stream. It swallows the rest, so that a command is not broken off halfway for being wordy.
type capped struct {
	limit     int
	kept      []byte
	truncated bool
}

func (c *capped) Write(data []byte) (int, error) {
	room := min(c.limit-len(c.kept), len(data))
	c.kept, c.truncated = append(c.kept, data[:room]...), c.truncated || room < len(data)
	return len(data), nil
}

// text is valid UTF-8 with no NUL, as the gate requires, and no longer than the limit.
func (c *capped) text() string {
	return strings.ReplaceAll(strings.ToValidUTF8(string(c.kept), "?"), "\x00", "?")
}
