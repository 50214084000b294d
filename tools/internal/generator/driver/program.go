package driver

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// programJob is one request for a program.
type programJob struct {
	language Language
	request  protocol.ProgramRequest
	loader   *Loader
}

func (g Generators) generateProgram(request protocol.ProgramRequest, loader *Loader) (Files, hcl.Diagnostics, error) {
	language, err := g.language(request.Language)
	if err != nil {
		return nil, nil, err
	}
	job := &programJob{language: language, request: request, loader: loader}
	if language.Compiler == nil {
		return job.generate()
	}
	files, diags, err := job.compile()
	if request.Strict || !diags.HasErrors() {
		return files, diags, err
	}
	files, remaining, err := job.generate()
	return files, remaining.Append(draftWarning(diags)), err
}

// generate runs Pulumi's generator.
func (j *programJob) generate() (Files, hcl.Diagnostics, error) {
	language, request := j.language, j.request
	usePlainStrings(language.PlainStrings)
	program, diags := j.review()
	if diags.HasErrors() {
		return nil, diags, nil
	}
	// This runs for a project too, since upstream's GenerateProject drops the warnings.
	written := j.write(program)
	diags = diags.Extend(written.diags)
	if len(written.problems) > 0 {
		diags = diags.Append(j.explain(written))
	}
	if written.err != nil || diags.HasErrors() || request.Project == nil {
		return written.files, diags, written.err
	}
	program, _ = j.review()
	project := workspace.Project{Name: tokens.PackageName(request.Project.Name), Main: request.Project.Main}
	files, err := fileset.Capture(func(dir string) error {
		return language.Project(dir, project, program, request.Project.LocalDependencies)
	})
	language.mend(files, j.loader.tokens)
	return files, diags, err
}

// bind returns a new copy of the program, since generators change what they are given.
func (j *programJob) bind() (*pcl.Program, hcl.Diagnostics) {
	b := binder{language: j.language, request: j.request, loader: j.loader, cache: pcl.NewPackageCache()}
	program := b.bind(j.request.Dir)
	return program, b.diags
}

// review returns a new copy that is ready for the generator.
func (j *programJob) review() (*pcl.Program, hcl.Diagnostics) {
	program, diags := j.bind()
	if program != nil && j.language.Prepare != nil && workarounds {
		j.language.Prepare(program)
	}
	if j.language.Review == nil || !workarounds || diags.HasErrors() {
		return program, diags
	}
	faults := j.language.Review(program)
	for _, fault := range faults {
		if !j.request.Strict {
			fault.Severity = hcl.DiagWarning
		}
	}
	return program, slices.Concat(diags, faults)
}

// explain words the first problem, at the declaration that causes it.
func (j *programJob) explain(written attempt) *hcl.Diagnostic {
	problem := written.problems[0]
	diag := &hcl.Diagnostic{
		Severity: hcl.DiagWarning, Summary: "Pulumi's " + j.request.Language + " generator cannot write this: " + problem,
		Detail: "Generate the program in another language than yaml, or try a simpler form.", Subject: j.locate(problem),
	}
	if j.request.Strict || written.files == nil {
		diag.Severity = hcl.DiagError
	}
	return diag
}
