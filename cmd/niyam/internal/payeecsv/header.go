package payeecsv

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	noColumn = -1
	// maxHeaderRow leaves room for a report's title and date above the header.
	maxHeaderRow = 20
	// maxColumns is as many as Excel has.
	maxColumns = 16384
)

// table is a file that has been read up to its header.
type table struct {
	reader               *csv.Reader
	titles               []string
	width                int   // without the empty titles at the end
	name, address, limit int   // columns
	units                []int // the columns that say what a row's amounts are in
	chains               []chainColumn
}

// findTable takes the separator that gives a row with the titles of a name and of an address.
func findTable(text string, options Options) (*table, error) {
	for _, separator := range ",;\t|" {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		for range maxHeaderRow {
			titles, line, err := nextRecord(reader)
			if errors.Is(err, io.EOF) {
				break
			}
			if errors.Is(err, errTooWide) {
				return nil, err
			}
			t := &table{reader: reader, titles: titles}
			if t.columns(options.NameColumn, isNameTitle) == nil || t.columns(options.AddressColumn, isAddressTitle) == nil {
				continue
			}
			if err := t.chooseColumns(options); err != nil {
				return nil, atLine(line, err)
			}
			return t, nil
		}
	}
	first, _, _ := strings.Cut(text, "\n")
	return nil, badinput.Errorf("", "no row has the titles %q and %q; the file starts with %.80q. Add such a header, or give yours with --name-column and --address-column",
		cmp.Or(options.NameColumn, "name"), cmp.Or(options.AddressColumn, "address"), first)
}

// columns returns those with the title that was asked for, or else with a usual one.
func (t *table) columns(asked string, isUsual func(string) bool) (found []int) {
	for i, title := range t.titles {
		if asked != "" && strings.EqualFold(title, asked) || asked == "" && isUsual(title) {
			found = append(found, i)
		}
	}
	return found
}

func (t *table) chooseColumns(options Options) (err error) {
	for t.width = len(t.titles); t.titles[t.width-1] == ""; {
		t.width--
	}
	var nameErr, addressErr error
	t.name, nameErr = t.column("name", options.NameColumn, isNameTitle)
	t.address, addressErr = t.column("address", options.AddressColumn, isAddressTitle)
	t.limit, err = t.column("cap", options.CapColumn, func(title string) bool { return !options.ignores(title) && isCapTitle(title, options.Asset) })
	return cmp.Or(nameErr, addressErr, err, t.sortOthers(options))
}

// sortOthers finds the columns whose loss would change what may be paid, or where.
func (t *table) sortOthers(options Options) error {
	for i, title := range t.titles {
		switch {
		case t.isPayeeColumn(i) || options.ignores(title):
		case options.CapColumn == "" && (mayLimit(title) || t.limit == noColumn && mayBeAmount(title, options.Asset)):
			return fmt.Errorf("%.40q looks like a cap, but may not be in %s or for one payment; if it holds the most %[2]s for one payment, "+
				"give it as --cap-column, and otherwise as --ignore-column", title, options.Asset)
		case isChainTitle(title):
			t.chains = append(t.chains, chainColumn{index: i})
		case isUnitTitle(title):
			t.units = append(t.units, i)
		}
	}
	if options.Chain != "" && t.chains == nil {
		return errors.New("--chain is given, but no column has a title such as chain or network")
	}
	return nil
}

func (t *table) isPayeeColumn(i int) bool { return i == t.name || i == t.address || i == t.limit }

func (t *table) column(role, asked string, isUsual func(string) bool) (int, error) {
	switch found := t.columns(asked, isUsual); {
	case len(found) > 1:
		return noColumn, fmt.Errorf("both %.40q and %.40q could hold the %s; choose with --%[3]s-column, or rename one", t.titles[found[0]], t.titles[found[1]], role)
	case len(found) == 1:
		return found[0], nil
	case asked != "":
		return noColumn, fmt.Errorf("no column has the title %.40q", asked)
	}
	return noColumn, nil
}

func (t *table) ignored() []string {
	titles := []string{}
	for i, title := range t.titles {
		if title != "" && !t.isPayeeColumn(i) && !t.isChainColumn(i) {
			titles = append(titles, title)
		}
	}
	return titles
}
