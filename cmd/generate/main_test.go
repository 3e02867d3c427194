package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/niyam-ai/niyam/internal/toolchain"
)

func TestGeneratedFilesHaveNotDrifted(t *testing.T) {
	for _, output := range outputs {
		want, err := output.make()
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile(filepath.Join(toolchain.Root(), output.path))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run make generate", output.path)
		}
	}
}
