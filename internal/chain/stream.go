package chain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	firstSpan   = 16
	widestSpan  = 4096
	logsPerPage = 2000
	// pagesBeforeWidening is how long a stream stays under a refused span. The cap may have been on results.
	pagesBeforeWidening = 16
	retriesOfOneBlock   = 4
)

// LogStream reads a long range of logs a page at a time. Providers cap ranges and results,
// each with an error of its own, so on any refusal it asks for less, down to one block.
type LogStream struct {
	client *Client
	query  ethereum.FilterQuery
	page   []types.Log

	next, last, span uint64
	pagesToWiden     int
	// hurried gives up on a node that seems to be down. Otherwise that too is taken for a cap, since some providers refuse with HTTP 503.
	hurried bool
}

// StreamLogs starts reading a contract's logs with these topics in a range of blocks.
func (c *Client) StreamLogs(contract common.Address, from, to uint64, topics ...[]common.Hash) *LogStream {
	query := ethereum.FilterQuery{Addresses: []common.Address{contract}, Topics: topics}
	return &LogStream{client: c, query: query, next: from, last: to, span: firstSpan}
}

// Logs returns a whole stream, for a caller that is waited for. It first asks for all of the range at once.
func (c *Client) Logs(ctx context.Context, contract common.Address, from, to uint64, topics ...[]common.Hash) ([]types.Log, error) {
	s := c.StreamLogs(contract, from, to, topics...)
	s.span, s.hurried = math.MaxUint64, true
	var logs []types.Log
	for s.next <= s.last {
		if err := s.fetch(ctx); err != nil {
			return nil, err
		}
		logs = append(logs, s.page...)
	}
	return logs, nil
}

// Peek returns the next log and leaves it in the stream, or nil at the end.
func (s *LogStream) Peek(ctx context.Context) (*types.Log, error) {
	for len(s.page) == 0 {
		if s.next > s.last {
			return nil, nil
		}
		if err := s.fetch(ctx); err != nil {
			return nil, err
		}
	}
	return &s.page[0], nil
}

// Skip drops the log that Peek returned.
func (s *LogStream) Skip() { s.page = s.page[1:] }

func (s *LogStream) fetch(ctx context.Context) (err error) {
	for retries := 0; ; {
		s.span = min(s.span, s.last-s.next+1)
		s.query.FromBlock, s.query.ToBlock = bigOf(s.next), bigOf(s.next+s.span-1)
		if s.page, err = s.client.FilterLogs(ctx, s.query); err == nil {
			s.next += s.span
			s.resize()
			return nil
		}
		if s.hurried && (s.span == 1 || !isAnswer(err)) {
			return fmt.Errorf("reading the logs of blocks %d to %d: %w", s.query.FromBlock, s.query.ToBlock, err)
		}
		if s.pagesToWiden = pagesBeforeWidening; s.span > 1 {
			s.span /= 2
			continue
		}
		if retries++; retries > retriesOfOneBlock || Sleep(ctx, 50*time.Millisecond<<retries) != nil {
			return fmt.Errorf("the logs of %s in blocks %d to %d: the node refuses even block %d alone: %w", s.query.Addresses[0], s.next, s.last, s.next, err)
		}
	}
}

// isAnswer reports whether the node itself refused a request.
func isAnswer(err error) bool {
	_, byRPC := errors.AsType[rpc.Error](err)
	_, byHTTP := errors.AsType[rpc.HTTPError](err)
	return byRPC || byHTTP
}

// resize keeps pages small enough for memory to stay flat, and requests few.
func (s *LogStream) resize() {
	switch s.pagesToWiden--; {
	case len(s.page) > logsPerPage:
		s.span = max(1, s.span/2)
	case len(s.page) < logsPerPage/2 && s.pagesToWiden <= 0 && s.span < widestSpan:
		s.span = min(widestSpan, 2*s.span)
	}
}

// MergeLogs visits the logs of some streams in the chain's order, and one that is in several only once.
func MergeLogs(ctx context.Context, visit func(*types.Log) error, streams ...*LogStream) error {
	var previous *types.Log
	for {
		var earliest *types.Log
		var from *LogStream
		for _, stream := range streams {
			log, err := stream.Peek(ctx)
			if err != nil {
				return err
			}
			if log != nil && (earliest == nil || isBefore(log, earliest)) {
				earliest, from = log, stream
			}
		}
		if earliest == nil {
			return nil
		}
		from.Skip()
		if previous != nil && isBefore(earliest, previous) {
			return fmt.Errorf("the logs from block %d on: the node gives them out of order", earliest.BlockNumber)
		}
		if previous == nil || isBefore(previous, earliest) {
			if err := visit(earliest); err != nil {
				return err
			}
		}
		previous = earliest
	}
}

func isBefore(a, b *types.Log) bool {
	return a.BlockNumber < b.BlockNumber || a.BlockNumber == b.BlockNumber && a.Index < b.Index
}
