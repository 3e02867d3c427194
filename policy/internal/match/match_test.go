package match

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/niyam-ai/niyam/protocol"
)

func testOf(t testing.TB, condition string) Test {
	t.Helper()
	var parsed protocol.ArgCondition
	if err := json.Unmarshal([]byte(condition), &parsed); err != nil {
		t.Fatal(err)
	}
	test, err := Condition(parsed)
	if err != nil {
		t.Fatal(err)
	}
	return test
}

// answers lists JSON values by the result that each should get.
type answers map[Result][]string

func (a answers) check(t *testing.T, condition, key, wrapper string) {
	t.Helper()
	test := testOf(t, condition)
	for want, values := range a {
		for _, value := range values {
			decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf(wrapper, value)))
			decoder.UseNumber()
			var decoded any
			if err := decoder.Decode(&decoded); err != nil {
				t.Fatal(value, err)
			}
			if got := Argument(decoded, key, test); got != want {
				names := []string{No: "No", Unsure: "Unsure", Yes: "Yes"}
				t.Errorf("%s on %s: got %s, want %s", condition, value, names[got], names[want])
			}
		}
	}
}

func TestValues(t *testing.T) {
	for condition, a := range map[string]answers{
		`{"is": ["prod", "live"]}`: {
			Yes:    {`"prod"`, `["prod", "live"]`},
			Unsure: {`"PROD"`, `" prod\n"`, `"ｐｒｏｄ"`, `["test", "prod"]`, `[["prod"], null]`, `{"name": "prod"}`, `1`, `true`},
			No:     {`"test"`, `""`, `null`, `[]`, `["test", "dev"]`},
		},
		`{"is": "true"}`: {Yes: {`true`}, Unsure: {`1`, `"yes"`, `"True"`}, No: {`false`}},
		`{"is": "10"}`:   {Yes: {`10`, `1e1`, `"10"`}, Unsure: {`"10.0"`, `"0xa"`, `"012"`, `10.00000000000000000001`, `true`}, No: {`11`, `"11"`}},
		`{"at_least": "1.5", "at_most": "100"}`: {
			Yes:    {`1.5`, `"100"`, `1e2`},
			Unsure: {`100.00000000000000000001`, `1e999999999`, `"1,000"`, `"NaN"`, `" 5"`, `false`},
			No:     {`100.01`, `-5`, `"0"`},
		},
		`{"matches": "rm .*|reboot"}`: {
			Yes:    {`"rm a"`, `"reboot"`},
			Unsure: {`"RM a"`, `" rm a"`, `"rm a\nb"`, `"ls\nreboot"`, `5`},
			No:     {`"arm a"`, `"reboots"`},
		},
		`{"hosts": ["example.com", "*.example.org", "192.0.2.1"]}`: {
			Yes: {`"https://example.com"`, `"example.com/a?b=@c"`, `"HTTP://EXAMPLE.COM.:8080/"`, `"wss://a.b.example.org#x"`, `"http://192.0.2.1/"`, `"http://[::ffff:c000:201]/"`},
			Unsure: {
				`"https://example.com@example.net"`, `"https://example.net@example.com"`, `"https://example.com\\@example.net"`, `"https://example.net\\.example.org"`,
				`"//example.com"`, `"https:example.com"`, `"https:/example.com"`, `"https:///example.com"`, `" https://example.com"`, `"https://exam\tple.com"`,
				`"https://%65xample.com"`, `"https://ｅxample.com"`, `"https://example。com"`, `"file://example.com/etc"`, `"https://example.com..:1"`,
				`"http://3221225985"`, `"http://0xc0000201"`, `"http://192.0.513"`, `"http://192.0.2.01"`, `"http://192.0.2.1."`, `"https://example.net/ example.com"`, `""`,
			},
			No: {`"https://example.com.example.net"`, `"notexample.com"`, `"a.example.com"`, `"example.org"`, `"https://example.net/example.com"`, `"https://example.net#@example.com"`, `"http://[2001:db8::1]"`},
		},
		`{"paths": "/srv/data/"}`: {
			Yes:    {`"/srv/data"`, `"//srv/./data/a..b"`, `"/srv/data/[id].txt"`},
			Unsure: {`"/srv/data/../key"`, `"/tmp/../srv/data"`, `"data/a"`, `"~/a"`, `""`, `"/SRV/Data/a"`, `"/srv"`, `"/"`, `"/srv/d*"`, `"/srv/data/%2e%2e/key"`, `"/srv/data/..\\key"`, `"file:///srv/data"`},
			No:     {`"/srv/database"`, `"/tmp/srv/data"`},
		},
		`{"paths": "/srv", "matches": ".*\\.csv"}`: {Yes: {`"/srv/a.csv"`}, No: {`"/srv/a.txt"`, `"/tmp/a.csv"`}},
	} {
		a.check(t, condition, "a", `{"a": %s}`)
	}
}

func TestKeys(t *testing.T) {
	answers{
		Yes:    {`{"a": {"b": "x"}}`, `{"a": [{"b": "x"}, {"b": ["x"]}]}`},
		Unsure: {`{"A": {"b": "x"}}`, `{"a.b": "x"}`, `{"a": {"b": "x"}, "a.b": "y"}`, `{"a": [{"b": "x", "B": "y"}]}`, `{"a": [{"b": "x"}, {}]}`, `{"a": "{\"b\": \"x\"}"}`},
		No:     {`{}`, `{"b": "x"}`, `{"a": {"B": "y"}}`, `{"a": null}`, `{"a.b.c": "x"}`},
	}.check(t, `{"is": "x"}`, "a.b", "%s")
}

// Whenever the test is sure of a URL, Go's own parser must find the same host.
func FuzzHost(f *testing.F) {
	for _, seed := range []string{"https://example.com/a", "EXAMPLE.com.:80", "ws://example.net?example.com", "http://a@example.com"} {
		f.Add(seed)
	}
	test := testOf(f, `{"hosts": "example.com"}`)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := url.Parse(text)
		if err != nil || parsed.Host == "" {
			parsed, err = url.Parse("https://" + text)
		}
		if got := test(text); err == nil && got != Unsure && got != sure(strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".") == "example.com") {
			t.Errorf("%q has the host %q", text, parsed.Hostname())
		}
	})
}

func FuzzPath(f *testing.F) {
	for _, seed := range []string{"/srv/data/a", "/srv/data/../a", "/srv/database", "data"} {
		f.Add(seed)
	}
	test := testOf(f, `{"paths": "/srv/data"}`)
	f.Fuzz(func(t *testing.T, text string) {
		if got := test(text); got != Unsure && (text[0] != '/' || got != sure(strings.HasPrefix(path.Clean(text)+"/", "/srv/data/"))) {
			t.Errorf("%q leads to %q", text, path.Clean(text))
		}
	})
}
