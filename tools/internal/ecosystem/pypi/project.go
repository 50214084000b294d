package pypi

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// publishedCore matches the generator's requirement on the published core SDK.
var publishedCore = regexp.MustCompile(`(?m)^pulumi[<>=~].*$`)

// ProgramGenerator returns Pulumi's Python generator.
func (Language) ProgramGenerator() ecosystem.ProgramGenerator {
	return ecosystem.Upstream{
		BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
		Prepare:     splitOutputTraversals,
		Program:     python.GenerateProgram,
		Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
			return python.GenerateProject(dir, project, program, local, "", "")
		},
	}
}

// Vendor keeps the wheel.
func (Language) Vendor(_ ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	return ecosystem.VendorFile(pack, ".whl")
}

// Link writes requirements.txt.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	lines := publishedCore.FindAllString(string(folder["requirements.txt"]), 1)
	for _, dependency := range dependencies {
		switch {
		case dependency.Reference != "":
			lines = append(lines, dependency.Reference)
		case dependency.Version != "":
			lines = append(lines, dependency.Name+"=="+dependency.Version)
		default:
			lines = append(lines, dependency.Name)
		}
	}
	slices.Sort(lines)
	folder["requirements.txt"] = []byte(strings.Join(lines, "\n") + "\n")
	return nil
}
