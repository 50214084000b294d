package pluginarchive

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// ErrNoDownloadURL is for a plugin that the CLI would look for among Pulumi's own.
var ErrNoDownloadURL = errors.New("the schema has no pluginDownloadURL, so the CLI would look among Pulumi's own plugins")

// CheckDownloadURL fails if an SDK with that pluginDownloadURL would not find a plugin where the flags put it.
func CheckDownloadURL(name, address string, flags map[string]string) error {
	repository := flags["plugin-github"]
	switch {
	case repository != "":
		return checkGitHubURL(name, address, repository)
	case address == "":
		return ErrNoDownloadURL
	case flags["plugin-folder"] != "" && !ecosystem.IsWebURL(address):
		return fmt.Errorf("the pluginDownloadURL %s is not the address of a folder", ecosystem.Redact(address))
	}
	return nil
}

func checkGitHubURL(name, address, repository string) error {
	host := cmp.Or(os.Getenv("GH_HOST"), "github.com")
	api := "api." + host
	if host != "github.com" && !strings.HasSuffix(host, ".ghe.com") && !strings.Contains(address, "//"+api+"/") {
		api = host // An Enterprise Server has no other name for its API.
	}
	right := []string{"github://" + api + "/" + repository, "https://" + host + "/" + repository + "/releases/download/v${VERSION}"}
	if owner, short, _ := strings.Cut(repository, "/"); strings.EqualFold(short, "pulumi-"+name) {
		right = append(right, "github://"+api+"/"+owner)
	}
	// The CLI's own default stands in for a missing one.
	asked := strings.TrimSuffix(strings.ReplaceAll(cmp.Or(address, "github://api.github.com/pulumi"), "${NAME}", name), "/")
	if slices.ContainsFunc(right, func(url string) bool { return strings.EqualFold(url, asked) }) {
		return nil
	}
	if address == "" {
		return fmt.Errorf("%w; set it to %s", ErrNoDownloadURL, right[0])
	}
	return fmt.Errorf("the pluginDownloadURL is %s, and the plugin goes to %s", ecosystem.Redact(address), right[0])
}
