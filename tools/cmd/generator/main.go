// Command generator is the one binary that links Pulumi's generators. The core starts it inside an action.
package main

import (
	"rules_pulumi_codegen/tools/generators/dotnet"
	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/golang"
	"rules_pulumi_codegen/tools/generators/java"
	"rules_pulumi_codegen/tools/generators/nodejs"
	"rules_pulumi_codegen/tools/generators/python"
	"rules_pulumi_codegen/tools/generators/yaml"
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
