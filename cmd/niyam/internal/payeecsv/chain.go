package payeecsv

import (
	"errors"
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/protocol"
)

// chainColumn says on which chain each address is. On another, the same address may be nobody's.
type chainColumn struct {
	index int
	// The first chain that it names, and where.
	chain string
	line  int
}

func (t *table) isChainColumn(index int) bool {
	return slices.ContainsFunc(t.chains, func(column chainColumn) bool { return column.index == index })
}

// chainsOf returns what a row calls its chain. A sheet may have both its name and its id.
func (t *table) chainsOf(cells []string) (names []string) {
	for _, column := range t.chains {
		if name := cellAt(cells, column.index); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// isForAnotherChain leaves out no row whose cells may have shifted.
func (t *table) isForAnotherChain(cells []string, chosen string) bool {
	names := t.chainsOf(cells)
	return chosen != "" && names != nil && t.checkWidth(cells) == nil &&
		!slices.ContainsFunc(names, func(name string) bool { return isSameChain(name, chosen) })
}

// checkChain refuses a row of another chain than those before it.
func (t *table) checkChain(cells []string, line int, chosen string) error {
	if chosen != "" && t.chainsOf(cells) == nil {
		return t.under(t.chains[0].index, errors.New("is empty, so --chain can neither take this row nor leave it out"))
	}
	for i := range t.chains {
		column := &t.chains[i]
		switch name := cellAt(cells, column.index); {
		case column.chain == "":
			column.chain, column.line = name, line
		case name != "" && !isSameChain(name, column.chain):
			return t.under(column.index, fmt.Errorf("is %.40q here and %.40q on line %d, and a list is paid on one chain; take that chain's rows with --chain",
				name, column.chain, column.line))
		}
	}
	return nil
}

// chain is the one that the rows so far have named, if any.
func (t *table) chain() string {
	for _, column := range t.chains {
		if column.chain != "" {
			return column.chain
		}
	}
	return ""
}

func isSameChain(a, b string) bool { return protocol.FoldName(a) == protocol.FoldName(b) }
