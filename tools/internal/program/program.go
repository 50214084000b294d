// Package program makes a project that runs wherever it is copied: from PCL, from
// the files of one that a user wrote, or around an executable. It owns what every language
// shares: the project's layout, its Pulumi.yaml, its assets and the list of what it needs.
package program

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pcl"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Request holds the attributes of a pulumi_program.
type Request struct {
	// Name names the project unless its Pulumi.yaml does.
	Name    string
	Sources fileset.Tree
	// Settings is the path of a Pulumi.yaml, or empty.
	Settings string
	// Project asks for a whole project rather than the sources alone.
	Project bool
	Strict  bool
	Target  Target
	Loader  *catalog.Catalog
	// Locals are the transitive local dependencies.
	Locals []Local
	// Binary is the path of an executable that is the program, or empty. Linked are the SDKs among its libraries.
	Binary string
	Linked []*pb.Sdk
	// Warnings receives the diagnostics of a program that is generated nonetheless.
	Warnings io.Writer
}

// Result is a generated program.
type Result struct {
	Files fileset.Files
	// Requirements lists the packages and provider plugins that it needs, as JSON.
	Requirements []byte
}

// Generate reads the sources and makes the program or the project.
func Generate(ctx context.Context, r Request) (*Result, error) {
	r.Sources = maps.Clone(r.Sources)
	tree(r.Sources).respell()
	files := tree(maps.Clone(r.Sources))
	switch {
	case r.Binary != "":
		return r.wrapBinary()
	case files.outermost(isPCL) == nil:
		return r.takeWritten()
	}
	ownSettings := files.takeSettings()
	settings, err := readSettings(cmp.Or(r.Settings, ownSettings), r.Name)
	if err != nil {
		return nil, err
	}
	root, err := files.root(settings.Main)
	if err != nil {
		return nil, err
	}
	pclFiles, err := files.pclFiles()
	if err != nil {
		return nil, err
	}
	source, diags := pcl.Parse(pclFiles, path.Join(root, settings.Main))
	if !diags.HasErrors() {
		diags = diags.Extend(r.checkUses(source))
		if r.Project {
			diags = diags.Extend(files.checkAssets(source, r.Strict))
		}
	}
	if err := r.report(source, diags); err != nil {
		return nil, err
	}

	if !r.Project {
		generated, err := r.generate(ctx, source, nil)
		if err != nil {
			return nil, err
		}
		return r.requirementsOfPCL(source).with(generated)
	}
	dependencies, err := r.resolve(source.Packages())
	if err != nil {
		return nil, err
	}
	project, err := r.project(ctx, source, settings, dependencies, files)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(
		refuseYAMLProgram(source, r.Settings),
		refuseYAMLProgram(source, ownSettings),
		files.refuseShadows(source, root, r.Target.Name, project),
		files.addAssets(project, root),
		files.refuseOtherPrograms(source),
		r.wire(project, dependencies),
	); err != nil {
		return nil, err
	}
	return r.requirementsOfPCL(source).with(project)
}

// project takes the user's manifest out of the sources, if they have one.
func (r *Request) project(ctx context.Context, source *pcl.Program, settings *settings, dependencies []ecosystem.ProjectDependency, sources tree) (fileset.Files, error) {
	references := map[string]string{}
	for _, dependency := range dependencies {
		if dependency.Reference != "" {
			references[dependency.Package] = dependency.Reference
		}
	}
	project, err := r.generate(ctx, source, &protocol.Project{Name: settings.Name, Main: settings.Main, LocalDependencies: references})
	if err != nil {
		return nil, err
	}

	// The manifest, and so the artifacts, are in the main folder.
	folder := fileset.Files{}
	(&ecosystem.Project{Files: folder}).Vendor(".", dependencies)
	for name, content := range project {
		if ecosystem.Within(cmp.Or(settings.Main, "."), name) {
			folder[strings.TrimPrefix(name, settings.Main+"/")] = content
			delete(project, name)
		}
	}
	facts, err := r.Target.BuiltIn.Facts(ctx, protocol.FactsRequest{Language: r.Target.Name})
	if err != nil {
		return nil, err
	}
	if err := r.Target.Linker.Link(folder, dependencies, facts.Modules[protocol.PulumiModule]); err != nil {
		return nil, err
	}
	if err := sources.mergeManifest(r.Target, folder, source.Dir); err != nil {
		return nil, err
	}
	for name, content := range folder {
		project[path.Join(settings.Main, name)] = content
	}
	return project, settings.mergeInto(project)
}

// wire suits a generated project to the user's own manifest and package manager.
func (r *Request) wire(project fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	wirer, found := r.Target.Linker.(ecosystem.ProjectWirer)
	if !found {
		return nil
	}
	p, err := ecosystem.OpenProject(project, ecosystem.ProjectFiles...)
	if err != nil {
		return err
	}
	return wirer.Wire(p, dependencies)
}

// generate calls the generator and reports its diagnostics. The project may be nil.
func (r *Request) generate(ctx context.Context, source *pcl.Program, project *protocol.Project) (fileset.Files, error) {
	if r.Target.Host != nil && project == nil && len(source.Components) > 0 {
		return nil, source.Err(pcl.Errorf(source.Components[0], "Set project = True.", "a language host generates components only as part of a project"))
	}
	if r.Target.Host != nil && source.FileClashes != nil {
		return nil, source.Err(source.FileClashes)
	}
	request := protocol.ProgramRequest{Language: r.Target.Name, Files: source.Files(), Dir: source.Dir, Strict: r.Strict, Project: project}
	output, err := r.Target.Generator().GenerateProgram(ctx, request, r.Loader.Load)
	if err != nil {
		err = fmt.Errorf("generating %s from %s: %w", r.Target.Name, source.Shown(), err)
	}
	var diags hcl.Diagnostics
	suggest := r.memberSuggester()
	for _, d := range output.Diagnostics {
		diag := &hcl.Diagnostic{Severity: hcl.DiagError, Summary: d.Summary, Detail: cmp.Or(suggest(d), d.Detail), Subject: &hcl.Range{Filename: d.File, Start: hcl.Pos{Byte: d.Offset}}}
		if d.Warning {
			diag.Severity = hcl.DiagWarning
		}
		diags = diags.Append(diag)
	}
	if err := cmp.Or(r.report(source, diags), err); err != nil {
		return nil, err
	}
	return output.Files, r.mend(source, output.Files)
}

// report returns errors, and prints warnings if there are no errors.
func (r *Request) report(source *pcl.Program, diags hcl.Diagnostics) error {
	if diags.HasErrors() {
		return source.Err(diags)
	}
	if len(diags) > 0 {
		fmt.Fprintln(r.Warnings, source.Report(diags))
	}
	return nil
}
