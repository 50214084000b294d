// Package languages is the table of built-in languages.
package languages

import (
	"rules_pulumi_codegen/tools/internal/language"
	"rules_pulumi_codegen/tools/internal/language/dotnet"
	"rules_pulumi_codegen/tools/internal/language/golang"
	"rules_pulumi_codegen/tools/internal/language/java"
	"rules_pulumi_codegen/tools/internal/language/nodejs"
	"rules_pulumi_codegen/tools/internal/language/python"
)

// Packagers are the languages that have SDKs, by Pulumi's name for them.
var Packagers = map[string]language.Packager{
	"dotnet": dotnet.Language{},
	"go":     golang.Language{},
	"java":   java.Language{},
	"nodejs": nodejs.Language{},
	"python": python.Language{},
}
