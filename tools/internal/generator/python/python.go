// Package python calls Pulumi's Python generator.
package python

import (
	"cmp"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Adapt:       adaptPackage,
	Package:     generatePackage,
	Mends:       []driver.Mend{dropMarkers, reachHiddenBuiltins, reachHiddenImports, passRenamedInputs},
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Compiler:    compiler,
	Program:     gen.GenerateProgram,
	Project: func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error {
		return gen.GenerateProject(dir, project, program, local, "", "")
	},
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	c := &corrector{shapes: adapt.Shapes{}}
	pkg, err := request.Bind(texts.Edit, addMarkers, driver.UseDeclaredTypes, adapt.Rewriting(c.rewrite))
	if err != nil {
		return nil, err
	}
	c.inputTypes = sync.OnceValue(func() map[schema.Type]bool { return adapt.InputTypes(pkg) })
	files, err := gen.GeneratePackage(driver.Tool("python"), pkg, request.ExtraFiles, request.Loader)
	if err == nil && c.used {
		settings, _ := pkg.Language["python"].(gen.PackageInfo)
		files[cmp.Or(settings.PackageName, gen.PyPack(pkg.Namespace, pkg.Name))+"/"+protocol.HelperStem+".py"] = helper
	}
	return files, err
}
