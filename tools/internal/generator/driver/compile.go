package driver

import (
	"fmt"
	"path"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/encoding"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// A Compiler writes a program that was bound strictly with tools/internal/compiler, instead of Pulumi's generator.
type Compiler func(*pcl.Program) (Compiled, hcl.Diagnostics, error)

// Compiled is a program's code.
type Compiled struct {
	Sources Files
	// SourceDir is where a project has them, below its main folder.
	SourceDir string
	Manifest  func(protocol.Project) (Manifest, error)
	// Mend, if set, changes the names that a mend of the SDKs has changed.
	Mend Mend
}

// Manifest is what a project has beside its sources. The core adds the SDKs to it.
type Manifest struct {
	Files          Files
	RuntimeOptions map[string]any
}

// compile binds strictly whatever the request says, since only a valid program has a meaning.
func (j programJob) compile() (Files, hcl.Diagnostics, error) {
	j.request.Strict, j.language.NoComponents = true, false
	j.language.BindOptions = append(slices.Clone(j.language.BindOptions), pcl.PreferOutputVersionedInvokes)
	usePlainStrings(false)
	program, diags := j.bind()
	if diags.HasErrors() {
		return nil, diags, nil
	}
	packages := adapter{change: j.language.Adapt}
	if err := packages.adaptAll(PackagesOf(program)); err != nil {
		return nil, diags, err
	}
	compiled, refusals, err := j.language.Compiler(program)
	if diags = diags.Extend(refusals); err != nil || diags.HasErrors() {
		return nil, diags, err
	}
	packages.restoreTokens(compiled.Sources)
	if compiled.Mend != nil {
		compiled.Mend(compiled.Sources, j.loader.tokens)
	}
	if j.request.Project == nil {
		return compiled.Sources, diags, nil
	}
	files, err := j.projectAround(compiled)
	return files, diags, err
}

func (j programJob) projectAround(compiled Compiled) (files Files, err error) {
	manifest, err := compiled.Manifest(*j.request.Project)
	if err != nil {
		return nil, err
	}
	project := workspace.Project{
		Name: tokens.PackageName(j.request.Project.Name), Main: j.request.Project.Main,
		Runtime: workspace.NewProjectRuntimeInfo(j.request.Language, manifest.RuntimeOptions),
	}
	files = Files{}
	for dir, group := range map[string]Files{compiled.SourceDir + "/": compiled.Sources, "": manifest.Files} {
		for name, content := range group {
			files[path.Join(project.Main, ".", dir, name)] = content
		}
	}
	files["Pulumi.yaml"], err = encoding.YAML.Marshal(project)
	return files, err
}

// EmptyProject returns the files that one of Pulumi's generators writes around a program that does nothing.
func EmptyProject(write ProjectWriter, name string, local map[string]string) (Files, error) {
	program, _, err := pcl.BindProgram(nil, NewLoader(nil))
	if err != nil {
		return nil, err
	}
	return fileset.Capture(func(dir string) error {
		return write(dir, workspace.Project{Name: tokens.PackageName(name)}, program, local)
	})
}

// draftWarning says why a program that is not strict goes to Pulumi's generator, which writes what it can.
func draftWarning(diags hcl.Diagnostics) *hcl.Diagnostic {
	cause := *diags[slices.IndexFunc(diags, func(diag *hcl.Diagnostic) bool { return diag.Severity == hcl.DiagError })]
	cause.Severity = hcl.DiagWarning
	cause.Detail += " Because of this, the code is a draft from Pulumi's generator, which may not compile or may give wrong values."
	return &cause
}

// Definition returns a whole package with its settings for a language. It panics on one that has no SDK.
func Definition[Settings any](reference schema.PackageReference, language string, importer schema.Language) (*schema.Package, Settings) {
	pkg, err := reference.Definition()
	if err == nil {
		err = pkg.ImportLanguages(map[string]schema.Language{language: importer})
	}
	if err != nil {
		panic(fmt.Sprintf("the package %s has no SDK for %s: %v", reference.Name(), language, err))
	}
	settings, _ := pkg.Language[language].(Settings)
	return pkg, settings
}

// ForEachPackage returns a function that reads each whole package once. It panics on one that has no SDK.
func ForEachPackage[T any](read func(*schema.Package) (T, error)) func(schema.PackageReference) T {
	known := map[string]T{}
	return func(reference schema.PackageReference) T {
		value, found := known[reference.Identity()]
		if found {
			return value
		}
		pkg, err := reference.Definition()
		if err == nil {
			value, err = read(pkg)
		}
		if err != nil {
			panic(fmt.Sprintf("the package %s has no SDK for this language: %v", reference.Name(), err))
		}
		known[reference.Identity()] = value
		return value
	}
}
