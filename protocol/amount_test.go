package protocol

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAmountsConvertExactly(t *testing.T) {
	for _, test := range []struct {
		given    Decimal
		decimals uint8
		units    string
		shown    Decimal
	}{
		{"0", 0, "0", "0"},
		{"12.5", 6, "12500000", "12.50"},
		{"0.5", 1, "5", "0.5"},
		{"007.000", 6, "7000000", "7"},
		{"0.000001", 6, "1", "0.000001"},
		{"9007199254740993", 0, "9007199254740993", "9007199254740993"},
		{"1.000000000000000001", 18, "1000000000000000001", "1.000000000000000001"},
		{"5192.296858534827628530496329220095", MaxDecimals, MaxAmount.Big().String(), "5192.296858534827628530496329220095"},
	} {
		amount := must(test.given.Amount(test.decimals))
		require.Equal(t, test.units, string(must(amount.MarshalText())))
		require.Equal(t, test.shown, amount.Decimal(test.decimals))
	}
}

func TestWhatIsNotAnAmountIsRefused(t *testing.T) {
	for _, text := range []Decimal{
		"", "-0", "+1", " 1", "1\n", "1,000", "1_000", "1e3", "0x10", ".5", "5.", "1.5", "1.0", "Infinity", "１", "5 USDC",
		"5192296858534827628530496329220096", // 2^112
	} {
		require.Error(t, new(Amount).UnmarshalText([]byte(text)), "%q", text)
	}
	_, err := AmountFromBig(big.NewInt(-1))
	require.Error(t, err)
}

func TestAmountArithmeticDoesNotWrap(t *testing.T) {
	one, two := NewAmount(1), NewAmount(2)
	require.Equal(t, Caps{Total: one}, Caps{two, one, one}.Minus(Caps{one, one, two}))
	require.Equal(t, Caps{one, one, one}, Caps{two, one, one}.Min(Caps{one, one, two}))
	require.True(t, MaxAmount.Plus(one).Exceeds(MaxAmount))
	require.False(t, MaxAmount.Exceeds(MaxAmount))
}

func FuzzDecimal(f *testing.F) {
	f.Add("12.50", uint8(6))
	f.Add("0.000000000000000001", uint8(18))
	f.Add("1e3", uint8(0))
	f.Fuzz(func(t *testing.T, text string, decimals uint8) {
		amount, err := Decimal(text).Amount(decimals % (MaxDecimals + 1))
		if err != nil {
			return
		}
		decimals %= MaxDecimals + 1
		want, _ := new(big.Rat).SetString(text)
		unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)
		require.Zero(t, want.Cmp(new(big.Rat).SetFrac(amount.Big(), unit)))
		require.Equal(t, amount, must(amount.Decimal(decimals).Amount(decimals)))
	})
}
