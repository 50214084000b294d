// Package generated keeps checked-in files equal to what their generators give.
package generated

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Files maps paths below the repository's root to their contents.
type Files map[string][]byte

// Write brings the files under root up to date.
func Write(root string, files Files) error {
	for path, want := range files {
		if current(root, path, want) {
			continue
		}
		if err := os.WriteFile(filepath.Join(root, path), want, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Check names each file under root that Write would change.
func Check(root string, files Files) error {
	var stale []error
	for path, want := range files {
		if !current(root, path, want) {
			stale = append(stale, fmt.Errorf("%s is stale: run tools/tidy", path))
		}
	}
	return errors.Join(stale...)
}

func current(root, path string, want []byte) bool {
	got, err := os.ReadFile(filepath.Join(root, path))
	return err == nil && bytes.Equal(got, want)
}
