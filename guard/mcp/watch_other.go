//go:build !linux

package mcp

// watchPaths sees nothing here: only the looks before and after a call do.
func watchPaths([]namedPath, bool) (changed func() bool, err error) {
	return func() bool { return false }, nil
}
