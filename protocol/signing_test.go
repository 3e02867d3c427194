package protocol

import (
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
)

func keccakOf(text string) word { return crypto.Keccak256Hash([]byte(text)) }

// eip712 follows the standard by hand, from the type as the vault spells it.
func eip712(structType string, fields ...word) common.Hash {
	hashStruct := func(structType string, fields ...word) []byte {
		data := keccakOf(structType).Bytes()
		for _, field := range fields {
			data = append(data, field[:]...)
		}
		return crypto.Keccak256(data)
	}
	domain := hashStruct("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)",
		keccakOf("Niyam"), keccakOf("1"), uintWord(testDomain.ChainID), addressWord(testDomain.Vault))
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, domain, hashStruct(structType, fields...))
}

func TestDigestsFollowEIP712(t *testing.T) {
	terms, nonce := testScope().Terms, Nonce{Lane: 3, Sequence: 4}
	action := Action{Kind: KindCall, Target: common.HexToAddress(acme), Amount: MaxAmount, Deadline: maxTime}
	require.Equal(t, eip712("Consent(string action,address to,address asset,uint256 amount,uint256 deadline,bytes32 actionHash)",
		keccakOf("call"), addressWord(action.Target), addressWord(usdc.Address), amountWord(MaxAmount), uintWord(uint64(maxTime)),
		action.Hash(terms.IntentHash(testDomain), nonce),
	), must(ConsentData(testDomain, terms, &action, nonce).Digest()))

	batch := Batch{Statement: Statement{Domain: testDomain, Entries: []Entry{{Action: action}}}, Submitter: common.Address{5}}
	require.Equal(t, eip712("Batch(bytes32 statement,address submitter)", batch.Statement.Digest(), addressWord(batch.Submitter)),
		must(batch.SigningData().Digest()))
}

func TestSignerTakesOnlyTheFormThatTheVaultTakes(t *testing.T) {
	key, data := must(crypto.ToECDSA(common.Hash{31: 1}.Bytes())), (&Batch{Statement: Statement{Domain: testDomain}}).SigningData()
	signature := must(data.Sign(key))
	require.Equal(t, crypto.PubkeyToAddress(key.PublicKey), must(data.Signer(signature)))
	r, s, v := signature[:32], signature[32:64], signature[64]
	require.Contains(t, []byte{27, 28}, v)

	highS := common.BigToHash(new(big.Int).Sub(crypto.S256().Params().N, word(s).Big()))
	for name, malformed := range map[string][]byte{
		"empty":       nil,
		"without v":   signature[:64],
		"a byte long": slices.Concat(signature, []byte{0}),
		"v of 0 or 1": slices.Concat(r, s, []byte{v - 27}),
		"a high s":    slices.Concat(r, highS[:], []byte{27 + 28 - v}),
		"zeros":       append(make([]byte, 64), v),
	} {
		_, err := data.Signer(malformed)
		require.Error(t, err, name)
	}
}
