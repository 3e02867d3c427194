package mcp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestResolvingChangesOnlyPathsThatLeadThroughALink(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(dir+"/real", 0o700))
	require.NoError(t, os.Symlink("real", dir+"/link"))
	finder := pathFinder{tested: map[string][]string{"jobs.out": nil}, dir: dir}

	// $PATH is where the link must be resolved, and $TEXT where it must not.
	for _, arguments := range []string{
		`{"n":9007199254740993,"path":"$PATH/new/a.txt","s":"\u00e9"}`,
		`{"jobs":[{"out":"$PATH/a","note":"$TEXT/a"},{"Out":[["$PATH/b"],null,1.50]}],"out":"$TEXT/c"}`,
		`{"$TEXT/file":"relative","sourceDirs":["$PATH/a","` + dir + `/real//b/"],"content":"$TEXT/a"}`,
	} {
		given := strings.NewReplacer("$PATH", dir+"/link", "$TEXT", dir+"/link").Replace(arguments)
		resolved, paths, err := finder.resolve([]byte(given))
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		require.Equal(t, strings.NewReplacer("$PATH", dir+"/real", "$TEXT", dir+"/link").Replace(arguments), string(resolved))
	}
}
