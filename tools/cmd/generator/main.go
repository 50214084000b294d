// Command generator is the one binary that links Pulumi's generators. The core starts it inside an action.
package main

import (
	"rules_pulumi_codegen/tools/internal/generator/dotnet"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/generator/golang"
	"rules_pulumi_codegen/tools/internal/generator/java"
	"rules_pulumi_codegen/tools/internal/generator/nodejs"
	"rules_pulumi_codegen/tools/internal/generator/python"
	"rules_pulumi_codegen/tools/internal/generator/yaml"
)

func main() {
	driver.Generators{
		Modules: modules,
		Languages: map[string]driver.Language{
			"dotnet": dotnet.Language,
			"go":     golang.Language,
			"java":   java.Language,
			"nodejs": nodejs.Language,
			"python": python.Language,
			"yaml":   yaml.Language,
		},
	}.Main()
}
