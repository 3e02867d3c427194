package protocol

import (
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// The files in testdata stand for those that people have kept, so they are never made again.
// circuits/verify holds the stored receipt.

func TestASealedIntentOfVersion1KeepsItsHashes(t *testing.T) {
	text := stored("sealed-v1.json")
	sealed := must(ParseSealed([]byte(text)))
	require.JSONEq(t, text, string(must(json.Marshal(sealed))))
	require.Equal(t, must(ParseIntent([]byte(intentText))), &sealed.Intent)
	require.Equal(t, stored("intent-canonical.json"), string(must(sealed.Intent.Canonical())))
	require.Equal(t, sealed.Terms.Document, must(DocumentHash(sealed.Salt, &sealed.Intent, sealed.Asset.Decimals)))
	require.Equal(t, sealed.IntentHash, sealed.Terms.IntentHash(sealed.Domain))
}

func TestAMalformedSealedIntentNamesItsField(t *testing.T) {
	for _, test := range []struct{ old, replacement, field, cause string }{
		{`"sealed_version": 1`, `"sealed_version": 2`, "sealed_version", "must be 1"},
		{`"agent": "cfo"`, `"agent": "../cfo"`, "agent", "letters"},
		{`"symbol": "USDC"`, `"symbol": "\u001b"`, "asset.symbol", "control"},
		{`"decimals": 6`, `"decimals": 256`, "asset.decimals", "out of range"},
		{`"salt": "0x`, `"salt": "0x00`, "salt", "length"},
		{`"version": 1`, `"version": 0`, "intent.version", "must be 1"},
	} {
		_, err := ParseSealed(edited(t, stored("sealed-v1.json"), test.old, test.replacement))
		requireFault(t, err, test.field, test.cause)
	}
	_, err := ParseReceipt([]byte(`{}`))
	requireFault(t, err, "receipt_version", "is this file a receipt?")
}

func TestAStoredDisclosureOpensItsActionAndNoOtherDoes(t *testing.T) {
	var file struct {
		Action       Action       `json:"action"`
		Conversation Conversation `json:"conversation"`
		Disclosure   Disclosure   `json:"disclosure"`
	}
	require.NoError(t, strictjson.UnmarshalFile([]byte(stored("disclosure.json")), &file))
	require.JSONEq(t, stored("disclosure.json"), string(must(json.Marshal(file))))
	require.True(t, file.Disclosure.Opens(&file.Action))
	record := file.Disclosure.Record
	require.Equal(t, record.Conversation, file.Conversation.Digest())
	require.Equal(t, file.Action.Ref, (&Order{Ref: "INV-1"}).Action(&Intent{}, record.RefSalt).Ref)

	for i, alter := range []func(*Disclosure){
		func(d *Disclosure) { d.Record.Salt[31]++ },
		func(d *Disclosure) { d.Record.RefSalt[0]++ },
		func(d *Disclosure) { d.Record.Tool += "s" },
		func(d *Disclosure) { d.Record.Arguments += " " },
		func(d *Disclosure) { d.Record.User = "" },
		func(d *Disclosure) { d.Record.Conversation = common.Hash{} },
		func(d *Disclosure) { d.Record.Standing ^= Blocked },
		func(d *Disclosure) { d.Facts ^= 1 << (FactCount - 1) },
		func(d *Disclosure) { d.Features.Set(MaxFeatures - 2) },
	} {
		altered := file.Disclosure
		alter(&altered)
		require.False(t, altered.Opens(&file.Action), "change %d", i)
	}
}
