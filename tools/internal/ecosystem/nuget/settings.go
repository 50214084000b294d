package nuget

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// onlyTheFeed takes away the settings that would let another place than --source answer a look-up.
const onlyTheFeed = `<configuration>
  <packageSourceMapping><clear /></packageSourceMapping>
  <fallbackPackageFolders><clear /></fallbackPackageFolders>
  <disabledPackageSources><clear /></disabledPackageSources>
</configuration>`

// layerSettings returns a folder under dir that has the settings of the user's own folder, with onlyTheFeed on top.
// NuGet merges the files on the way to a folder, and has no other means to override a section.
func (n registry) layerSettings(dir string) (string, error) {
	layers := [][]byte{[]byte(onlyTheFeed)}
	for own, last := n.WorkDir, ""; own != last; own, last = filepath.Dir(own), own {
		for _, name := range []string{"nuget.config", "NuGet.config", "NuGet.Config"} {
			content, err := os.ReadFile(filepath.Join(own, name))
			if err == nil {
				layers = append(layers, content)
				break
			} else if !errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
		}
	}
	for _, content := range slices.Backward(layers) {
		dir = filepath.Join(dir, "in")
		if err := fileset.WriteFile(filepath.Join(dir, "NuGet.Config"), content); err != nil {
			return "", err
		}
	}
	return dir, nil
}

// readsKeyVariable is the first .NET SDK that takes a key from keyVariable. Older ones only take it on a command line.
var readsKeyVariable = semver.MustParse("10.0.300")

const keyVariable = "NUGET_API_KEY"

// checkCredentials fails if the client has none, or a key that it would not send. Only an upload shows whether they are right.
func (n registry) checkCredentials(ctx context.Context) error {
	if os.Getenv(keyVariable) == "" {
		return n.checkStoredCredentials(ctx)
	}
	output, err := n.Run(ctx, "dotnet", "--version")
	if err != nil {
		return err
	}
	version, err := semver.Parse(strings.TrimSpace(string(output)))
	if err == nil && version.LT(readsKeyVariable) {
		return fmt.Errorf("the .NET SDK %s ignores %s; publish with %s or later", version, keyVariable, readsKeyVariable)
	}
	return err
}

func (n registry) checkStoredCredentials(ctx context.Context) error {
	places := []string{"apikeys"}
	if !isGallery(n.URL) {
		places = append(places, "packagesourcecredentials", "clientcertificates") // The first is also the start of a variable's name.
	}
	settings, err := n.Run(ctx, "dotnet", "nuget", "config", "get", "all")
	if err != nil && !isGallery(n.URL) {
		return nil //nolint:nilerr // An SDK before 8.0.200 cannot show its settings.
	}
	known := strings.ToLower(string(settings) + strings.Join(os.Environ(), "\n"))
	if slices.ContainsFunc(places, func(place string) bool { return strings.Contains(known, place) }) {
		return nil
	}
	return fmt.Errorf("dotnet has no credentials for the NuGet feed; set %s, to any text if the feed needs no key", keyVariable)
}
