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

	"rules_pulumi_codegen/tools/internal/protocol"
)

// A Compiler writes programs with tools/internal/compiler instead of Pulumi's generator.
type Compiler struct {
	// Sources takes a program that was bound strictly.
	Sources  func(*pcl.Program) (Files, hcl.Diagnostics, error)
	Manifest func(project protocol.Project, sources Files) Manifest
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
	j.request.Strict = true
	program, diags := j.bind()
	if diags.HasErrors() {
		return nil, diags, nil
	}
	sources, refusals, err := j.language.Compiler.Sources(program)
	if diags = diags.Extend(refusals); err != nil || diags.HasErrors() {
		return nil, diags, err
	}
	if j.language.Compiler.Mend != nil {
		j.language.Compiler.Mend(sources, j.loader.tokens)
	}
	if j.request.Project == nil {
		return sources, diags, nil
	}
	files, err := j.projectAround(sources)
	return files, diags, err
}

func (j programJob) projectAround(sources Files) (files Files, err error) {
	manifest := j.language.Compiler.Manifest(*j.request.Project, sources)
	project := workspace.Project{
		Name: tokens.PackageName(j.request.Project.Name), Main: j.request.Project.Main,
		Runtime: workspace.NewProjectRuntimeInfo(j.request.Language, manifest.RuntimeOptions),
	}
	files = Files{}
	for _, group := range []Files{sources, manifest.Files} {
		for name, content := range group {
			files[path.Join(project.Main, name)] = content
		}
	}
	files["Pulumi.yaml"], err = encoding.YAML.Marshal(project)
	return files, err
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
