package protocol

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

func TestAnArgumentNeverPassesForASmallerOne(t *testing.T) {
	largestAddress := common.MaxAddress.Big()
	fivePlusModulus := new(big.Int).Add(fr.Modulus(), big.NewInt(5))
	call := Action{Kind: KindCall, Data: common.FromHex(fmt.Sprintf("ffffffff%064x%064x%064x", largestAddress, fivePlusModulus, ArgAbsent.ToBig()))}
	point := must(call.Attributes(0))
	require.Equal(t, uint64(0x2ffffffff), point[AttrOperation].Uint64())
	require.Equal(t, largestAddress, point[AttrFirstArg].ToBig())
	require.Equal(t, ArgSaturated, point[AttrFirstArg+1])
	require.Equal(t, ArgSaturated, point[AttrFirstArg+2])
	require.Equal(t, ArgAbsent, point[AttrFirstArg+3])
}

func TestAStatementThatTheVaultWouldRefuseHasNoInputs(t *testing.T) {
	modulus, one := common.BigToHash(fr.Modulus()), make([]Entry, 1)
	for i, test := range []struct {
		want      string
		statement Statement
	}{
		{"do not fit", Statement{Size: 1}},
		{"do not fit", Statement{Size: 1, Entries: make([]Entry, 2)}},
		{"do not fit", Statement{Size: MaxBatchSize + 1, Entries: one}},
		{"policy root", Statement{Size: 1, Entries: one, Terms: Terms{PolicyRoot: modulus}}},
		{"payload commitment", Statement{Size: 1, Entries: []Entry{{Action: Action{Payload: modulus}}}}},
		{"whole words", Statement{Size: 1, Entries: []Entry{{Action: Action{Kind: KindCall}}}}},
		{"whole words", Statement{Size: 1, Entries: []Entry{{Action: Action{Kind: KindCall, Data: make([]byte, 35)}}}}},
	} {
		_, err := test.statement.PublicInputs()
		require.ErrorContains(t, err, test.want, "case %d", i)
	}
}

func TestTheLogDoesNotDependOnHowActionsAreBatched(t *testing.T) {
	entries := []Entry{{Decision: Decision{Verdict: Allow}}, {Decision: Decision{Verdict: Deny}}}
	first := Statement{Entries: entries[:1]}
	second := Statement{Entries: entries[1:], Nonce: first.Nonce.Plus(1), LogBefore: first.LogHead()}
	require.Equal(t, (&Statement{Entries: entries}).LogHead(), second.LogHead())
	require.NotEqual(t, first.LogHead(), second.LogHead())
}

func TestPackedWordsComeApartAgain(t *testing.T) {
	decision := Decision{Verdict: Deny, Rule: RuleOverDay, Labels: Labels(0).With(LabelSecret)}
	require.Equal(t, uint32(0xfffc8003), decision.Word())
	require.Equal(t, decision, DecisionFromWord(decision.Word()))

	nonce := Nonce{Lane: OffChainLane, Sequence: 1<<64 - 1}
	require.Equal(t, "100ffffffffffffffff", nonce.Big().Text(16))
	require.Equal(t, nonce, NonceFromBig(nonce.Big()))
}
