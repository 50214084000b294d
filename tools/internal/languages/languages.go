// Package languages is the table of built-in languages.
package languages

import (
	"rules_pulumi_codegen/tools/internal/language"
	"rules_pulumi_codegen/tools/internal/language/dotnet"
	"rules_pulumi_codegen/tools/internal/language/golang"
	"rules_pulumi_codegen/tools/internal/language/java"
	"rules_pulumi_codegen/tools/internal/language/nodejs"
	"rules_pulumi_codegen/tools/internal/language/python"
	"rules_pulumi_codegen/tools/internal/language/yaml"
)

// Packagers are the languages that have SDKs, by Pulumi's name for them.
var Packagers = map[string]language.Language{
	"dotnet": dotnet.Language{},
	"go":     golang.Language{},
	"java":   java.Language{},
	"nodejs": nodejs.Language{},
	"python": python.Language{},
}

// Programs returns the languages that have programs: those with SDKs, and yaml.
func Programs() map[string]language.ProgramLanguage {
	all := map[string]language.ProgramLanguage{"yaml": yaml.Language{}}
	for name, packager := range Packagers {
		all[name] = packager
	}
	return all
}
