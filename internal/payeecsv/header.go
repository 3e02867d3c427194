package payeecsv

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

const (
	noColumn = -1
	// maxHeaderRow leaves room for a report's title and date above the header.
	maxHeaderRow = 20
)

// The usual titles, as foldTitle writes them.
var (
	nameTitle    = regexp.MustCompile(`^(name|(vendor|payee|supplier|company)( ?name)?)$`)
	addressTitle = regexp.MustCompile(`^((vendor|payee|supplier|payment|payout|eth|ethereum|usdc) ?)?(address|wallet( ?address)?)$`)
	capTitle     = regexp.MustCompile(`^(payment ?)?(cap|limit|at ?most|max|maximum)( ?(amount|payment|per payment))?$`)

	titleRemark = regexp.MustCompile(`\(.*\)`)
	titleWord   = regexp.MustCompile(`[\pL\pN]+`)
)

// foldTitle makes "Cap (USDC)" "cap", and "wallet_address" "wallet address".
func foldTitle(title string) string {
	return strings.Join(titleWord.FindAllString(titleRemark.ReplaceAllString(protocol.FoldName(title), ""), -1), " ")
}

// table is a file that has been read up to its header.
type table struct {
	reader               *csv.Reader
	titles               []string
	width                int // without the empty titles at the end
	name, address, limit int // columns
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
			t := &table{reader: reader, titles: titles}
			if t.columns(options.NameColumn, nameTitle) == nil || t.columns(options.AddressColumn, addressTitle) == nil {
				continue
			}
			if err := t.chooseColumns(options); err != nil {
				return nil, atLine(line, err)
			}
			return t, nil
		}
	}
	first, _, _ := strings.Cut(text, "\n")
	return nil, strictjson.Errorf("", "no row has the titles %q and %q; the file starts with %.80q. Add such a header, or give yours with --name-column and --address-column",
		cmp.Or(options.NameColumn, "name"), cmp.Or(options.AddressColumn, "address"), first)
}

// columns returns those with the title that was asked for, or else with a usual one.
func (t *table) columns(asked string, usual *regexp.Regexp) (found []int) {
	for i, title := range t.titles {
		if asked != "" && strings.EqualFold(title, asked) || asked == "" && usual.MatchString(foldTitle(title)) {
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
	t.name, nameErr = t.column("name", options.NameColumn, nameTitle)
	t.address, addressErr = t.column("address", options.AddressColumn, addressTitle)
	t.limit, err = t.column("cap", options.CapColumn, capTitle)
	if t.limit != noColumn && options.CapColumn == "" {
		err = checkUnit(t.titles[t.limit], options.Asset)
	}
	return cmp.Or(nameErr, addressErr, err)
}

// checkUnit refuses a title such as "Cap (EUR)" or "Limit (thousands)", whose numbers may not be amounts of the asset.
func checkUnit(title, asset string) error {
	remark := strings.Trim(titleRemark.FindString(protocol.FoldName(title)), "( )")
	if remark == "" || strings.EqualFold(remark, asset) {
		return nil
	}
	return fmt.Errorf("%.40q may not be in %s; if it holds the most %[2]s for one payment, give it as --cap-column", title, asset)
}

func (t *table) column(role, asked string, usual *regexp.Regexp) (int, error) {
	switch found := t.columns(asked, usual); {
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
		if title != "" && !slices.Contains([]int{t.name, t.address, t.limit}, i) {
			titles = append(titles, title)
		}
	}
	return titles
}
