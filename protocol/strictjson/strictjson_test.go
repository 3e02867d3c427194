package strictjson

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

type Named struct {
	Name string `json:"name"`
}

type sample struct {
	Named
	Count uint64         `json:"count"`
	Flag  bool           `json:"flag"`
	Items []sample       `json:"items"`
	Raw   jsontext.Value `json:"raw"`
}

func nested(key string, depth int, inner string) string {
	return strings.Repeat(`{"`+key+`":`, depth) + inner + strings.Repeat("}", depth)
}

func TestUnmarshalSaysWhatIsWrongAndWhere(t *testing.T) {
	huge := strings.Repeat("9", 1<<20)
	for _, test := range [][2]string{
		{" \n", "it is empty"},
		{`[]`, "must be an object"},
		{`{"colour": 1}`, "colour: unknown key; the keys here are name, count, flag, items, raw"},
		{`{"Name": "a"}`, "Name: unknown key"},
		{`{"\u001b[2J": 1}`, `\x1b[2J: unknown key`},
		{`{"` + huge + `": 1}`, "999: unknown key"},
		{`{"name": "a", "n\u0061me": "b"}`, "name: this key is given twice"},
		{`{"raw": [{"a": 1, "a": 2}]}`, "raw[0].a: this key is given twice"},
		{`{"name": 5}`, "name: must be a string"},
		{`{"flag": "true"}`, "flag: must be true or false"},
		{`{"items": {}}`, "items: must be a list"},
		{`{"items": [{}, {"count": -1}]}`, "items[1].count: must be a whole number, not below zero"},
		{`{"count": 1e3}`, "count: must be a whole number"},
		{`{"count": ` + huge + `}`, "count: this number is out of range"},
		{`{"count": NaN}`, "count: not valid JSON"},
		{`{"raw": ["\u0000"]}`, "raw[0]: contains a NUL"},
		{`{"raw": {"\u0000": 1}}`, `raw.\x00: contains a NUL`},
		{"{\"name\": \"\xff\"}", "name: is not UTF-8"},
		{"\xff\xfe{\x00}\x00", "is not UTF-8"},
		{`{"count": 2,000}`, "a number has no comma in it"},
		{"{\n// ours\n}", "line 2: JSON has no comments"},
		{`{"name": "\ud800"}`, "name: not valid JSON"},
		{`{"name": "` + huge, "name: not valid JSON"},
		{`{"name": "a",}`, "JSON has no comma after the last item"},
		{`{}{}`, "after top-level value"},
		{"\ufeff{}", "not valid JSON"},
		{`{"raw": ` + strings.Repeat("[", 1<<20), "nested more than 32 deep"},
		{nested(strings.Repeat(`\u0001`, 100), 40, "1"), "nested more than 32 deep"},
		{"{\n\"flag\": true,\r\n\"name\": 1\n}", "line 3: name: must be a string"},
	} {
		err := Unmarshal([]byte(test[0]), new(sample))
		require.ErrorContains(t, err, test[1], "%.80s", test[0])
		require.ErrorAs(t, err, new(*badinput.Error))
		require.Less(t, len(err.Error()), 300)
	}
}

func TestBigIntegersArriveExactly(t *testing.T) {
	var got sample
	require.NoError(t, Unmarshal([]byte(`{"count": 9007199254740993, "raw": 1000000000000000001}`), &got))
	require.Equal(t, sample{Count: 9007199254740993, Raw: jsontext.Value("1000000000000000001")}, got)
}

func TestAFileMayHaveAByteOrderMarkButNoNull(t *testing.T) {
	require.NoError(t, UnmarshalFile([]byte("\ufeff{}"), new(sample)))
	null := []byte(`{"items": [{"name": null}]}`)
	require.NoError(t, Unmarshal(null, new(sample)))
	require.ErrorContains(t, UnmarshalFile(null, new(sample)), "items[0].name: null is not a value")
}

func TestUnderExtendsTheField(t *testing.T) {
	cause := errors.New("is bad")
	err := badinput.Under("rules", badinput.Under("[2]", badinput.Under("to", cause)))
	require.EqualError(t, err, "rules[2].to: is bad")
	require.ErrorIs(t, err, cause)
	require.NoError(t, badinput.Under("rules", nil))
}

