package intentfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

const templateDays = 90

const template = `{
  "version": 1,
  "purpose": "Pay vendor invoices",
  "asset": "USDC",
  "expires": %q,
  "limits": {"total": "120000", "per_day": "2000", "per_day_unapproved": "1000"},
  "lists": {
    "vendors": {"acme": "0x2222222222222222222222222222222222222222"}
  },
  "rules": [
    {"id": "routine", "tool": "pay", "to": "vendors", "at_most": "500", "then": "allow"},
    {"id": "cfo", "tool": "pay", "then": "ask"}
  ]
}
`

// Template returns a first Intent Contract, which expires at midnight UTC 90 days on.
func Template(now time.Time) []byte {
	expires := now.UTC().Truncate(24*time.Hour).AddDate(0, 0, templateDays)
	return fmt.Appendf(nil, template, expires.Format(time.RFC3339))
}

// Trial is the intent of niyam dev: the template, with the read-only shell and answers allowed.
// With no chain it has only those, and asks about every other tool.
func Trial(now time.Time, onChain bool) (*protocol.Intent, error) {
	intent, err := protocol.ParseIntent(Template(now))
	if err != nil {
		return nil, err
	}
	tools := []protocol.Rule{{ID: "shell", Tool: protocol.ToolShell, Then: protocol.Allow}, {ID: "reply", Tool: judge.AnswerTool, Then: protocol.Allow}}
	if onChain {
		intent.Rules = append(intent.Rules, tools...)
		return intent, nil
	}
	others := protocol.Rule{ID: "others", Tool: "*", Then: protocol.Ask}
	return &protocol.Intent{Version: intent.Version, Purpose: "Look into this machine", Expires: intent.Expires, Rules: append(tools, others)}, nil
}

// Create writes the template to a new file. If path exists, the error is fs.ErrExist.
func Create(path string, now time.Time) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w, and is left as it is; name another file", path, fs.ErrExist)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(Template(now))
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
