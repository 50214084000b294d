package gomod

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// goProxy is a folder that serves as GOPROXY. Go has no client that uploads.
type goProxy struct{ ecosystem.Destination }

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "go-proxy", Usage: "the folder that serves Go modules"},
		{Name: "go-git-remote", Usage: "the git remote, such as origin, that gets a tag for each Go module"},
		{Name: "go-git-root", Usage: "the import path of that repository's root, where go cannot tell it from the module's"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	switch remote := flags["go-git-remote"]; {
	case remote != "" && flags["go-proxy"] != "":
		return nil, errors.New("give only one of --go-proxy and --go-git-remote")
	case remote != "":
		return openRepository(remote, flags["go-git-root"], c)
	case flags["go-proxy"] == "":
		return nil, errors.New("say where go packages go with --go-proxy or --go-git-remote, or leave go out with --languages")
	}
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
	if !isList(f) {
		return ecosystem.Copy(f, g.PathOf(f))
	}
	versions, err := g.versions(f)
	if err != nil {
		return err
	}
	return ecosystem.Place(g.PathOf(f), []byte(strings.Join(append(versions, f.Artifact.RegistryVersion), "\n")+"\n"))
}
