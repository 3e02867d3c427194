package server

import (
	"maps"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"
)

// cmd/niyam/test/e2e checks real replies against the same document.
func TestOpenAPIIsValidAndListsEveryRoute(t *testing.T) {
	content, err := static.ReadFile("openapi.json")
	require.NoError(t, err)
	document, err := openapi3.NewLoader().LoadFromData(content)
	require.NoError(t, err)
	require.NoError(t, document.Validate(t.Context()))
	var withToken, without []string
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			if operation.Security == nil {
				withToken = append(withToken, method+" "+path)
			} else {
				without = append(without, method+" "+path)
			}
		}
	}
	require.ElementsMatch(t, slices.Collect(maps.Keys(new(Server).routes())), withToken)
	require.ElementsMatch(t, []string{"GET /healthz", "GET /metrics", "GET /openapi.json"}, without)
}
