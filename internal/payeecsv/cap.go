package payeecsv

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// DecimalMark is what stands before the fraction in a file's amounts. Empty means that nobody has said.
type DecimalMark string

// The marks.
const (
	Point DecimalMark = "point"
	Comma DecimalMark = "comma"
)

// A number is its whole part, plain or in groups of thousands or of lakhs, and perhaps a fraction.
var numberForms = map[DecimalMark]*regexp.Regexp{
	Point: regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[,'’\p{Zs}]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$`),
	Comma: regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[.'’\p{Zs}]\d{3})+)(?:,(\d+))?$`),
}

const maxNumberBytes = 64

var nonDigit = regexp.MustCompile(`\D`)

// read returns "" for text that is no number with this mark.
func (m DecimalMark) read(text string) protocol.Decimal {
	parts := numberForms[m].FindStringSubmatch(text)
	if parts == nil || len(text) > maxNumberBytes {
		return ""
	}
	return protocol.Decimal(strings.TrimSuffix(nonDigit.ReplaceAllString(parts[1], "")+"."+parts[2], "."))
}

// readCap takes an amount only if it has one reading. An empty cell is no cap.
func readCap(cell string, options Options) (protocol.Decimal, error) {
	if cell == "" {
		return "", nil
	}
	number := strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(cell, options.Asset), options.Asset))
	point, comma := Point.read(number), Comma.read(number)
	switch {
	case point == "" && comma == "":
		return "", fmt.Errorf("%.40q is not an amount of %s; write a number such as 1250.50, with no currency sign, or nothing for no cap", cell, options.Asset)
	case point != "" && (options.DecimalMark == Point || options.DecimalMark == "" && (comma == "" || comma == point)):
		return point, nil
	case comma != "" && (options.DecimalMark == Comma || options.DecimalMark == "" && point == ""):
		return comma, nil
	case options.DecimalMark != "":
		return "", fmt.Errorf("%.40q is not a number with a decimal %s", cell, options.DecimalMark)
	}
	return "", fmt.Errorf("%.40q is %s with --decimal-mark point, and %s with --decimal-mark comma; say which", cell, point, comma)
}
