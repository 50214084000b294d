// Package program turns PCL sources into a project that runs wherever it is
// copied. It owns what every language shares: the project's layout, its
// Pulumi.yaml, its assets and the list of what it needs.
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

	"rules_pulumi_codegen/tools/internal/base/fileset"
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
	// Warnings receives the diagnostics of a program that is generated nonetheless.
	Warnings io.Writer
}

// Result is a generated program.
type Result struct {
	Files fileset.Files
	// Requirements lists the packages and provider plugins that it needs, as JSON.
	Requirements []byte
}

// Generate reads the sources and generates the program or the project.
func Generate(ctx context.Context, r Request) (*Result, error) {
	files := tree(maps.Clone(r.Sources))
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

	result := &Result{}
	if r.Project {
		if result.Files, err = r.project(ctx, source, settings); err == nil {
			err = cmp.Or(
				refuseYAMLProgram(source, r.Settings),
				refuseYAMLProgram(source, ownSettings),
				files.refuseShadows(source, root, r.Target.Name, result.Files),
				files.addAssets(result.Files, root),
				files.refuseOtherPrograms(source),
			)
		}
	} else {
		result.Files, err = r.generate(ctx, source, nil)
	}
	if err != nil {
		return nil, err
	}
	result.Requirements, err = r.requirements(source)
	return result, err
}

func (r *Request) project(ctx context.Context, source *pcl.Program, settings *settings) (fileset.Files, error) {
	linked, err := r.resolve(source)
	if err != nil {
		return nil, err
	}
	project, err := r.generate(ctx, source, &protocol.Project{Name: settings.Name, Main: settings.Main, LocalDependencies: linked.references()})
	if err != nil {
		return nil, err
	}

	// The manifest, and so the artifacts, are in the main folder.
	folder := linked.artifacts
	for name, content := range project {
		if within(cmp.Or(settings.Main, "."), name) {
			folder[strings.TrimPrefix(name, settings.Main+"/")] = content
		}
	}
	facts, err := r.Target.BuiltIn.Facts(ctx, protocol.FactsRequest{Language: r.Target.Name})
	if err != nil {
		return nil, err
	}
	if err := r.Target.Linker.Link(folder, linked.dependencies, facts.Modules[protocol.PulumiModule]); err != nil {
		return nil, err
	}
	for name, content := range folder {
		project[path.Join(settings.Main, name)] = content
	}
	return project, settings.mergeInto(project)
}

// generate calls the generator and reports its diagnostics. The project may be nil.
func (r *Request) generate(ctx context.Context, source *pcl.Program, project *protocol.Project) (fileset.Files, error) {
	if r.Target.Host != nil && project == nil && len(source.Components) > 0 {
		return nil, source.Err(pcl.Errorf(source.Components[0], "Set project = True.", "a language host generates components only as part of a project"))
	}
	request := protocol.ProgramRequest{Language: r.Target.Name, Files: source.Files(), Dir: source.Dir, Strict: r.Strict, Project: project}
	output, err := r.Target.Generator().GenerateProgram(ctx, request, r.Loader.Load)
	if err != nil {
		err = fmt.Errorf("generating %s from %s: %w", r.Target.Name, source.Shown(), err)
	}
	var diags hcl.Diagnostics
	for _, d := range output.Diagnostics {
		diag := &hcl.Diagnostic{Severity: hcl.DiagError, Summary: d.Summary, Detail: d.Detail, Subject: &hcl.Range{Filename: d.File, Start: hcl.Pos{Byte: d.Offset}}}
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
