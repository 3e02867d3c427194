// Package bounded reads input whose size someone else chose.
package bounded

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// ErrTooLarge is wrapped in an error that names the input and its limit.
var ErrTooLarge = errors.New("has more than")

func tooLarge(name string, limit int64) error {
	return fmt.Errorf("%s %w %d bytes", name, ErrTooLarge, limit)
}

// ReadFile reads all of a file that has at most limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge(path, limit)
	}
	return Read(file, path, limit) // a pipe has no size
}

// Read is ReadFile for what is open already.
func Read(source io.Reader, name string, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, tooLarge(name, limit)
	}
	return data, nil
}
