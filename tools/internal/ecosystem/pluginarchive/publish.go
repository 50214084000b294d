package pluginarchive

import (
	"context"
	"errors"
	"fmt"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Publisher implements ecosystem.Publisher.
type Publisher struct{}

// PublishFlags implements ecosystem.Publisher.
func (Publisher) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "plugin-folder", Usage: "the folder that the schema's pluginDownloadURL serves"},
		{Name: "plugin-github", Usage: "the repository, as OWNER/NAME, whose release v<version> gets the plugins"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Publisher) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	path, repository := flags["plugin-folder"], flags["plugin-github"]
	if (path == "") == (repository == "") {
		return nil, errors.New("say where the plugins go with one of --plugin-folder and --plugin-github")
	}
	if repository != "" {
		return openGitHub(repository, c)
	}
	to, err := ecosystem.ParseDestination("plugin-folder", path, "", c.WorkDir)
	if to.URL != "" {
		err = fmt.Errorf("--plugin-folder must be a folder; copy it to %s afterwards", to.URL)
	}
	return folder{to}, err
}

// order puts the checksums last, so that they name nothing that is missing.
func order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".tar.gz", "_checksums.txt")
}

type folder struct{ ecosystem.Destination }

func (folder) Order(files []ecosystem.File) []ecosystem.File { return order(files) }

func (d folder) LookUp(_ context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	return ecosystem.Compare(f, d.PathOf(f))
}

func (d folder) Upload(_ context.Context, f ecosystem.File) error {
	return ecosystem.Copy(f, d.PathOf(f))
}
