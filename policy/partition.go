package policy

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/protocol"
)

// maxSteps bounds the time and memory of cutting. A step places one term in one part.
const maxSteps = 1 << 22

// standingDenials come before every rule, in this order.
var standingDenials = []struct {
	cause protocol.Standing
	rule  protocol.RuleID
}{
	{protocol.Blocked, protocol.RuleBlocked},
	{protocol.NotDelegated, protocol.RuleNotDelegated},
	{protocol.OverTotal, protocol.RuleOverTotal},
	{protocol.OverDay, protocol.RuleOverDay},
}

// cutOrder starts with the attributes that keep most rules apart, so that a later cut stays local.
var cutOrder = [protocol.AttributeCount]int{
	protocol.AttrOperation, protocol.AttrTarget, protocol.AttrAmount,
	protocol.AttrFirstArg, protocol.AttrFirstArg + 1, protocol.AttrFirstArg + 2, protocol.AttrFirstArg + 3,
	protocol.AttrWeekday, protocol.AttrMinute,
}

// node is a region, and the record of how it was cut. Since every cut covers its region without
// overlap, the leaves partition the space whatever the rules are.
type node struct {
	children  []*node // none for a leaf
	box       int     // a leaf's place in the Merkle tree
	flag      flag    // if not zero, the children have it clear and set
	attribute int     // otherwise, child i starts at starts[i] of this attribute
	starts    []uint256.Int
}

func (n *node) find(point *protocol.Attributes, facts protocol.Facts, labels protocol.LabelFlags) int {
	for n.children != nil {
		switch {
		case n.starts != nil:
			n = n.children[partHolding(n.starts, &point[n.attribute])]
		case n.flag.isSet(facts, labels):
			n = n.children[1]
		default:
			n = n.children[0]
		}
	}
	return n.box
}

// partHolding returns the last part that starts at or before value, or else the first.
func partHolding(starts []uint256.Int, value *uint256.Int) int {
	return sort.Search(len(starts)-1, func(i int) bool { return starts[i+1].Gt(value) })
}

// candidate is a term that matches some of a region.
type candidate struct {
	*term
	open uint16 // bit i is set while part of the region is outside the term's values of attribute i
}

func (c candidate) isOpen(attribute int) bool { return c.open>>attribute&1 == 1 }

type cutter struct {
	canAsk bool
	boxes  []protocol.Box
	cuts   tally // each adds one box
	steps  tally
}

// partition divides the space into boxes, in each of which the first term that matches is the same.
func partition(terms []*term, intent *protocol.Intent, canAsk bool) ([]protocol.Box, *node, error) {
	candidates := make([]candidate, len(terms))
	for i, t := range terms {
		candidates[i].term = t
		for attribute, values := range t.values {
			if values != nil {
				candidates[i].open |= 1 << attribute
			}
		}
	}
	var space protocol.Box
	for attribute, bits := range protocol.AttributeBits {
		space.High[attribute] = largest(bits)
	}
	c := &cutter{canAsk: canAsk, cuts: newTally(intent), steps: newTally(intent)}
	root := &node{}
	rest := root
	for _, denial := range standingDenials {
		rest.flag = flag{fact: protocol.Facts(denial.cause)}
		without, with := rest.flag.split(space)
		rest.children = []*node{{}, c.leaf(with, protocol.Deny, denial.rule)}
		rest, space = rest.children[0], without
	}
	decided, err := c.divide(space, candidates)
	if err != nil {
		return nil, nil, err
	}
	*rest = *decided
	return c.boxes, root, nil
}

func (c *cutter) checkSize() error {
	if 1+len(standingDenials)+c.cuts.total > protocol.MaxBoxes {
		return c.cuts.tooLarge(fmt.Sprintf("it needs more than %d boxes", protocol.MaxBoxes))
	}
	if c.steps.total > maxSteps {
		return c.steps.tooLarge(fmt.Sprintf("its rules overlap in more than %d places", maxSteps))
	}
	return nil
}

// divide cuts along the first candidate until that holds in the whole region, or none is left.
func (c *cutter) divide(region protocol.Box, candidates []candidate) (*node, error) {
	if len(candidates) == 0 {
		return c.leaf(region, protocol.Deny, protocol.RuleDefault), nil
	}
	first := candidates[0]
	for _, attribute := range cutOrder {
		if first.isOpen(attribute) {
			return c.cutAttribute(region, candidates, attribute)
		}
	}
	if flags := first.flagsIn(&region); !flags.settled() {
		return c.cutFlag(region, candidates, flags.next)
	}
	if first.verdict != protocol.Allow {
		return c.leaf(region, first.verdict, first.decides), nil
	}
	unapproved := hasFact(&region, protocol.Facts(protocol.NeedsConsent))
	flagged := hasAnyLabel(&region, ^first.despite)
	switch {
	case unapproved.holds || flagged.holds:
		return c.leaf(region, protocol.Ask, first.decides), nil
	case !unapproved.settled():
		return c.cutFlag(region, candidates[:1], unapproved.next)
	case !flagged.settled():
		return c.cutFlag(region, candidates[:1], flagged.next)
	}
	return c.leaf(region, protocol.Allow, first.decides), nil
}

