// Package match tests the arguments of a tool call. The gate cannot know how a tool will read a
// value, so a test has a third answer, Unsure, which counts against whoever is asking.
package match

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Result is the answer of a test. The order makes min "and", and max "or".
type Result uint8

// A rule that allows needs Yes. A rule that denies or asks is escaped only by No.
const (
	No     Result = iota // however the value is read, it fails
	Unsure               // it depends on who reads it
	Yes                  // however the value is read, it passes
)

func sure(passes bool) Result {
	if passes {
		return Yes
	}
	return No
}

// agreed is the answer that all of results give, and Unsure where they differ. Nothing fails.
func agreed(results []Result) Result {
	if len(results) == 0 {
		return No
	}
	for _, result := range results {
		if result != results[0] {
			return Unsure
		}
	}
	return results[0]
}

// fold makes equal the spellings that a lenient tool or file system takes for one.
func fold(text string) string {
	return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(text)))
}
