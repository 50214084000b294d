// Package builtin is the table of built-in languages.
package builtin

import (
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/gomod"
	"rules_pulumi_codegen/tools/internal/ecosystem/maven"
	"rules_pulumi_codegen/tools/internal/ecosystem/npm"
	"rules_pulumi_codegen/tools/internal/ecosystem/nuget"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
	"rules_pulumi_codegen/tools/internal/ecosystem/pypi"
	"rules_pulumi_codegen/tools/internal/ecosystem/yaml"
)

// Packagers are the languages that have SDKs, by Pulumi's name for them.
var Packagers = map[string]ecosystem.Language{
	"dotnet": nuget.Language{},
	"go":     gomod.Language{},
	"java":   maven.Language{},
	"nodejs": npm.Language{},
	"python": pypi.Language{},
}

// Programs returns the languages that have programs: those with SDKs, and yaml.
func Programs() map[string]ecosystem.ProjectLinker {
	all := map[string]ecosystem.ProjectLinker{"yaml": yaml.Language{}}
	for name, packager := range Packagers {
		all[name] = packager
	}
	return all
}

// Publishers returns what publishes each folder of a release.
func Publishers() map[string]ecosystem.Publisher {
	all := map[string]ecosystem.Publisher{pluginarchive.Folder: pluginarchive.Publisher{}}
	for name, packager := range Packagers {
		all[name] = packager
	}
	return all
}
