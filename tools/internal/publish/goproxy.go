package publish

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// goProxy is a folder that serves as GOPROXY. Go has no client that uploads.
type goProxy struct{ destination }

func newGoProxy(options Options, c clients) (registry, error) {
	to, err := parseDestination("go-proxy", options.GoProxy, "go", c.workDir)
	if err == nil && to.folder == "" {
		err = errors.New("--go-proxy must be a folder, since Go has no way to upload a module")
	}
	return goProxy{to}, err
}

func (goProxy) order(files []file) []file { return endingIn(files, ".zip", ".mod", ".info", "/list") }

// isList says whether f is the list of versions, which releases share.
func isList(f file) bool { return path.Base(f.Path) == "list" }

func (g goProxy) versions(list file) ([]string, error) {
	content, err := os.ReadFile(g.pathOf(list))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(content)), err
}

func (g goProxy) lookUp(_ context.Context, f file) (presence, error) {
	if !isList(f) {
		return compare(f, g.pathOf(f))
	}
	versions, err := g.versions(f)
	if slices.Contains(versions, f.artifact.RegistryVersion) {
		return identical, nil
	}
	return absent, err
}

func (g goProxy) upload(_ context.Context, f file) error {
	content, err := g.content(f)
	if err != nil {
		return err
	}
	target := g.pathOf(f)
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	// Half a file would read as different bytes, and block the next run.
	if err := atomic.WriteFile(target, bytes.NewReader(content)); err != nil {
		return err
	}
	return os.Chmod(target, 0o644)
}

func (g goProxy) content(f file) ([]byte, error) {
	if !isList(f) {
		return os.ReadFile(f.local)
	}
	versions, err := g.versions(f)
	return []byte(strings.Join(append(versions, f.artifact.RegistryVersion), "\n") + "\n"), err
}
