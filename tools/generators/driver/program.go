package driver

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/generators/protocol"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// virtualRoot makes folders absolute, or the binder would resolve them against
// the working directory.
const virtualRoot = "/srcs"

func (g Generators) generateProgram(request protocol.ProgramRequest, loader *Loader) (Files, hcl.Diagnostics, error) {
	language, err := g.language(request.Language)
	if err != nil {
		return nil, nil, err
	}
	// Generators change what they are given, so each call needs a new copy.
	bind := func() (*pcl.Program, hcl.Diagnostics) {
		b := binder{generators: g, language: language, request: request, loader: loader, cache: pcl.NewPackageCache()}
		program := b.bind(request.Dir)
		if program != nil && language.Prepare != nil && workarounds {
			language.Prepare(program)
		}
		return program, b.diags
	}
	program, diags := bind()
	if diags.HasErrors() {
		return nil, diags, nil
	}
	// This runs for a project too, since upstream's GenerateProject drops the warnings.
	files, generatorDiags, err := language.Program(program)
	if diags = slices.Concat(diags, generatorDiags, swallowedPanics(files, request.Strict)); err == nil && !diags.HasErrors() && request.Project != nil {
		program, _ = bind()
		project := workspace.Project{Name: tokens.PackageName(request.Project.Name), Main: request.Project.Main}
		files, err = fileset.Capture(func(dir string) error {
			return language.Project(dir, project, program, request.Project.LocalDependencies)
		})
	}
	language.mend(files, loader.tokens)
	return files, diags, err
}

type binder struct {
	generators Generators
	language   Language
	request    protocol.ProgramRequest
	loader     *Loader
	cache      *pcl.PackageCache
	diags      hcl.Diagnostics
}

// bind binds one folder, and returns nil if there are errors. Upstream flattens a component's
// diagnostics into a string on its caller, so they are kept here and the caller's are dropped.
func (b *binder) bind(dir string) *pcl.Program {
	bindComponent := func(args pcl.ComponentProgramBinderArgs) (*pcl.Program, hcl.Diagnostics, error) {
		if program := b.bind(path.Join(dir, args.ComponentSource)); program != nil {
			return program, nil, nil
		}
		return nil, nil, errors.New("the component has errors")
	}
	options := append(slices.Clone(b.language.BindOptions), pcl.Cache(b.cache), pcl.DirPath(path.Join(virtualRoot, dir)), pcl.ComponentBinder(bindComponent))
	if !b.request.Strict {
		options = append(options, pcl.NonStrictBindOptions()...)
	}
	files := b.parse(dir)
	if at := firstComponent(files); at != nil && b.language.NoComponents {
		b.diags = b.diags.Append(&hcl.Diagnostic{
			Severity: hcl.DiagError,
			Summary:  "Pulumi's generator for this language does not support component blocks",
			Detail:   "Move the component's resources into the program, or set hosts to a language host that supports it.",
			Subject:  at,
		})
		return nil
	}
	program, diags, err := b.generators.BindProgram(files, b.loader, options...)
	if b.diags.HasErrors() {
		return nil
	}
	b.diags = b.diags.Extend(diags)
	if err != nil && !diags.HasErrors() {
		b.diags = b.diags.Append(&hcl.Diagnostic{Severity: hcl.DiagError, Summary: err.Error()})
	}
	return program
}

// parse returns fresh syntax trees for the files directly in dir.
func (b *binder) parse(dir string) []*syntax.File {
	parser := syntax.NewParser()
	for _, file := range slices.Sorted(maps.Keys(b.request.Files)) {
		if path.Dir(file) == dir {
			// The core has parsed the same text, and both paths are relative.
			name, _ := filepath.Rel(b.request.Dir, file)
			_ = parser.ParseFile(bytes.NewReader(b.request.Files[file]), filepath.ToSlash(name))
		}
	}
	return parser.Files
}

func firstComponent(files []*syntax.File) *hcl.Range {
	for _, file := range files {
		for _, block := range file.Body.Blocks {
			if block.Type == "component" {
				return block.DefRange().Ptr()
			}
		}
	}
	return nil
}

// swallowedPanic is what fmt prints in place of an expression that a generator panicked on.
var swallowedPanic = regexp.MustCompile(`%!v\(PANIC=Format method: (.*)`)

func swallowedPanics(files Files, strict bool) (diags hcl.Diagnostics) {
	for _, content := range files {
		for _, match := range swallowedPanic.FindAllSubmatch(content, -1) {
			diag := &hcl.Diagnostic{Severity: hcl.DiagWarning, Summary: "Pulumi's generator failed on an expression: " + string(bytes.TrimRight(match[1], "),;"))}
			if strict {
				diag.Severity = hcl.DiagError
			}
			diags = diags.Append(diag)
		}
	}
	return diags
}
