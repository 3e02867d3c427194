package protocol

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheClockAgreesWithTheCalendar(t *testing.T) {
	const newYear2030 = 1893456000
	for _, text := range []string{"-14:00", "-00:01", "+00:00", "+05:45", "+14:00"} {
		var offset UTCOffset
		require.NoError(t, offset.UnmarshalText([]byte(text)))
		require.Equal(t, text, string(must(offset.MarshalText())))
		instants := []Time{0, 1, maxTime - 1}
		for day := range int64(7) {
			midnight := Time(newYear2030 + day*secondsPerDay - int64(offset))
			instants = append(instants, midnight-1, midnight, midnight+59, midnight+60)
		}
		for _, instant := range instants {
			local := time.Unix(int64(instant), 0).In(time.FixedZone("", int(offset)))
			weekday, minute := offset.Clock(instant)
			require.EqualValues(t, (local.Weekday()+6)%7, weekday, local)
			require.EqualValues(t, 60*local.Hour()+local.Minute(), minute, local)
			require.Equal(t, local.Add(time.Second).Day() != local.Day(), offset.Day(instant+1) != offset.Day(instant), local)
		}
	}
}

func TestMalformedTimesAndOffsetsAreRefused(t *testing.T) {
	for _, text := range []string{"", "Z", "05:30", "+5:30", "+0530", "+05:60", "+14:01", "-14:01", "Asia/Kolkata"} {
		require.Error(t, new(UTCOffset).UnmarshalText([]byte(text)), text)
	}
	for _, text := range []string{"", "2030-04-01", "2030-02-29T00:00:00Z", "1969-12-31T23:59:59Z", "9999-12-31T23:59:59-00:01", "1893456000"} {
		require.Error(t, new(Time).UnmarshalText([]byte(text)), text)
	}
}

func TestATimeMayHaveASpaceForItsT(t *testing.T) {
	var got Time
	require.NoError(t, got.UnmarshalText([]byte("2030-01-07 10:00:00+05:30")))
	require.Equal(t, "2030-01-07T04:30:00Z", got.String())
}
