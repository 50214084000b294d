// Package usercache is where `bazel run` commands keep what must outlast them. No action may use it.
package usercache

import (
	"os"
	"path/filepath"
)

// Folder makes one in the user's cache that only the user can read, and returns its real path.
func Folder(names ...string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "rules_pulumi_codegen", filepath.Join(names...))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}
