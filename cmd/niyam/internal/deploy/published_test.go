package deploy_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/judge"
)

func TestAPublishedModelMatchesOnlyItsOwnJudgeAndKeys(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1)
	key, err := world.Keyring.Key(1)
	require.NoError(t, err)
	otherKey, err := verify.PlaceholderKey()
	require.NoError(t, err)
	_, err = deploy.FindPublished(t.Context(), world.Vault, common.Hash{1})
	require.ErrorContains(t, err, "not in the registry")
	published, err := deploy.FindPublished(t.Context(), world.Vault, world.Manifest.Commitment())
	require.NoError(t, err)
	check := func(model *judge.Model, sizes []int, keys ...*verify.Key) error {
		return published.Check(t.Context(), nil, model, sizes, keys)
	}

	require.NoError(t, check(judge.Default(), []int{1}, key))
	require.ErrorIs(t, check(judge.Default(), []int{1}, otherKey), deploy.ErrMismatch)
	require.ErrorIs(t, check(&judge.Model{Version: judge.Default().Version}, []int{1}, key), deploy.ErrMismatch)
	require.ErrorIs(t, check(judge.Default(), []int{1, 8}, key, key), deploy.ErrMismatch)
	require.ErrorIs(t, check(judge.Default(), nil), deploy.ErrMismatch, "it has a verifier that nothing accounts for")
}
