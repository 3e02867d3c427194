package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"
)

// Time is an instant in Unix seconds. In JSON it is RFC 3339.
type Time uint64

// maxTime is the end of the year 9999, which fits the 40 bits that the vault gives a time.
const maxTime Time = 253402300799

func (t Time) String() string { return time.Unix(int64(t), 0).UTC().Format(time.RFC3339) }

// Add returns the time d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d/time.Second) }

// MarshalText writes UTC.
func (t Time) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText wants a zone: without one, the instant would be a guess.
func (t *Time) UnmarshalText(text []byte) error {
	// RFC 3339 allows a space for the T, which is what date --rfc-3339 writes.
	parsed, err := time.Parse(time.RFC3339, strings.Replace(string(text), " ", "T", 1))
	if err != nil || parsed.Unix() < 0 || Time(parsed.Unix()) > maxTime {
		return fmt.Errorf(`%.40q is not a date with a time and zone, such as "2030-04-01T00:00:00Z"`, text)
	}
	*t = Time(parsed.Unix())
	return nil
}

// UTCOffset is a session's fixed distance from UTC, in seconds. It sets hours, weekdays and midnight.
type UTCOffset int32

const maxUTCOffset = 14 * 3600

func (o UTCOffset) String() string {
	return time.Time{}.In(time.FixedZone("", int(o))).Format("-07:00")
}

// MarshalText writes a form such as +05:30.
func (o UTCOffset) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads a form such as +05:30.
func (o *UTCOffset) UnmarshalText(text []byte) error {
	parsed, err := time.Parse("-07:00", string(text))
	_, seconds := parsed.Zone()
	// Go reads +05:60 as +06:00.
	if err != nil || seconds < -maxUTCOffset || seconds > maxUTCOffset || bytes.HasSuffix(text, []byte(":60")) {
		return errors.New(`must be an offset between "-14:00" and "+14:00", such as "+05:30"`)
	}
	*o = UTCOffset(seconds)
	return nil
}

const secondsPerDay = 24 * 3600

// local is the time on the session's clock, plus a week that keeps it positive.
func (o UTCOffset) local(t Time) uint64 { return uint64(int64(t) + int64(o) + 7*secondsPerDay) }

// Day numbers the calendar days by which the vault counts daily limits.
func (o UTCOffset) Day(t Time) uint64 { return o.local(t) / secondsPerDay }

// Clock returns the local weekday (Monday is 0) and minute of the day.
func (o UTCOffset) Clock(t Time) (weekday, minute uint64) {
	return (o.Day(t) + 3) % 7, o.local(t) % secondsPerDay / 60 // 1 January 1970 was a Thursday
}
