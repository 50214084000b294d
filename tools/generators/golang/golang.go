// Package golang calls Pulumi's Go generator.
package golang

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Package:     generatePackage,
	Facts:       facts,
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Mend:        driver.JoinHyphenatedNames(".go", "`[^`]*`", cgstrings.UppercaseFirst), // Only programs need it.
	Program:     gen.GenerateProgram,
	Project:     gen.GenerateProject,
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	pkg, err := request.Bind()
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(driver.Tool("go"), pkg, nil)
}

// probe gets the go.mod with the highest floor that the generator writes.
const probe = `{"name":"probe","version":"1.0.0","parameterization":{"baseProvider":{"name":"base","version":"1.0.0"}}}`

// facts gives the Go version as a requirement on "go", as the go command names it.
func facts(header *driver.Package) (facts protocol.Facts, err error) {
	own, err := header.Import(header.Loader)
	if err != nil {
		return facts, err
	}
	pkg, err := driver.Probe(probe)
	if err != nil {
		return facts, err
	}
	files, err := gen.GeneratePackage(driver.Tool("go"), pkg, nil)
	if err != nil {
		return facts, err
	}
	mod, err := modfile.Parse("go.mod", files["go.mod"], nil)
	if err != nil {
		return facts, err
	}
	facts = protocol.Facts{ImportPath: gen.ExtractImportBasePath(own), Requires: map[string]string{"go": mod.Go.Version}}
	for _, required := range mod.Require {
		facts.Requires[required.Mod.Path] = required.Mod.Version
	}
	return facts, nil
}
