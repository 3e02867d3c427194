package home

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBadConfigurationNamesItsKeyAndHidesItsURLs(t *testing.T) {
	for setting, want := range map[string]string{
		`"finallity": "12"`:                         "finallity: unknown key",
		`"finality": "soon"`:                        "finality: must be",
		`"batch_window": "1h"`:                      "batch_window: must be between",
		`"consent_window": "30d"`:                   "consent_window: must be a duration",
		`"hosts": ["https://gate.example.com"]`:     "hosts[0]: must be one host's name",
		`"database": "mysql://a:secret-key@b"`:      "database: must be a file's path",
		`"webhooks": [{"url": "http://a"}]`:         "webhooks[0].secret_file: is missing",
		"\r\n\r\n" + `"poll": "1h"`:                 "line 3: poll: may be at most",
		`"listen": "8402"`:                          "listen: must be an address and port",
		`"relayer": {"signer": "clef.ipc"}`:         "relayer: signer and account go together",
		`"relayer": {"max_fee_gwei": "1,000"}`:      "relayer.max_fee_gwei",
		`"webhooks": [{"url": "ftp://secret-key"}]`: "webhooks[0].url",
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, configFile), []byte(`{"version": 1, "rpc": "http://127.0.0.1:1", `+setting+`}`), 0o600))
		_, err := Open(dir)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "secret-key")
	}
}
