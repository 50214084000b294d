// Package nodejs calls Pulumi's TypeScript generator.
package nodejs

import (
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// Language is the generator.
var Language = driver.Language{
	Package:     generatePackage,
	Mends:       []driver.Mend{revealCommentEnds},
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Compiler:    compiler,
	Program:     gen.GenerateProgram,
	Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
		return gen.GenerateProject(dir, project, program, local, false, "nodejs")
	},
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	pkg, err := request.Bind(texts.Edit)
	if err == nil {
		err = driver.UseDeclaredTypes(pkg, false)
	}
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(driver.Tool("nodejs"), pkg, request.ExtraFiles, nil, request.Local, request.Loader)
}
