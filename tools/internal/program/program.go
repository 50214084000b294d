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

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pclsource"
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
	settings, err := readSettings(cmp.Or(r.Settings, files.takeSettings()), r.Name)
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
	source, diags := pclsource.Parse(pclFiles, path.Join(root, settings.Main))
	if !diags.HasErrors() {
		diags = diags.Extend(r.checkUses(source))
	}
	if err := r.report(source, diags); err != nil {
		return nil, err
	}

	request := ecosystem.ProgramRequest{Source: source, Loader: r.Loader, Strict: r.Strict}
	result := &Result{}
	if r.Project {
		if result.Files, err = r.project(ctx, request, settings); err == nil {
			err = files.addAssets(result.Files, root)
		}
	} else {
		result.Files, err = r.generate(source, func() (fileset.Files, hcl.Diagnostics, error) {
			return r.Target.Generator.GenerateProgram(ctx, request)
		})
	}
	if err != nil {
		return nil, err
	}
	result.Requirements, err = r.requirements(source)
	return result, err
}

func (r *Request) project(ctx context.Context, request ecosystem.ProgramRequest, settings *settings) (fileset.Files, error) {
	linked, err := r.resolve(request.Source)
	if err != nil {
		return nil, err
	}
	project, err := r.generate(request.Source, func() (fileset.Files, hcl.Diagnostics, error) {
		return r.Target.Generator.GenerateProject(ctx, ecosystem.ProjectRequest{
			ProgramRequest:    request,
			Project:           settings.project(),
			LocalDependencies: linked.references(),
		})
	})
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
	if err := r.Target.Linker.Link(folder, linked.dependencies); err != nil {
		return nil, err
	}
	for name, content := range folder {
		project[path.Join(settings.Main, name)] = content
	}
	return project, settings.mergeInto(project)
}

// generate calls the generator and reports its diagnostics and its panics.
func (r *Request) generate(source *pclsource.Program, call func() (fileset.Files, hcl.Diagnostics, error)) (fileset.Files, error) {
	var diags hcl.Diagnostics
	what := fmt.Sprintf("generating %s from %s", r.Target.Name, source.Shown())
	files, err := diag.Guard(what, func() (files fileset.Files, err error) {
		if files, diags, err = call(); err != nil {
			err = fmt.Errorf("%s: %w", what, err)
		}
		return files, err
	})
	if err := cmp.Or(r.report(source, diags), err); err != nil {
		return nil, err
	}
	return files, r.mend(source, files)
}

// report returns errors, and prints warnings if there are no errors.
func (r *Request) report(source *pclsource.Program, diags hcl.Diagnostics) error {
	if diags.HasErrors() {
		return source.Err(diags)
	}
	if len(diags) > 0 {
		fmt.Fprintln(r.Warnings, source.Report(diags))
	}
	return nil
}
