package policy

import "github.com/niyam-ai/niyam/protocol"

// Function returns the function that the rules name for a selector, or nil.
// Rules match selectors, and many signatures have the same one, so only this tells what the owner meant by it.
func (p *Policy) Function(selector [4]byte) *protocol.Function {
	for _, function := range p.functions {
		if function.Selector == selector {
			return function
		}
	}
	return nil
}
