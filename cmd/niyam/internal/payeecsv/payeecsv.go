// Package payeecsv reads a list of payees from a spreadsheet's CSV export.
package payeecsv

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Options settle what a file leaves open.
type Options struct {
	// The titles of the columns, where the usual ones are absent or ambiguous.
	NameColumn, AddressColumn, CapColumn string
	// IgnoreColumns are the titles of those that only look like caps, units or chains.
	IgnoreColumns []string
	// Chain takes only the rows that have it in a column of chains.
	Chain       string
	DecimalMark DecimalMark
	// Asset is the unit that may stand beside a cap.
	Asset string
}

func (o Options) ignores(title string) bool {
	return slices.ContainsFunc(o.IgnoreColumns, func(ignored string) bool { return strings.EqualFold(ignored, title) })
}

// Sheet is what a file holds.
type Sheet struct {
	Rows    []Row
	HasCaps bool     // whether there is a column for them
	Ignored []string // the titles of the other columns
	// Chain is the one that the rows name, if any. OtherChains counts the rows that Options.Chain left out.
	Chain       string
	OtherChains int
}

// Row is one payee.
type Row struct {
	protocol.Payee
	Name string
	Line int
}

// Excel's "CSV (Macintosh)" ends a line with a bare carriage return.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read reads a whole file or nothing. Its errors are badinput.Error, with the line and the column's title.
func Read(data []byte, options Options) (*Sheet, error) {
	if len(data) > protocol.MaxIntentBytes {
		return nil, badinput.Errorf("", "a sheet may have at most %d bytes", protocol.MaxIntentBytes)
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, &badinput.Error{Err: err}
	}
	table, err := findTable(lineEnds.Replace(text), options)
	if err != nil {
		return nil, err
	}
	sheet := &Sheet{HasCaps: table.limit != noColumn, Ignored: table.ignored()}
	earlier := map[string]Row{}
	for {
		cells, line, err := nextRecord(table.reader)
		switch {
		case errors.Is(err, io.EOF) && len(sheet.Rows) == 0 && sheet.OtherChains > 0:
			return nil, badinput.Errorf("--chain", "no row has %.40q; give it as the sheet writes it", options.Chain)
		case errors.Is(err, io.EOF) && len(sheet.Rows) == 0:
			return nil, badinput.Errorf("", "has no payees below its header")
		case errors.Is(err, io.EOF):
			sheet.Chain = table.chain()
			return sheet, nil
		case err != nil:
			return nil, err
		}
		if table.isForAnotherChain(cells, options.Chain) {
			sheet.OtherChains++
			continue
		}
		row, err := table.row(cells, line, options)
		if err != nil {
			return nil, atLine(line, err)
		}
		if first, seen := earlier[protocol.FoldName(row.Name)]; !seen {
			earlier[protocol.FoldName(row.Name)], sheet.Rows = row, append(sheet.Rows, row)
		} else if first.Payee != row.Payee {
			return nil, atLine(line, fmt.Errorf("%q is also on line %d, with another address or cap; keep one of them", row.Name, first.Line))
		}
	}
}

var errTooWide = fmt.Errorf("has too many cells; at most %d are allowed", maxColumns)

// nextRecord returns the trimmed cells of the next row that is not blank.
func nextRecord(reader *csv.Reader) (cells []string, line int, err error) {
	for !slices.ContainsFunc(cells, isFilled) {
		cells, err = reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, 0, atLine(fault.StartLine, fmt.Errorf(`%w; put the cell between quotes, and write a quote in it as ""`, fault.Err))
		}
		if err != nil {
			return nil, 0, err
		}
		if len(cells) > maxColumns {
			line, _ = reader.FieldPos(0)
			return nil, 0, atLine(line, errTooWide)
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
	}
	line, _ = reader.FieldPos(0)
	return cells, line, nil
}

func isFilled(cell string) bool { return cell != "" }

// cellAt is empty for a column that the row or the table lacks.
func cellAt(cells []string, column int) string {
	if column == noColumn || column >= len(cells) {
		return ""
	}
	return cells[column]
}

func (t *table) row(cells []string, line int, options Options) (row Row, err error) {
	cell := func(column int) string { return cellAt(cells, column) }
	if err := cmp.Or(t.checkWidth(cells), t.checkChain(cells, line, options.Chain), t.checkSplitCap(cells, options), t.checkUnit(cells, options.Asset)); err != nil {
		return row, err
	}
	row.Line = line
	row.Name = cell(t.name)
	if strings.ContainsRune(row.Name, utf8.RuneError) {
		return row, t.under(t.name, fmt.Errorf(`%.40q is not UTF-8; save the file as "CSV UTF-8"`, row.Name))
	}
	nameErr, addressErr := protocol.CheckName(row.Name), row.Address.UnmarshalText([]byte(cell(t.address)))
	row.AtMost, err = readCap(cell(t.limit), options)
	return row, cmp.Or(t.under(t.name, nameErr), t.under(t.address, addressErr), t.under(t.limit, err))
}

// checkWidth refuses a row whose cells may have shifted: 1,500 without quotes must not be read as 1.
func (t *table) checkWidth(cells []string) error {
	overflows := len(cells) > t.width && slices.ContainsFunc(cells[t.width:], isFilled)
	afterCap := t.limit + 1
	splitCap := t.limit != noColumn && len(cells) != len(t.titles) && afterCap < len(cells) && strings.IndexAny(cells[afterCap], "0123456789") == 0
	if overflows || splitCap {
		return fmt.Errorf("has %d cells where the header has %d titles; a cell that holds %q must be between quotes", len(cells), t.width, t.reader.Comma)
	}
	return nil
}

func (t *table) under(column int, err error) error {
	if err == nil {
		return nil
	}
	return badinput.Under(badinput.Key(t.titles[column]), err)
}

func atLine(line int, err error) error {
	fault, ok := errors.AsType[*badinput.Error](err)
	if !ok {
		fault = &badinput.Error{Err: err}
	}
	fault.Line = line
	return fault
}
