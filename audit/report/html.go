package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"math/big"
	"reflect"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/internal/visible"
	"github.com/niyam-ai/niyam/protocol"
)

//go:embed page.html page.css
var files embed.FS

// HTML writes one page that loads nothing and runs no script. With no explorer, it has no links to one.
func HTML(w io.Writer, r *audit.Report, explorer string) error {
	page, err := template.New("page.html").Funcs(template.FuncMap{
		"headline": Headline, "checked": Checked, "period": Period, "withheld": Withheld,
		"visible": visible.Text, "join": strings.Join, "percent": percent, "limit": limit,
		"isSet": func(value any) bool { return !reflect.ValueOf(value).IsZero() },
		"short": func(hash fmt.Stringer) string { return hash.String()[:10] + "…" },
		"when":  func(t protocol.Time) string { return strings.NewReplacer("T", " ", "Z", " UTC").Replace(t.String()) },
		"curve": func(s *audit.Session) string { return curve(s, r.Time) },
		"link": func(kind string, id fmt.Stringer) link {
			if explorer == "" {
				return link{Text: id.String()}
			}
			return link{Text: id.String(), URL: strings.TrimSuffix(explorer, "/") + "/" + kind + "/" + id.String()}
		},
		"delegates": delegatesIn(r),
	}).ParseFS(files, "*")
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

type link struct{ Text, URL string }

// delegatesIn returns the function that lists a session's delegates, or with no session those that the owner opened.
func delegatesIn(r *audit.Report) func(parent ...common.Hash) []*audit.Session {
	byParent := map[common.Hash][]*audit.Session{}
	for _, s := range r.Sessions {
		byParent[s.Terms.Parent] = append(byParent[s.Terms.Parent], s)
	}
	return func(parent ...common.Hash) []*audit.Session { return byParent[append(parent, common.Hash{})[0]] }
}

// percent is how much of a limit is used. A session that replaced another can start above its limit.
func percent(spent, limit protocol.Amount) float64 {
	if limit.IsZero() {
		return 0
	}
	share, _ := new(big.Rat).SetFrac(spent.Min(limit).Big(), limit.Big()).Float64()
	return 100 * share
}

// limit writes a daily limit, or nothing where it is no tighter than the total.
func limit(s *audit.Session, daily protocol.Amount) string {
	if !s.Terms.Caps.Total.Exceeds(daily) {
		return ""
	}
	return s.Asset.Format(daily)
}

// curve is the SVG path of a session's total spending from its opening to the audit, in a square of 100 whose top is its limit.
func curve(s *audit.Session, end protocol.Time) string {
	var path strings.Builder
	path.WriteString("M0 100")
	for _, point := range s.Curve {
		// The last step stays clear of the edge, where it would not show.
		fmt.Fprintf(&path, "H%.2fV%.2f", 97*float64(point.Time-s.Opened)/float64(max(1, end-s.Opened)), 100-percent(point.Spent, s.Terms.Caps.Total))
	}
	return path.String() + "H100"
}
