// Package yaml calls Pulumi's YAML generator. The language has programs, but no SDKs.
package yaml

import (
	gen "github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"

	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/restate"
)

// Language is the generator.
var Language = driver.Language{
	Module:       "github.com/pulumi/pulumi-yaml",
	NoComponents: true,
	Review:       restate.RefuseRanges("yaml", func(model.Expression) string { return "a range" }),
	Program:      gen.GenerateProgram,
	Project:      gen.GenerateProject,
}
