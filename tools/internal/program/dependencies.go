package program

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/hashicorp/hcl/v2"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pcl"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// Local is a local dependency.
type Local struct {
	Sdk *pb.Sdk
	// Pack is the directory with its artifact, or empty if the program needs none.
	Pack string
}

func (l Local) name() string { return l.Sdk.GetPackage().GetName() }

// checkUses finds the packages that no dependency provides, at the first place that
// names each. The binder's own error gives no place.
func (r *Request) checkUses(source *pcl.Program) hcl.Diagnostics {
	var diags hcl.Diagnostics
	reported := map[string]bool{}
	for _, use := range source.Uses {
		var wanted *semver.Version
		if version, err := semver.Parse(use.PackageVersion); err == nil {
			wanted = &version
		}
		_, err := r.Loader.Package(use.Package, wanted)
		switch _, missing := errors.AsType[*catalog.MissingError](err); {
		case err == nil:
			// A version option picks a plugin, whichever SDK the program is written against.
			r.Loader.Tolerate(use.Package, use.PluginVersion)
		case reported[use.Package] || missing && !r.Strict: // Without strict the binder warns.
		case missing:
			advice := "Add its pulumi_schema to deps if the package is published, or its pulumi_sdk to local_dependencies."
			if names := r.Loader.Names(); len(names) > 0 {
				advice = "The dependencies provide " + strings.Join(names, ", ") + ". If the name is right, that package is missing. " + advice
			}
			diags = diags.Extend(pcl.Errorf(use.Range, advice, "no dependency provides the package %q", use.Package))
			reported[use.Package] = true
		default:
			diags = diags.Extend(pcl.Errorf(use.Range, "", "%v", err))
		}
	}
	return diags
}

func (r *Request) mend(source *pcl.Program, files fileset.Files) error {
	mender, found := r.Target.Linker.(ecosystem.ProgramMender)
	if !found {
		return nil
	}
	var identities []ecosystem.Identity
	for _, pkg := range r.reachable(source.Packages()) {
		artifacts, err := sdk.Artifacts(pkg, []string{r.Target.Name})
		if err != nil {
			return err
		}
		identities = append(identities, identityIn(artifacts, r.Target))
	}
	mender.MendProgram(files, identities)
	return nil
}

// LocalDependencies returns them with their artifacts.
func (r *Request) LocalDependencies() ([]ecosystem.ProjectDependency, error) { return r.resolve(nil) }

// resolve returns every local package, and those of some published ones that a label supplies.
func (r *Request) resolve(used []string) (dependencies []ecosystem.ProjectDependency, err error) {
	locals := map[string]Local{}
	for _, local := range r.Locals {
		locals[local.name()] = local
	}
	for _, name := range slices.Sorted(maps.Keys(locals)) {
		dependency, err := localDependency(r.Target, locals[name], r.Warnings)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", locals[name].Sdk.GetLabel(), err)
		}
		dependencies = append(dependencies, dependency)
	}
	for _, name := range used {
		// A package can be missing only without strict.
		if pkg, err := r.Loader.Package(name, nil); err == nil && locals[name].Sdk == nil {
			dependency, err := publishedDependency(r.Target, pkg)
			if err != nil {
				return nil, err
			}
			dependencies = append(dependencies, dependency)
		}
	}
	slices.SortFunc(dependencies, func(a, b ecosystem.ProjectDependency) int { return cmp.Compare(a.Package, b.Package) })
	return dependencies, nil
}

func publishedDependency(target Target, pkg *pb.Package) (ecosystem.ProjectDependency, error) {
	dependency, err := newDependency(pkg)
	if err != nil {
		return dependency, err
	}
	artifacts, err := sdk.Artifacts(pkg, []string{target.Name})
	dependency.Identity = identityIn(artifacts, target)
	return dependency, err
}

func localDependency(target Target, local Local, warnings io.Writer) (ecosystem.ProjectDependency, error) {
	dependency, err := newDependency(local.Sdk.GetPackage())
	dependency.Identity = identityIn(local.Sdk.GetArtifacts(), target)
	if err != nil || local.Pack == "" {
		return dependency, err
	}
	pack, err := fileset.ReadDir(local.Pack)
	if err != nil {
		return dependency, err
	}
	if warner, found := target.Linker.(ecosystem.ProjectWarner); found {
		if warning := warner.ProjectWarning(dependency, pack); warning != "" {
			fmt.Fprintf(warnings, "warning: %s: %s\n", local.Sdk.GetLabel(), warning)
		}
	}
	dependency.Artifact, dependency.Reference, err = target.Linker.Vendor(dependency, pack)
	return dependency, err
}

// identityIn is empty for yaml and for a language that only its host knows.
func identityIn(artifacts []*pb.Artifact, target Target) ecosystem.Identity {
	artifact := ecosystem.FindArtifact(artifacts, target.Name)
	return ecosystem.Identity{Name: artifact.GetName(), Version: artifact.GetVersion()}
}

func newDependency(pkg *pb.Package) (ecosystem.ProjectDependency, error) {
	dependency := ecosystem.ProjectDependency{Package: pkg.GetName(), SchemaLabel: pkg.GetLabel()}
	if dependency.IsCore() {
		return dependency, nil
	}
	header, err := schema.HeaderOf(pkg)
	if err != nil {
		return dependency, err
	}
	dependency.Schema, err = header.Info()
	return dependency, err
}
