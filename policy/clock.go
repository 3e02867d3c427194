package policy

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/niyam-ai/niyam/policy/internal/english"
)

const minutesPerDay = 24 * 60

var hoursForm = regexp.MustCompile(`^([01]?\d|2[0-3]):([0-5]\d)-([01]?\d|2[0-4]):([0-5]\d)$`)

// readHours reads "09:00-17:00", which includes its start and not its end.
func readHours(text string) ([]span, error) {
	parts := hoursForm.FindStringSubmatch(text)
	if parts == nil || minuteOf(parts[3], parts[4]) > minutesPerDay {
		return nil, fmt.Errorf(`%.40q is not a range of the 24-hour clock, such as "09:00-17:00"`, text)
	}
	start, end := minuteOf(parts[1], parts[2]), minuteOf(parts[3], parts[4])
	if start == end {
		return nil, fmt.Errorf(`%q starts when it ends; for the whole day, leave hours out`, text)
	}
	return aroundCycle(start, (end+minutesPerDay-1)%minutesPerDay, minutesPerDay), nil
}

func minuteOf(hourDigits, minuteDigits string) int {
	hour, _ := strconv.Atoi(hourDigits)
	minute, _ := strconv.Atoi(minuteDigits)
	return 60*hour + minute
}

// readWeekdays reads "mon" or "mon-fri", which includes both.
func readWeekdays(text string) ([]span, error) {
	from, to, isRange := strings.Cut(strings.ToLower(text), "-")
	if !isRange {
		to = from
	}
	first, last := slices.Index(english.Weekdays, from), slices.Index(english.Weekdays, to)
	if first < 0 || last < 0 {
		return nil, fmt.Errorf(`%.40q is not a day or a range such as "mon-fri"; the days are %s`, text, strings.Join(english.Weekdays, ", "))
	}
	return aroundCycle(first, last, len(english.Weekdays)), nil
}

func aroundCycle(first, last, length int) []span {
	if first <= last {
		return []span{spanOf(uint64(first), uint64(last))}
	}
	return []span{spanOf(0, uint64(last)), spanOf(uint64(first), uint64(length-1))}
}
