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

// What follows a comma in a number: a group of thousands, perhaps with a remark, or else cents or a group of lakhs.
var (
	thousandsPart = regexp.MustCompile(`^\d{3}(\.\d+)?(\s|$)`)
	shortPart     = regexp.MustCompile(`^\d\d?$`)
)

func withoutAsset(cell, asset string) string {
	return strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(cell, asset), asset))
}

// checkSplitCap refuses 1,250 without quotes in a row of the right width, which it has if its last cell was left out.
func (t *table) checkSplitCap(cells []string, options Options) error {
	next := t.limit + 1
	if t.limit == noColumn || t.reader.Comma != ',' || next >= min(len(cells), t.width) {
		return nil
	}
	_, capStart := t.reader.FieldPos(t.limit)
	_, nextStart := t.reader.FieldPos(next)
	bare := nextStart == capStart+len(cells[t.limit])+1
	isChosenChain := t.isChainColumn(next) && cells[next] == options.Chain
	if !bare || isChosenChain {
		return nil
	}
	head, tail := withoutAsset(cells[t.limit], options.Asset), withoutAsset(cells[next], options.Asset)
	splitAtThousands := thousandsPart.MatchString(tail) && Point.read(head+",000") != ""
	splitAtCents := shortPart.MatchString(tail) && Comma.read(head+",0") != "" && !isCountTitle(t.titles[next]) && !t.isChainColumn(next)
	if splitAtThousands || splitAtCents {
		return t.under(t.limit, fmt.Errorf("%.40q may be one amount, or a cap and then %.40q; put the cap between quotes, or move that column",
			cells[t.limit]+","+cells[next], t.titles[next]))
	}
	return nil
}

// checkUnit refuses a cap beside which a column such as "Currency" names something else than the asset.
func (t *table) checkUnit(cells []string, asset string) error {
	for _, column := range t.units {
		if unit := cellAt(cells, column); unit != "" && cellAt(cells, t.limit) != "" && !strings.EqualFold(unit, asset) {
			return t.under(column, fmt.Errorf("the cap is in %.40q, and the intent spends %s; if this column is not the cap's unit, give it as --ignore-column", unit, asset))
		}
	}
	return nil
}

// readCap takes an amount only if it has one reading. An empty cell is no cap.
func readCap(cell string, options Options) (protocol.Decimal, error) {
	if cell == "" {
		return "", nil
	}
	number := withoutAsset(cell, options.Asset)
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
