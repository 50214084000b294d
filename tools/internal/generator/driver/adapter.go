package driver

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// adapter applies a language's Adapt once to each package, so that an SDK, its dependents and programs agree on names and types.
type adapter struct {
	change  func(*schema.Package) error
	adapted []*schema.Package
}

func (a *adapter) adapt(pkg *schema.Package) error {
	if a.change == nil || pkg.Name == protocol.CorePackage || slices.Contains(a.adapted, pkg) {
		return nil
	}
	if a.adapted = append(a.adapted, pkg); pkg.Language == nil {
		pkg.Language = map[string]any{}
	}
	if err := a.adaptAll(adapt.Dependencies(pkg)); err != nil {
		return err
	}
	return a.change(pkg)
}

func (a *adapter) adaptAll(references []schema.PackageReference) error {
	for _, reference := range references {
		pkg, err := reference.Definition()
		if err == nil {
			err = a.adapt(pkg)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *adapter) restoreTokens(files Files) {
	for _, pkg := range a.adapted {
		adapt.RestoreTokens(pkg, files)
	}
}

// PackagesOf returns those that a program or one of its components uses.
func PackagesOf(program *pcl.Program) []schema.PackageReference {
	references := program.PackageReferences()
	for _, component := range program.CollectComponents() {
		references = append(references, component.Program.PackageReferences()...)
	}
	return references
}
