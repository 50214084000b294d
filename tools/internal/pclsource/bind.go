package pclsource

import (
	"errors"
	"path"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// virtualRoot makes folders absolute, or the binder would resolve them against
// the working directory.
const virtualRoot = "/srcs"

// Bind type-checks the program. Generators change what they are given, so each
// call returns a new copy. The result is nil if there are errors.
func (p *Program) Bind(loader schema.ReferenceLoader, options ...pcl.BindOption) (*pcl.Program, hcl.Diagnostics) {
	b := binder{source: p, options: append([]pcl.BindOption{pcl.Loader(loader), pcl.Cache(pcl.NewPackageCache())}, options...)}
	return b.bind(p.Dir), b.diags
}

type binder struct {
	source  *Program
	options []pcl.BindOption
	diags   hcl.Diagnostics
}

// bind binds one folder. Upstream flattens a component's diagnostics into a
// string on its caller, so they are kept here and the caller's are dropped.
func (b *binder) bind(dir string) *pcl.Program {
	files, _ := b.source.parse(dir) // Parse has reported these.
	bindComponent := func(args pcl.ComponentProgramBinderArgs) (*pcl.Program, hcl.Diagnostics, error) {
		if program := b.bind(path.Join(dir, args.ComponentSource)); program != nil {
			return program, nil, nil
		}
		return nil, nil, errors.New("the component has errors")
	}
	options := append(slices.Clone(b.options), pcl.DirPath(path.Join(virtualRoot, dir)), pcl.ComponentBinder(bindComponent))

	program, diags, err := pcl.BindProgram(files, options...)
	if b.diags.HasErrors() {
		return nil
	}
	b.diags = b.diags.Extend(diags)
	if err != nil && !diags.HasErrors() {
		b.diags = b.diags.Append(&hcl.Diagnostic{Severity: hcl.DiagError, Summary: err.Error()})
	}
	return program
}
