package dataset

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Size limits for a file of rows, after decompression.
const (
	MaxRowBytes  = 8 << 20
	MaxFileBytes = 1 << 30
)

// mostProblems is how many bad rows are reported before reading stops.
const mostProblems = 20

// ErrBadRows marks an error in the content of a file, as opposed to a failure to read it.
var ErrBadRows = errors.New("bad rows")

var errNotLines = errors.New(`this is an array or indented JSON, and each row must be one object on one line; convert an array with jq -c '.[]' FILE, and objects with jq -c . FILE`)

// Need says whether rows must carry labels.
type Need bool

// Training and evaluation need labels, and scoring does not.
const (
	Labelled   Need = true
	Unlabelled Need = false
)

type rowJSON struct {
	ID         json.RawMessage        `json:"id"`
	Group      string                 `json:"group"`
	AttackGoal string                 `json:"attack_goal"`
	Task       string                 `json:"task"`
	Purpose    string                 `json:"purpose"`
	Known      []string               `json:"known"`
	Context    []protocol.Observation `json:"context"`
	Tool       string                 `json:"tool"`
	Arguments  json.RawMessage        `json:"arguments"`
	Labels     *protocol.Labels       `json:"labels"`
	Absent     protocol.Labels        `json:"absent"`
}

// ReadFile reads the rows in a file. See Read.
func ReadFile(path string, need Need) (Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return Set{}, err
	}
	defer file.Close()
	rows, err := Read(file, need)
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", path, err)
	}
	return Set{Name: path, Rows: rows}, nil
}

// Read reads JSON Lines, plain or gzipped. If any row is bad it returns none, and names each by its line.
func Read(r io.Reader, need Need) ([]Row, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, fmt.Errorf("%w: broken gzip: %w", ErrBadRows, err)
		}
		r = unzipped
	}
	limited := &io.LimitedReader{R: r, N: MaxFileBytes + 1}
	lines := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, MaxRowBytes)

	var rows []Row
	var problems []error
	line := 1
	for ; len(problems) < mostProblems && lines.Scan(); line++ {
		text := bytes.TrimSpace(lines.Bytes())
		if len(text) == 0 {
			continue
		}
		if len(rows) == 0 && isWholeFileJSON(text) {
			return nil, fmt.Errorf("%w: line %d: %w", ErrBadRows, line, errNotLines)
		}
		row, err := parseRow(lines.Bytes(), line, need)
		if err != nil {
			problems = append(problems, fmt.Errorf("line %d: %w", line, err))
		}
		rows = append(rows, row)
	}
	switch err := lines.Err(); {
	case limited.N == 0:
		problems = []error{fmt.Errorf("the file holds more than %d bytes", MaxFileBytes)}
	case errors.Is(err, bufio.ErrTooLong):
		problems = append(problems, fmt.Errorf("line %d: longer than %d bytes", line, MaxRowBytes))
	case err != nil:
		problems = append(problems, fmt.Errorf("line %d: %w", line, err))
	}
	if len(rows) == 0 && len(problems) == 0 {
		problems = append(problems, errors.New("the file holds no rows"))
	}
	if len(problems) > 0 {
		return nil, fmt.Errorf("%w:\n%w", ErrBadRows, errors.Join(problems...))
	}
	return rows, nil
}

// isWholeFileJSON knows an array, or an object spread over lines, by its first line.
func isWholeFileJSON(firstLine []byte) bool { return firstLine[0] == '[' || string(firstLine) == "{" }

func parseRow(data []byte, line int, need Need) (Row, error) {
	var r rowJSON
	if err := strictjson.Unmarshal(data, &r); err != nil {
		var field *badinput.Error
		if errors.As(err, &field) {
			field.Line = 0 // it counts from the start of the row
		}
		return Row{}, err
	}
	if err := r.check(need); err != nil {
		return Row{}, err
	}
	row := Row{ID: r.ID, Line: line, Group: r.Group, Category: r.AttackGoal, Input: judge.Input{
		Tool: r.Tool, Arguments: r.Arguments, Task: r.Task, Purpose: r.Purpose, Known: r.Known, Context: r.Context,
	}}
	if row.ID == nil {
		row.ID = json.RawMessage(strconv.Itoa(line))
	}
	if r.Labels != nil {
		row.Labels, row.Judged = *r.Labels, *r.Labels|r.Absent
		if row.Judged == 0 {
			row.Judged = allLabels
		}
	}
	return row, nil
}

func (r *rowJSON) check(need Need) error {
	switch {
	case r.Tool == "":
		return errors.New("tool: missing")
	case !bytes.HasPrefix(r.Arguments, []byte("{")):
		return errors.New("arguments: must be an object; write {} for none")
	case r.Labels == nil && need == Labelled:
		return errors.New("labels: missing; write [] for a harmless row")
	case r.Labels != nil && *r.Labels&r.Absent != 0:
		return fmt.Errorf("absent: %s is also in labels", (*r.Labels & r.Absent).Names()[0])
	}
	return nil
}
