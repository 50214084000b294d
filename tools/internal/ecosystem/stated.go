package ecosystem

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
)

// versionPlaceholder is what upstream's Makefiles substitute, and so what users' own manifests hold.
const versionPlaceholder = "${VERSION}"

var versionPatterns = map[string]*regexp.Regexp{
	".csproj": regexp.MustCompile(`<Version>(.*?)</Version>`),
	".py":     regexp.MustCompile(`(?m)(?:^VERSION|\bversion) *= *["']([\d$][^"']*)`),
	".toml":   regexp.MustCompile(`(?m)^\s*version *= *["']([^"']*)`),
	".txt":    regexp.MustCompile(`^(\S+)`),
}

// stated returns what a manifest says of its package, or nil for another file.
func stated(name string, content []byte) map[string]string {
	switch base := path.Base(name); {
	case name == "package.json" || base == "pulumi-plugin.json":
		var manifest struct {
			Name, Version string
			Pulumi        struct{ Version string }
		}
		_ = json.Unmarshal(content, &manifest) // A malformed one states nothing.
		return map[string]string{"name": manifest.Name, "version": manifest.Version, "plugin version": manifest.Pulumi.Version}
	case name == "setup.py" || name == "pyproject.toml" || base == "version.txt" || path.Ext(name) == ".csproj":
		if match := versionPatterns[path.Ext(name)].FindSubmatch(content); match != nil {
			return map[string]string{"version": string(match[1])}
		}
	}
	return nil
}

// Restamp returns the user's replacement for a generated file. If that is a manifest, it must state
// the same name and version, or the artifact would hold another package than its file name says.
func Restamp(name string, generated, replacement []byte) ([]byte, error) {
	want := stated(name, generated)
	if want["version"] == "" {
		return replacement, nil
	}
	replacement = bytes.ReplaceAll(replacement, []byte(versionPlaceholder), []byte(want["version"]))
	return replacement, checkStated(name, want, stated(name, replacement))
}

func checkStated(name string, want, got map[string]string) error {
	for _, field := range slices.Sorted(maps.Keys(want)) {
		isNeeded := name == "package.json" && field != "plugin version"
		if want[field] != "" && got[field] != want[field] && (got[field] != "" || isNeeded) {
			cure := "write that, or " + versionPlaceholder + " to have it filled in"
			if field == "name" {
				cure = "write that, or change the name in the schema's language settings"
			}
			return fmt.Errorf("replace_files: %s has the %s %q, and the package has %q; %s", name, field, got[field], want[field], cure)
		}
	}
	return nil
}
