package main

import (
	"cmp"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/protocol"
)

// periodFlags are the same for export and audit, so that both sides mean the same records by a month.
func periodFlags(verb string) []cli.Flag {
	return []cli.Flag{
		onceFlag("month", verb+" only what was issued in this `month` (UTC), such as 2030-04"),
		onceFlag("from", verb+" only what was issued in or after this month or `date` (UTC), or from this time on"),
		onceFlag("to", verb+" only what was issued in or before this month or `date` (UTC), or up to this time"),
	}
}

func readPeriod(c *cli.Context) (audit.Period, error) {
	if c.IsSet("month") {
		month, ok := parseMonth(c.String("month"))
		if !ok {
			return month, badInput("--month: %.40q is not a month such as 2030-04", c.String("month"))
		}
		return month, cmp.Or(atMostOne(c, "month", "from"), atMostOne(c, "month", "to"))
	}
	from, fromErr := readSpan(c, "from")
	to, toErr := readSpan(c, "to")
	if err := cmp.Or(fromErr, toErr); err != nil {
		return audit.Period{}, err
	}
	if c.IsSet("to") && from.From >= to.Before {
		return audit.Period{}, badInput("--from is after --to")
	}
	return audit.Period{From: from.From, Before: to.Before}, nil
}

// readSpan reads a flag that is a month, a day or a second.
func readSpan(c *cli.Context, flag string) (audit.Period, error) {
	text := c.String(flag)
	if month, ok := parseMonth(text); ok || !c.IsSet(flag) {
		return month, nil
	}
	var start protocol.Time
	if start.UnmarshalText([]byte(text+"T00:00:00Z")) == nil {
		return audit.Period{From: start, Before: start.Add(24 * time.Hour)}, nil
	}
	if start.UnmarshalText([]byte(text)) == nil {
		return audit.Period{From: start, Before: start + 1}, nil
	}
	return audit.Period{}, badInput("--%s: %.40q is not a date such as 2030-04-01, a month such as 2030-04, or a time such as 2030-04-01T09:00:00Z", flag, text)
}

func parseMonth(text string) (month audit.Period, ok bool) {
	if month.From.UnmarshalText([]byte(text+"-01T00:00:00Z")) != nil {
		return audit.Period{}, false
	}
	month.Before = protocol.Time(time.Unix(int64(month.From), 0).UTC().AddDate(0, 1, 0).Unix())
	return month, true
}
