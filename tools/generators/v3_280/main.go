// Command v3_280 holds the generators of Pulumi v3.280.
package main

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/golang"
	"rules_pulumi_codegen/tools/generators/nodejs"
	"rules_pulumi_codegen/tools/generators/python"
	"rules_pulumi_codegen/tools/generators/restate"
)

func main() {
	driver.Generators{
		Modules: modules,
		Languages: map[string]driver.Language{
			"go":     golang.Language,
			"nodejs": nodejs.Language.With(restate.Mending("nodejs", nodejs.Dialect, nodejs.Habits)),
			"python": python.Language.With(restate.Mending("python", python.Dialect, python.Habits)),
		},
		BindProgram: pcl.BindProgram,
	}.Main()
}
