package client

import (
	"context"
	"encoding/json"
	"net/url"
)

// Tools returns the vault's tools that the session's rules could allow, laid out for a provider such as "openai" or "mcp".
func (c *Client) Tools(ctx context.Context, format string) ([]json.RawMessage, error) {
	tools, err := get[[]json.RawMessage](ctx, c, "/v1/tools?format="+url.QueryEscape(format))
	if err != nil {
		return nil, err
	}
	return *tools, nil
}
