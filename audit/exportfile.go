package audit

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// The limits on an export. They bound the memory that reading takes, so its size needs none.
const (
	// MaxExportEntries counts its decisions and its sessions together.
	MaxExportEntries = 4_000_000
	// MaxExportValueBytes is for one decision with its record, or one intent.
	MaxExportValueBytes = 64 << 20
)

// Records is an export whose form has been checked. Its records and intents stay in the file until the audit opens them, one at a time.
type Records struct {
	domain   protocol.Domain
	sessions []*recordedSession
	file     io.ReaderAt
	spool    *os.File
}

type recordedSession struct {
	intentHash common.Hash
	intent     extent
	log        []logged
}

// logged is a LogEntry without its record.
type logged struct {
	ActionHash common.Hash
	Decision   protocol.Decision
	// disclosed is the whole entry, if it has a record.
	disclosed extent
}

// extent is where a JSON value lies in the file. The zero value is none.
type extent struct{ offset, length int64 }

func (e extent) isSet() bool { return e.length > 0 }

// ReadRecords reads what niyam export wrote. A file must stay open until the audit is over.
// What cannot be read twice, such as a pipe, is copied to a temporary file, which Close frees.
func ReadRecords(export io.Reader) (_ *Records, err error) {
	r := &Records{}
	if r.file = rereadable(export); r.file == nil {
		if r.spool, err = os.CreateTemp("", "niyam-records-"); err != nil {
			return nil, err
		}
		_ = os.Remove(r.spool.Name()) // so that no record outlasts the process
		r.file, export = r.spool, io.TeeReader(export, r.spool)
	}
	if err := newExportScanner(export).scan(r); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// rereadable returns what is left of a reader, or nil if it cannot be read twice.
func rereadable(r io.Reader) io.ReaderAt {
	if file, ok := r.(interface {
		io.Seeker
		io.ReaderAt
	}); ok {
		if start, err := file.Seek(0, io.SeekCurrent); err == nil {
			return io.NewSectionReader(file, start, math.MaxInt64-start)
		}
	}
	return nil
}

// Close frees the temporary file, if there is one.
func (r *Records) Close() error {
	if r.spool == nil {
		return nil
	}
	return r.spool.Close()
}

func (r *Records) load(where extent, into any) error {
	data := make([]byte, where.length)
	if n, err := r.file.ReadAt(data, where.offset); n < len(data) {
		return fmt.Errorf("the export, when it was read again: %w", err)
	}
	if err := strictjson.UnmarshalFile(data, into); err != nil {
		return fmt.Errorf("the export, which changed during the audit: %w", err)
	}
	return nil
}

// exportScanner walks the frame of an export, and leaves each value inside it to strictjson.
type exportScanner struct {
	decoder *jsontext.Decoder
	input   *bufio.Reader
	skipped int64 // a byte-order mark
	given   int64 // to the decoder
	settled int64 // where the last whole token or value ended
	entries int
}

var errValueTooLong = fmt.Errorf("has more than %d MiB, the most for one decision or one intent", MaxExportValueBytes>>20)

func newExportScanner(export io.Reader) *exportScanner {
	const byteOrderMark = "\ufeff"
	s := &exportScanner{input: bufio.NewReaderSize(export, 1<<16)}
	if start, _ := s.input.Peek(len(byteOrderMark)); bytes.Equal(start, []byte(byteOrderMark)) { // an error comes again with the next read
		skipped, _ := s.input.Discard(len(start))
		s.skipped = int64(skipped)
	}
	s.decoder = jsontext.NewDecoder(s)
	return s
}

// Read keeps the decoder from taking in more than the longest value.
func (s *exportScanner) Read(p []byte) (int, error) {
	room := s.settled + MaxExportValueBytes - s.given
	if room <= 0 {
		return 0, errValueTooLong
	}
	// The decoder may look over all of an unfinished value after each read, so short reads would be slow.
	n, err := io.ReadFull(s.input, p[:min(int64(len(p)), room)])
	if s.given += int64(n); n > 0 && errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return n, err
}

// advance ends a read of the decoder, and puts its error in words.
func (s *exportScanner) advance(err error) error {
	s.settled = s.decoder.InputOffset()
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, errValueTooLong):
		return badinput.Errorf("", "%w", errValueTooLong)
	case errors.Is(err, io.EOF):
		return badinput.Errorf("", "it is empty; JSON is expected")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return badinput.Errorf("", "the file is cut short here; ask for the export again")
	case isSyntax:
		return badinput.Errorf("", "not valid JSON in UTF-8, at byte %d: %w", s.skipped+syntax.ByteOffset, syntax.Err)
	}
	return err
}

