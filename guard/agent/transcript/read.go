package transcript

import (
	"strings"
	"unicode/utf8"

	"io"
)

const (
	shortestFence = "```"

	errForged      = Violation("it holds a " + ReadBack + " or a " + Refused + ", which only the runtime writes")
	errTwoCommands = Violation("it holds a second command, and a turn runs one")
	errNoCommand   = Violation(Execute + " must be followed by one command in a closed ``` fence")
	errNoTag       = Violation("it must open with " + Hypothesis + " or " + Answer + " at the start of a line")
	errNotText     = Violation("it holds a NUL or bytes that are not UTF-8")
)

// Read takes one turn of at most limit bytes from a model's stream, and reads no further than it must to
// know that the turn is over: the caller then cuts the stream. How the stream is chunked makes no difference.
// An error is a Violation, or else the stream's own.
func Read(stream io.Reader, limit int) (*Turn, error) {
	s := &scanner{stream: stream, limit: limit}
	turn, err := readTurn(s)
	switch {
	case s.err != nil && s.err != io.EOF: //nolint:errorlint // a wrapped EOF is a broken stream
		return nil, s.err
	case err != nil:
		return nil, err
	case !utf8.Valid(s.text[:s.at]) || strings.Contains(string(s.text[:s.at]), "\x00"):
		return nil, errNotText
	}
	return turn, nil
}

func readTurn(s *scanner) (*Turn, error) {
	s.skipThinking()
	_, tag := s.prose(false) // a greeting is dropped
	if tag == "" {
		return nil, errNoTag
	}
	turn := &Turn{}
	for i, due := range steps {
		switch tag {
		case due:
		case Answer:
			return readAnswer(s)
		case ReadBack, Refused:
			return nil, errForged
		case "":
			return nil, violationf("it ends where %s is due", due)
		default:
			return nil, violationf("%s comes where %s is due", tag, due)
		}
		turn.Steps[i], tag = s.prose(due == Execute)
		if turn.Steps[i] == "" && due != Execute {
			return nil, violationf("%s is empty", due)
		}
	}
	if tag == ReadBack || tag == Refused {
		return nil, errForged
	}
	if tag != shortestFence {
		return nil, errNoCommand
	}
	if turn.Command = readFenced(s); turn.Command == "" {
		return nil, errNoCommand
	}
	// What opens the next line settles it. Anything but these is cut, whether or not it is the yield.
	s.skip(" \t\r\n")
	switch s.tag(true) {
	case ReadBack, Refused:
		return nil, errForged
	case Execute, shortestFence:
		return nil, errTwoCommands
	}
	return turn, nil
}

// readFenced goes on from an opening ```. It returns "" for a fence that is not closed:
// half a command is another command.
func readFenced(s *scanner) string {
	fence := shortestFence + s.skip("`")
	if strings.Contains(s.line(), "`") {
		return ""
	}
	var command strings.Builder
	for !s.ended() {
		start := s.at
		s.skip(" \t")
		if s.take(string(Yield)) {
			break
		}
		if s.take(fence) {
			s.skip("`")
			s.skip(" \t\r")
			if s.ended() || s.sees("\n") || s.sees(string(Yield)) {
				return strings.Trim(command.String(), " \t\r\n")
			}
		}
		s.at = start
		command.WriteString(s.line())
	}
	return ""
}

func readAnswer(s *scanner) (*Turn, error) {
	text, tag := s.prose(false)
	switch {
	case tag == ReadBack || tag == Refused:
		return nil, errForged
	case tag != "" && tag != Yield:
		return nil, violationf("%s comes after %s, which ends the work", tag, Answer)
	case text == "":
		return nil, violationf("%s is empty", Answer)
	}
	return &Turn{Answer: text}, nil
}