func TestCheckObject(t *testing.T) {
	const twice = ": this key is given twice, in different spellings"
	for _, test := range [][2]string{
		{`{"path": 1, "Path": 2}`, "Path" + twice},
		{`{"path": {"x": {}}, " path": 2}`, " path" + twice},
		{`{"a": {"k": 1, "\u212a": 2}}`, "a.\u212a" + twice},
		{`{"σ": 1, "ς": 2}`, "ς" + twice},
		{`{"edits": [1, [{"to": 1, "TO": 2}]]}`, "edits[1][0].TO" + twice},
		{`null`, "must be an object"},
		{`[{}]`, "must be an object"},
		{`"{}"`, "must be an object"},
	} {
		require.EqualError(t, CheckObject([]byte(test[0])), test[1])
	}
	for _, good := range []string{`{}`, `{"a": "A", "b": ["a", "A", {"A": 1}, {"a": {"A": 1}}]}`, nested("a", MaxDepth, "1")} {
		require.NoError(t, CheckObject([]byte(good)))
	}
}

// Bytes allocated stand in for time, which a test cannot measure steadily.
func TestCheckObjectCostsNoMoreThanItsInputGrows(t *testing.T) {
	costPerByte := func(depth, width int) float64 {
		members := make([]string, width)
		for i := range members {
			members[i] = fmt.Sprintf(`"%06d": %q`, i, strings.Repeat("v", 100))
		}
		data := []byte(nested("a", depth, "{"+strings.Join(members, ",")+"}"))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		require.NoError(t, CheckObject(data))
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc-before.TotalAlloc) / float64(len(data))
	}
	base := costPerByte(0, 1000)
	require.Less(t, costPerByte(MaxDepth-1, 1000), 2*base, "deep")
	require.Less(t, costPerByte(0, 16_000), 2*base, "wide")
}

// keysCollide is CheckObject's rule, on a decoded value.
func keysCollide(value any) bool {
	children, _ := value.([]any)
	object, _ := value.(map[string]any)
	folded := map[string]bool{}
	for key, child := range object {
		folded[foldKey(key)], children = true, append(children, child)
	}
	for _, child := range children {
		if keysCollide(child) {
			return true
		}
	}
	return len(folded) < len(object)
}

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"name": "a", "items": [{"count": 1}]}`, `{"raw": [{"a": 1, "A": {}}]}`, `{"a": "\u0000"} {}`, `[null]`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := UnmarshalFile(data, new(sample)); err != nil {
			require.ErrorAs(t, err, new(*badinput.Error))
		}
		var object map[string]any
		if Unmarshal(data, &object) == nil && object != nil {
			require.True(t, json.Valid(data))
			require.Equal(t, keysCollide(object), CheckObject(data) != nil)
		}
	})
}

func TestWithLineFindsTheClosestField(t *testing.T) {
	data := []byte("{\"a\": {\n\"b\": 1,\n\"b.c\": [\n{},\n{\n\"0\": 1}]},\n\"ab\": 1}")
	for field, line := range map[string]int{"a": 1, "a.b": 2, "a.b.c": 3, "a.b.c[0].x": 4, "a.b.c[1]": 5, "a.b.c[1][0]": 6, "ab": 7, "x": 0, "": 0} {
		fault := &badinput.Error{Field: field, Err: errors.New("is bad")}
		require.Same(t, fault, WithLine(data, fault))
		require.Equal(t, line, fault.Line, field)
	}
}

func TestWithLineCostsNoMoreThanItsInputGrows(t *testing.T) {
	for name, text := range map[string]string{
		"deep":       strings.Repeat("[", 2000),
		"empty keys": nested("", 2000, "1"),
		"long key":   `{"` + strings.Repeat("k", 20_000) + `": [` + strings.Repeat("1,", 10_000) + "1]}",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		require.Error(t, WithLine([]byte(text), badinput.Errorf("[0][0]", "is bad")))
		runtime.ReadMemStats(&after)
		require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(200*len(text)), name)
	}
}
