// Package python calls Pulumi's Python generator.
package python

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/generators/driver"
)

// Language is the generator.
var Language = driver.Language{
	Package:     generatePackage,
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Prepare:     splitOutputTraversals,
	Program:     gen.GenerateProgram,
	Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
		return gen.GenerateProject(dir, project, program, local, "", "")
	},
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	pkg, err := request.Bind()
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(driver.Tool("python"), pkg, request.ExtraFiles, request.Loader)
}
