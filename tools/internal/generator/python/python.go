// Package python calls Pulumi's Python generator.
package python

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// Language is the generator.
var Language = driver.Language{
	Package:     generatePackage,
	Mends:       []driver.Mend{reachHiddenBuiltins, passRenamedInputs},
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Compiler:    compiler,
	Program:     gen.GenerateProgram,
	Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
		return gen.GenerateProject(dir, project, program, local, "", "")
	},
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	pkg, err := request.Bind(texts.Edit)
	if err == nil {
		const lenientArguments = true // Nothing evaluates a function's hints.
		err = driver.UseDeclaredTypes(pkg, lenientArguments)
	}
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(driver.Tool("python"), pkg, request.ExtraFiles, request.Loader)
}
