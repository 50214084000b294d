package program

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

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

// checkUses finds the packages that no label supplies, at the first place that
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
			diags = diags.Extend(pcl.Errorf(use.Range,
				"Add its pulumi_schema to deps if the package is published, or its pulumi_sdk to local_dependencies.",
				"no label supplies the package %q", use.Package))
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
	for _, pkg := range r.reachable(source) {
		artifacts, err := sdk.Artifacts(pkg, []string{r.Target.Name})
		if err != nil {
			return err
		}
		identities = append(identities, identityIn(artifacts, r.Target))
	}
	mender.MendProgram(files, identities)
	return nil
}

// linkage is what a project holds of its packages.
type linkage struct {
	// dependencies are every local package, and the published ones that the program uses.
	dependencies []ecosystem.ProjectDependency
	// artifacts are the local packages' files, by path from the manifest's folder.
	artifacts fileset.Files
}

func (l *linkage) references() map[string]string {
	references := map[string]string{}
	for _, dependency := range l.dependencies {
		if dependency.Reference != "" {
			references[dependency.Package] = dependency.Reference
		}
	}
	return references
}

func (r *Request) resolve(source *pcl.Program) (*linkage, error) {
	locals := map[string]Local{}
	for _, local := range r.Locals {
		locals[local.name()] = local
	}

	linked := &linkage{artifacts: fileset.Files{}}
	for _, name := range slices.Sorted(maps.Keys(locals)) {
		if err := linked.addLocal(r.Target, locals[name], r.Warnings); err != nil {
			return nil, fmt.Errorf("%s: %w", locals[name].Sdk.GetLabel(), err)
		}
	}
	for _, name := range source.Packages() {
		// A package can be missing only without strict.
		if pkg, err := r.Loader.Package(name, nil); err == nil && locals[name].Sdk == nil {
			if err := linked.addPublished(r.Target, pkg); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(linked.dependencies, func(a, b ecosystem.ProjectDependency) int { return cmp.Compare(a.Package, b.Package) })
	return linked, nil
}

func (l *linkage) addPublished(target Target, pkg *pb.Package) error {
	dependency, err := newDependency(pkg)
	if err != nil {
		return err
	}
	artifacts, err := sdk.Artifacts(pkg, []string{target.Name})
	dependency.Identity = identityIn(artifacts, target)
	l.dependencies = append(l.dependencies, dependency)
	return err
}

func (l *linkage) addLocal(target Target, local Local, warnings io.Writer) error {
	dependency, err := newDependency(local.Sdk.GetPackage())
	if err != nil {
		return err
	}
	dependency.Identity = identityIn(local.Sdk.GetArtifacts(), target)
	if local.Pack != "" {
		pack, err := fileset.ReadDir(local.Pack)
		if err != nil {
			return err
		}
		if warner, found := target.Linker.(ecosystem.ProjectWarner); found && warner.ProjectWarning(dependency, pack) != "" {
			fmt.Fprintf(warnings, "warning: %s: %s\n", local.Sdk.GetLabel(), warner.ProjectWarning(dependency, pack))
		}
		var files fileset.Files
		if files, dependency.Reference, err = target.Linker.Vendor(dependency, pack); err != nil {
			return err
		}
		for name, content := range files {
			l.artifacts[ecosystem.VendorDir+"/"+name] = content
		}
	}
	l.dependencies = append(l.dependencies, dependency)
	return nil
}

// identityIn is empty for yaml and for a language that only its host knows.
func identityIn(artifacts []*pb.Artifact, target Target) ecosystem.Identity {
	artifact := ecosystem.FindArtifact(artifacts, target.Name)
	return ecosystem.Identity{Name: artifact.GetName(), Version: artifact.GetVersion()}
}

func newDependency(pkg *pb.Package) (ecosystem.ProjectDependency, error) {
	dependency := ecosystem.ProjectDependency{Package: pkg.GetName()}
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
