package home

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// ConfigVersion is the version of config.json's format.
const ConfigVersion = 1

// DefaultListen is where a gate listens unless told otherwise.
const DefaultListen = "127.0.0.1:8402"

// Config is config.json. docs/config.md explains each key.
type Config struct {
	Version  int                         `json:"version"`
	RPC      protocol.Strings            `json:"rpc,omitzero"` // none for a gate that only guards tools
	Vault    protocol.Address            `json:"vault,omitzero"`
	Model    common.Hash                 `json:"model,omitzero"` // what new intents are sealed with
	Assets   map[string]protocol.Address `json:"assets,omitempty"`
	Explorer string                      `json:"explorer,omitzero"`
	Database string                      `json:"database,omitzero"`

	Listen            string   `json:"listen,omitzero"`
	Hosts             []string `json:"hosts,omitempty"`
	RequestsPerSecond uint32   `json:"requests_per_second,omitzero"`
	MaxBacklog        uint32   `json:"max_backlog,omitzero"`
	StoredMBPerDay    uint32   `json:"stored_mb_per_day,omitzero"`

	BatchWindow   *Duration      `json:"batch_window,omitzero"`
	ConsentWindow Duration       `json:"consent_window,omitzero"`
	Poll          Duration       `json:"poll,omitzero"`
	Finality      *gate.Finality `json:"finality,omitzero"`

	Relays   []string  `json:"relays,omitempty"`
	Relayer  Relayer   `json:"relayer,omitzero"`
	Webhooks []Webhook `json:"webhooks,omitempty"`
}

// Relayer configures the relayer inside a gate.
type Relayer struct {
	Signer           string           `json:"signer,omitzero"` // in place of relayer.key
	Account          protocol.Address `json:"account,omitzero"`
	MaxFeeGwei       protocol.Decimal `json:"max_fee_gwei,omitzero"`
	BumpAfter        Duration         `json:"bump_after,omitzero"`
	SessionGasPerDay uint64           `json:"session_gas_per_day,omitzero"`
	LowBalanceETH    protocol.Decimal `json:"low_balance_eth,omitzero"`
}

// Webhook is a receiver of events.
type Webhook struct {
	URL        string `json:"url"`
	SecretFile string `json:"secret_file"`
}

// Duration is written as "30s" or "24h".
type Duration = protocol.Duration

// MaxBatchWindow leaves an action most of its lifetime for being proved and mined.
const MaxBatchWindow = 5 * time.Minute

// Validate names keys that are wrong.
func (c *Config) Validate() error {
	switch {
	case c.Version != ConfigVersion:
		return badinput.Errorf("version", "must be %d", ConfigVersion)
	case len(c.RPC) == 0 && c.Vault != protocol.Address{}:
		return badinput.Errorf("rpc", "is missing")
	case c.BatchWindow != nil && (*c.BatchWindow < 0 || time.Duration(*c.BatchWindow) > MaxBatchWindow):
		return badinput.Errorf("batch_window", "must be between 0s and %s", MaxBatchWindow)
	case time.Duration(c.ConsentWindow) > protocol.MaxConsentLifetime:
		return badinput.Errorf("consent_window", "may be at most %s", protocol.MaxConsentLifetime)
	case time.Duration(c.Poll) > time.Minute:
		return badinput.Errorf("poll", "may be at most 1m")
	case strings.Contains(c.Database, "://") && !gate.Database(c.Database).IsPostgres():
		return badinput.Errorf("database", "must be a file's path, or a URL that starts with postgres://")
	case (c.Relayer.Signer == "") != (c.Relayer.Account == protocol.Address{}):
		return badinput.Errorf("relayer", "signer and account go together")
	}
	if _, _, err := net.SplitHostPort(c.Listen); err != nil && c.Listen != "" {
		return badinput.Errorf("listen", "must be an address and port, such as %q", DefaultListen)
	}
	var problems []error
	for i, address := range c.RPC {
		problems = append(problems, checkURL(fmt.Sprintf("rpc[%d]", i), address))
	}
	for i, address := range c.Relays {
		problems = append(problems, checkURL(fmt.Sprintf("relays[%d]", i), address))
	}
	for i, hook := range c.Webhooks {
		problems = append(problems, checkURL(fmt.Sprintf("webhooks[%d].url", i), hook.URL))
		if hook.SecretFile == "" {
			problems = append(problems, badinput.Errorf(fmt.Sprintf("webhooks[%d].secret_file", i), "is missing"))
		}
	}
	for i, host := range c.Hosts {
		problems = append(problems, badinput.Under(fmt.Sprintf("hosts[%d]", i), checkHost(host)))
	}
	if c.Explorer != "" {
		problems = append(problems, checkURL("explorer", c.Explorer))
	}
	return errors.Join(problems...)
}

// checkHost refuses a name that no request could match.
func checkHost(name string) error {
	if name == "" || strings.ContainsAny(name, ":/*, ") {
		return errors.New(`must be one host's name with no scheme or port, such as "gate.example.com"`)
	}
	return nil
}

// checkURL does not repeat the URL, which may hold a key.
func checkURL(field, text string) error {
	if parsed, err := url.Parse(text); err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return badinput.Errorf(field, "must be a URL that starts with http:// or https://")
	}
	return nil
}