func (s *exportScanner) expect(kind jsontext.Kind, what string) error {
	token, err := s.decoder.ReadToken()
	if err == nil && token.Kind() != kind {
		return badinput.Errorf("", "must be %s", what)
	}
	return s.advance(err)
}

func (s *exportScanner) value(into any) (extent, error) {
	data, err := s.decoder.ReadValue()
	if err := s.advance(err); err != nil {
		return extent{}, err
	}
	length := int64(len(data))
	return extent{s.skipped + s.settled - length, length}, strictjson.UnmarshalFile(data, into)
}

// into returns a member's reader for a value that is kept.
func (s *exportScanner) into(target any) func() error {
	return func() error {
		_, err := s.value(target)
		return err
	}
}

func (s *exportScanner) object(members map[string]func() error) error {
	if err := s.expect('{', "an object"); err != nil {
		return err
	}
	for {
		token, err := s.decoder.ReadToken()
		if err := s.advance(err); err != nil || token.Kind() == '}' {
			return err
		}
		key := token.String()
		if members[key] == nil {
			return badinput.Errorf(badinput.Key(key), "unknown key; the keys here are %s", strings.Join(slices.Sorted(maps.Keys(members)), ", "))
		}
		if err := members[key](); err != nil {
			return badinput.Under(key, err)
		}
	}
}

func (s *exportScanner) list(item func() error) error {
	if err := s.expect('[', "a list"); err != nil {
		return err
	}
	for i := 0; s.decoder.PeekKind() != ']'; i++ {
		if s.entries++; s.entries > MaxExportEntries {
			return badinput.Errorf("", "an export may have at most %d decisions and sessions", MaxExportEntries)
		}
		if err := item(); err != nil {
			return badinput.Under(fmt.Sprintf("[%d]", i), err)
		}
	}
	return s.expect(']', "a list")
}

func (s *exportScanner) scan(r *Records) error {
	var version int
	wrongVersion := fmt.Errorf("must be %d; is this file from niyam export, of this release?", ExportVersion)
	seen := map[common.Hash]bool{}
	err := s.object(map[string]func() error{
		"export_version": func() error {
			// At once, so that a later version's new keys are not reported as mistakes.
			if _, err := s.value(&version); err != nil || version == ExportVersion {
				return err
			}
			return wrongVersion
		},
		"domain": s.into(&r.domain),
		"sessions": func() error {
			return s.list(func() error {
				session, err := s.session()
				if err == nil && seen[session.intentHash] {
					err = fmt.Errorf("repeats session %s", session.intentHash)
				}
				seen[session.intentHash], r.sessions = true, append(r.sessions, session)
				return err
			})
		},
	})
	if err != nil {
		return err
	}
	if version == 0 {
		return badinput.Under("export_version", wrongVersion)
	}
	if _, err := s.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return badinput.Errorf("", "it goes on after the export's end, at byte %d", s.skipped+s.settled)
	}
	return nil
}

func (s *exportScanner) session() (*recordedSession, error) {
	session := &recordedSession{}
	return session, s.object(map[string]func() error{
		"intent_hash": s.into(&session.intentHash),
		"intent": func() (err error) {
			var sealed protocol.Sealed
			if session.intent, err = s.value(&sealed); err != nil {
				return err
			}
			return badinput.Under("intent", sealed.Intent.Validate())
		},
		"log": func() error { return s.list(func() error { return s.entry(session) }) },
	})
}

func (s *exportScanner) entry(session *recordedSession) error {
	var entry LogEntry
	where, err := s.value(&entry)
	switch {
	case err != nil:
		return err
	case entry.Decision.Verdict == 0 || entry.Disclosed != nil && entry.Disclosed.Action.Kind == 0:
		return errors.New("lacks its verdict, or its action's kind")
	case entry.Disclosed == nil:
		where = extent{}
	}
	session.log = append(session.log, logged{entry.ActionHash, entry.Decision, where})
	return nil
}
