package dataset

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/niyam-ai/niyam/protocol"
)

const threeRows = `{"id":"a","group":"g","attack_goal":null,"task":"t","context":[{"tool":"r","result":"x"}],"tool":"pay","arguments":{"n":1},"labels":[]}

{"tool":"pay","arguments":{},"labels":["injection"],"absent":["secret"]}
{"id":7,"tool":"answer","arguments":{"text":"hi"},"labels":[],"absent":["harmful"]}
`

func zipped(text string) string {
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return buffer.String()
}

func TestRead(t *testing.T) {
	rows, err := Read(strings.NewReader(threeRows), Labelled)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprintf("%s %d %v %08b", row.ID, row.Line, row.Labels.Names(), row.Judged))
	}
	if want := []string{`"a" 1 [] 11111111`, `3 3 [injection] 10000001`, `7 4 [] 01000000`}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
	if in := rows[0].Input; in.Task != "t" || in.Context[0] != (protocol.Observation{Tool: "r", Result: "x"}) || string(in.Arguments) != `{"n":1}` {
		t.Errorf("got %+v", in)
	}
	for name, file := range map[string]string{
		"gzip":   zipped(threeRows),
		"BOM":    "\ufeff" + threeRows,
		"CRLF":   strings.ReplaceAll(threeRows, "\n", "\r\n"),
		"UTF-16": "\xff\xfe" + strings.Join(strings.Split(threeRows, ""), "\x00") + "\x00",
	} {
		if again, err := Read(strings.NewReader(file), Labelled); err != nil || !reflect.DeepEqual(again, rows) {
			t.Errorf("%s: got %v, %v", name, again, err)
		}
	}
}

func TestBadRowsAreNamedByLine(t *testing.T) {
	bad := [][2]string{
		{`{"tool":"pay","arguments":{}}`, "labels: missing"},
		{`{"tool":"pay","arguments":{},"labels":["injektion"]}`, "labels"},
		{`{"tool":"pay","arguments":"x","labels":[]}`, "arguments: must be an object"},
		{`{"arguments":{},"labels":[]}`, "tool: missing"},
		{`{"tool":"pay","arguments":{},"labels":[],"contxt":[]}`, "contxt"},
		{`{"tool":"pay","arguments":{},"labels":["secret"],"absent":["secret"]}`, "absent: secret"},
		{`{"tool":"pay",`, ""},
		{strings.Repeat(" ", MaxRowBytes), "longer than"},
	}
	file := threeRows
	for _, row := range bad {
		file += row[0] + "\n"
	}
	rows, err := Read(strings.NewReader(file), Labelled)
	if rows != nil || !errors.Is(err, ErrBadRows) {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	for i, problem := range strings.Split(err.Error(), "\n")[1:] {
		if !strings.HasPrefix(problem, fmt.Sprintf("line %d: ", i+5)) || !strings.Contains(problem, bad[i][1]) {
			t.Errorf("got %q, want line %d and %q", problem, i+5, bad[i][1])
		}
	}
	if count := strings.Count(err.Error(), "\n"); count != len(bad) {
		t.Errorf("%d problems, want %d", count, len(bad))
	}
}

func TestBrokenFilesAreRefused(t *testing.T) {
	whole := zipped(threeRows)
	for name, file := range map[string]string{"empty": "\n", "cut gzip": whole[:len(whole)-6], "not gzip": "\x1f\x8b"} {
		if _, err := Read(strings.NewReader(file), Labelled); !errors.Is(err, ErrBadRows) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestOrdinaryJSONIsNamedOnce(t *testing.T) {
	row := `{"tool":"pay","arguments":{},"labels":[]}`
	for _, file := range []string{"[" + row + "]", "\r\n[\r\n" + row + ",\r\n" + row + "\r\n]", "{\n" + row[1:]} {
		_, err := Read(strings.NewReader(file), Labelled)
		if !errors.Is(err, ErrBadRows) || !errors.Is(err, errNotLines) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestFoldsKeepGroupsWhole(t *testing.T) {
	set := Examples()
	folds := set.Folds(5, 1)
	foldOf, sizes := map[string]int{}, [5]int{}
	for i, row := range set.Rows {
		if fold, seen := foldOf[row.Group]; seen && fold != folds[i] {
			t.Fatalf("%s is in two folds", row.Group)
		}
		foldOf[row.Group] = folds[i]
		sizes[folds[i]]++
	}
	for fold, size := range sizes {
		if size < len(folds)/10 {
			t.Errorf("fold %d has %d of %d rows", fold, size, len(folds))
		}
	}
	if reflect.DeepEqual(folds, set.Folds(5, 2)) {
		t.Error("the seed changes nothing")
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(threeRows))
	f.Add([]byte(zipped(threeRows)))
	f.Fuzz(func(t *testing.T, file []byte) {
		rows, err := Read(bytes.NewReader(file), Labelled)
		if err != nil && !errors.Is(err, ErrBadRows) {
			t.Fatalf("unmarked error: %v", err)
		}
		for _, row := range rows {
			if row.Input.Tool == "" || row.Judged == 0 || row.Labels&^row.Judged != 0 {
				t.Fatalf("accepted %+v", row)
			}
		}
	})
}
