// Package yaml calls Pulumi's YAML generator. The language has programs, but no SDKs.
package yaml

import (
	gen "github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// Language is the generator.
var Language = driver.Language{
	Module:       "github.com/pulumi/pulumi-yaml",
	NoComponents: true,
	PlainStrings: true,
	Prepare:      prepare,
	Review:       review,
	Program:      gen.GenerateProgram,
	Project:      gen.GenerateProject,
}
