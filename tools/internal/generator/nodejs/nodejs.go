// Package nodejs calls Pulumi's TypeScript generator.
package nodejs

import (
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Adapt:       adaptPackage,
	Package:     generatePackage,
	Mends:       []driver.Mend{revealCommentEnds, reachHiddenImports, dropTakenExports},
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Compiler:    compiler,
	Program:     gen.GenerateProgram,
	Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
		return gen.GenerateProject(dir, project, program, local, false, "nodejs")
	},
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	c := &corrector{shapes: adapt.Shapes{}}
	pkg, err := request.Bind(texts.Edit, driver.UseDeclaredTypes, adapt.Rewriting(c.rewrite))
	if err != nil {
		return nil, err
	}
	request.WarnOfDroppedInputs(pkg, "Node.js")
	files, err := gen.GeneratePackage(driver.Tool("nodejs"), pkg, request.ExtraFiles, nil, request.Local, request.Loader)
	if err == nil && c.used {
		files[protocol.HelperStem+".ts"] = helper
	}
	return files, err
}
