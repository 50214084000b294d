package gomod

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// goProxy is a folder that serves as GOPROXY. Go has no client that uploads.
type goProxy struct{ ecosystem.Destination }

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "go-proxy", Usage: "the folder that serves Go modules"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	to, err := ecosystem.ParseDestination("go-proxy", flags["go-proxy"], "go", c.WorkDir)
	if err == nil && to.Folder == "" {
		err = errors.New("--go-proxy must be a folder, since Go has no way to upload a module")
	}
	return goProxy{to}, err
}

func (goProxy) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".zip", ".mod", ".info", "/list")
}

// isList says whether f is the list of versions, which releases share.
func isList(f ecosystem.File) bool { return path.Base(f.Path) == "list" }

func (g goProxy) versions(list ecosystem.File) ([]string, error) {
	content, err := os.ReadFile(g.PathOf(list))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(content)), err
}

func (g goProxy) LookUp(_ context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	if !isList(f) {
		return ecosystem.Compare(f, g.PathOf(f))
	}
	versions, err := g.versions(f)
	if slices.Contains(versions, f.Artifact.RegistryVersion) {
		return ecosystem.Identical, nil
	}
	return ecosystem.Absent, err
}

func (g goProxy) Upload(_ context.Context, f ecosystem.File) error {
	content, err := g.content(f)
	if err != nil {
		return err
	}
	target := g.PathOf(f)
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	// Half a file would read as different bytes, and block the next run.
	if err := atomic.WriteFile(target, bytes.NewReader(content)); err != nil {
		return err
	}
	return os.Chmod(target, 0o644)
}

func (g goProxy) content(f ecosystem.File) ([]byte, error) {
	if !isList(f) {
		return os.ReadFile(f.Local)
	}
	versions, err := g.versions(f)
	return []byte(strings.Join(append(versions, f.Artifact.RegistryVersion), "\n") + "\n"), err
}