func (c *cutter) leaf(region protocol.Box, verdict protocol.Verdict, rule protocol.RuleID) *node {
	if verdict == protocol.Ask && !c.canAsk {
		verdict = protocol.Deny
	}
	region.Verdict, region.Rule = verdict, rule
	c.boxes = append(c.boxes, region)
	return &node{box: len(c.boxes) - 1}
}

func (c *cutter) cutFlag(region protocol.Box, candidates []candidate, f flag) (*node, error) {
	c.cuts.add(candidates[0].source, 1)
	c.steps.add(candidates[0].source, 2*len(candidates))
	if err := c.checkSize(); err != nil {
		return nil, err
	}
	parent := &node{flag: f}
	without, with := f.split(region)
	for _, half := range []protocol.Box{without, with} {
		child, err := c.divide(half, slices.DeleteFunc(slices.Clone(candidates), func(candidate candidate) bool {
			return candidate.flagsIn(&half) == answer{}
		}))
		if err != nil {
			return nil, err
		}
		parent.children = append(parent.children, child)
	}
	return parent, nil
}

// part is a slice of a region along one attribute.
type part struct {
	span
	cutBy      protocol.RuleID
	candidates []candidate
	decided    bool // its last candidate holds throughout, so no later one matters
}

func (c *cutter) cutAttribute(region protocol.Box, candidates []candidate, attribute int) (*node, error) {
	whole := span{region.Low[attribute], region.High[attribute]}
	parts, err := c.slice(whole, candidates, attribute)
	if err != nil {
		return nil, err
	}
	if err := c.distribute(&region, parts, candidates, attribute); err != nil {
		return nil, err
	}
	parts = joinAlike(parts)
	for _, part := range parts[1:] {
		c.cuts.add(part.cutBy, 1)
	}
	if err := c.checkSize(); err != nil {
		return nil, err
	}
	parent := &node{attribute: attribute}
	for _, part := range parts {
		region.Low[attribute], region.High[attribute] = part.low, part.high
		child, err := c.divide(region, part.candidates)
		if err != nil {
			return nil, err
		}
		parent.starts, parent.children = append(parent.starts, part.low), append(parent.children, child)
	}
	return parent, nil
}

// slice cuts at the edges of the first candidate's values. Operations and targets are names, which
// rules seldom share, so there it cuts for the whole leading run of candidates that name some:
// a thousand payees take one pass, not a thousand.
func (c *cutter) slice(whole span, candidates []candidate, attribute int) ([]part, error) {
	parts := []part{{span: whole}}
	for _, candidate := range candidates {
		if !candidate.isOpen(attribute) {
			break
		}
		inside := candidate.values[attribute].touching(&whole.low, &whole.high)
		for _, values := range inside {
			if values.low.Gt(&whole.low) {
				parts = append(parts, part{span: span{low: values.low}, cutBy: candidate.source})
			}
			if values.high.Lt(&whole.high) {
				parts = append(parts, part{span: span{low: after(values.high)}, cutBy: candidate.source})
			}
		}
		// A part takes as much memory as several placed terms.
		const stepsPerRange = 8
		c.steps.add(candidate.source, stepsPerRange*len(inside))
		if err := c.checkSize(); err != nil {
			return nil, err
		}
		if attribute != protocol.AttrOperation && attribute != protocol.AttrTarget {
			break
		}
	}
	slices.SortFunc(parts, func(a, b part) int { return cmp.Or(a.low.Cmp(&b.low), cmp.Compare(a.cutBy, b.cutBy)) })
	parts = slices.CompactFunc(parts, func(a, b part) bool { return a.low == b.low })
	for i := range parts[1:] {
		parts[i].high = before(parts[i+1].low)
	}
	parts[len(parts)-1].high = whole.high
	return parts, nil
}

// distribute gives each part the candidates that match some of it, in order.
func (c *cutter) distribute(region *protocol.Box, parts []part, candidates []candidate, attribute int) error {
	whole := spans{{region.Low[attribute], region.High[attribute]}}
	for _, candidate := range candidates {
		inside, flagsHold := whole, candidate.flagsIn(region).holds
		if candidate.isOpen(attribute) {
			inside = candidate.values[attribute].touching(&whole[0].low, &whole[0].high)
		}
		next := 0 // a part that holds several of the ranges gets the candidate once
		for _, values := range inside {
			i := next + sort.Search(len(parts)-next, func(i int) bool { return !parts[next+i].high.Lt(&values.low) })
			for next = i; next < len(parts) && !parts[next].low.Gt(&values.high); next++ {
				parts[next].admit(candidate, values, attribute, flagsHold)
			}
			c.steps.add(candidate.source, max(1, next-i))
		}
		if err := c.checkSize(); err != nil {
			return err
		}
	}
	return nil
}

func (p *part) admit(c candidate, values span, attribute int, flagsHold bool) {
	if p.decided {
		return
	}
	if !values.low.Gt(&p.low) && !values.high.Lt(&p.high) {
		c.open &^= 1 << attribute
	}
	p.candidates, p.decided = append(p.candidates, c), c.open == 0 && flagsHold
}

// joinAlike undoes the cuts that turned out to separate nothing.
func joinAlike(parts []part) []part {
	joined := parts[:1]
	for _, next := range parts[1:] {
		if last := &joined[len(joined)-1]; slices.Equal(last.candidates, next.candidates) {
			last.high = next.high
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}
