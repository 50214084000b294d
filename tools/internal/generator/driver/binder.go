package driver

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// virtualRoot makes folders absolute, or the binder would resolve them against
// the working directory.
const virtualRoot = "/srcs"

type binder struct {
	language Language
	request  protocol.ProgramRequest
	loader   *Loader
	cache    *pcl.PackageCache
	diags    hcl.Diagnostics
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
	program, diags, err := pcl.BindProgram(files, b.loader, options...)
	if b.diags.HasErrors() {
		return nil
	}
	if diags.HasErrors() {
		placeTypeErrors(files, diags)
		if slices.ContainsFunc(diags, isWrongInput) {
			if unchecked, _, _ := pcl.BindProgram(b.parse(dir), b.loader, append(options, pcl.SkipResourceTypechecking)...); unchecked != nil {
				nameWrongKeys(unchecked, diags)
			}
		}
	}
	b.diags = b.diags.Extend(diags)
	if err != nil && !diags.HasErrors() {
		b.diags = b.diags.Append(&hcl.Diagnostic{Severity: hcl.DiagError, Summary: err.Error()})
	}
	if program != nil && workarounds {
		refreshOutputs(program)
	}
	return program
}

// placeTypeErrors is for those in the type of a config block or an output block, which the binder parses as a file without a name.
func placeTypeErrors(files []*syntax.File, diags hcl.Diagnostics) {
	for _, file := range files {
		for _, block := range file.Body.Blocks {
			if len(block.Labels) != 2 || block.Type != "config" && block.Type != "output" {
				continue
			}
			_, own := model.BindExpressionText(block.Labels[1], model.TypeScope, block.LabelRanges[1].Start)
			for _, diag := range diags {
				isOwn := func(other *hcl.Diagnostic) bool { return other.Error() == diag.Error() }
				if (diag.Subject == nil || diag.Subject.Filename == "<anonymous>") && slices.ContainsFunc(own, isOwn) {
					diag.Subject = &block.LabelRanges[1]
				}
			}
		}
	}
}

// refreshOutputs is for an output that is one positional invoke. The binder rewrites its block, and not its Value.
func refreshOutputs(program *pcl.Program) {
	for _, output := range program.OutputVariables() {
		if value, found := output.Definition.Body.Attribute("value"); found {
			output.Value = value.Value
		}
	}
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
