package examples

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

const explorerKey = "KEY0123456789"

// submitted is a request to verify, in either API.
type submitted struct {
	name, compiler, arguments string
	input                     []byte
}

// mockExplorer speaks Etherscan's v2 API at /v2/api and Sourcify's at /v2/verify. As they do,
// it answers a submission with a ticket, and a first look at the ticket with "not yet".
type mockExplorer struct {
	URL string

	mu        sync.Mutex
	submitted map[common.Address]submitted
	looks     map[string]int
}

type object = map[string]any

func newMockExplorer(t *testing.T) *mockExplorer {
	m := &mockExplorer{submitted: map[common.Address]submitted{}, looks: map[string]int{}}
	routes := http.NewServeMux()
	for pattern, answer := range map[string]func(*http.Request) (int, object){
		"/v2/api": m.etherscan, fmt.Sprintf("POST /v2/verify/%d/{address}", sepolia): m.sourcifySubmit, "GET /v2/verify/{ticket}": m.sourcifyJob,
	} {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			m.mu.Lock()
			defer m.mu.Unlock()
			status, reply := answer(r)
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(reply)
		})
	}
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	m.URL = server.URL
	return m
}

func (m *mockExplorer) isFirstLook(ticket string) bool {
	m.looks[ticket]++
	return m.looks[ticket] == 1
}

func (m *mockExplorer) etherscan(r *http.Request) (int, object) {
	reply := func(status, result string) (int, object) {
		return http.StatusOK, object{"status": status, "result": result}
	}
	query, address := r.URL.Query(), r.PostFormValue("contractaddress")
	version, hasPrefix := strings.CutPrefix(r.PostFormValue("compilerversion"), "v")
	switch {
	case query.Get("apikey") != explorerKey:
		return reply("0", "Invalid API Key")
	case query.Get("chainid") != fmt.Sprint(sepolia) || query.Get("module") != "contract":
		return reply("0", "Missing or unsupported chainid parameter")
	case query.Get("action") == "checkverifystatus" && m.isFirstLook(query.Get("guid")):
		return reply("0", "Pending in queue")
	case query.Get("action") == "checkverifystatus":
		return reply("1", "Pass - Verified")
	case query.Get("action") != "verifysourcecode" || r.PostFormValue("codeformat") != "solidity-standard-json-input" || !hasPrefix:
		return reply("0", "Error! Missing Or invalid Action name")
	case m.isFirstLook(address):
		return reply("0", "Unable to locate ContractCode at "+address)
	}
	m.submitted[common.HexToAddress(address)] = submitted{
		r.PostFormValue("contractname"), version, r.PostFormValue("constructorArguments"), []byte(r.PostFormValue("sourceCode")),
	}
	return reply("1", "ticket-"+address)
}

func (m *mockExplorer) sourcifySubmit(r *http.Request) (int, object) {
	var request struct {
		Input                               json.RawMessage `json:"stdJsonInput"`
		CompilerVersion, ContractIdentifier string
	}
	address := common.HexToAddress(r.PathValue("address"))
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return http.StatusBadRequest, object{"customCode": "invalid_parameter", "message": err.Error()}
	}
	if _, known := m.submitted[address]; known {
		return http.StatusConflict, object{"customCode": "already_verified", "message": "The contract is already verified"}
	}
	m.submitted[address] = submitted{name: request.ContractIdentifier, compiler: request.CompilerVersion, input: request.Input}
	return http.StatusAccepted, object{"verificationId": "ticket-" + address.Hex()}
}

func (m *mockExplorer) sourcifyJob(r *http.Request) (int, object) {
	if m.isFirstLook(r.PathValue("ticket")) {
		return http.StatusOK, object{"isJobCompleted": false, "contract": object{"match": nil}}
	}
	return http.StatusOK, object{"isJobCompleted": true, "contract": object{"match": "match"}}
}

// requireMatch does an explorer's work: what was submitted for an address must compile to the transaction that made it.
func (m *mockExplorer) requireMatch(t testing.TB, address common.Address, written, creation []byte) {
	t.Helper()
	m.mu.Lock()
	s, looks := m.submitted[address], m.looks["ticket-"+address.Hex()]
	m.mu.Unlock()
	require.Equal(t, 2, looks, "niyam waits for the verdict")
	require.JSONEq(t, string(written), string(s.input))
	compiler, err := solc.Find(toolchain.Root())
	require.NoError(t, err)
	build, err := compiler.Run(t.Context(), s.name, s.input)
	require.NoError(t, err)
	require.Regexp(t, `^0\.8\.\d+\+commit\.[0-9a-f]{8}$`, s.compiler)
	require.True(t, bytes.Equal(creation, append(build.Creation, common.FromHex(s.arguments)...)), "%s compiles to other code", s.name)
}
