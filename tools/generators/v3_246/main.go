// Command v3_246 holds the generators of Pulumi v3.246, which is also the newest
// that the dotnet, java and yaml generators compile with.
package main

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/generators/dotnet"
	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/java"
	"rules_pulumi_codegen/tools/generators/yaml"
)

func main() {
	driver.Generators{
		Modules: modules,
		Languages: map[string]driver.Language{
			"dotnet": refusing(dotnet.Language, noNewer("dotnet"), extension),
			"go":     refusing(olderGo(), newer("go"), extension, positionalArguments, hyphenatedGoModule, nestedGoCollections),
			"java":   refusing(java.Language, noNewer("java"), extension),
			"nodejs": refusing(olderNode(), newer("nodejs"), extension, hyphenatedNodeModule),
			"python": refusing(olderPython(), newer("python"), extension, positionalArguments),
			"yaml":   yaml.Language,
		},
		ForProblems: suggestNewer,
		Review:      reviewHyphenatedNames,
		BindProgram: func(files []*syntax.File, loader schema.Loader, options ...pcl.BindOption) (*pcl.Program, hcl.Diagnostics, error) {
			return pcl.BindProgram(files, append(options, pcl.Loader(loader))...)
		},
	}.Main()
}
