package host

import (
	"context"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// GenerateProgram implements generator.Generator. Components need a project.
func (h Host) GenerateProgram(ctx context.Context, request protocol.ProgramRequest, load protocol.Loader) (generator.Output, error) {
	if request.Project != nil {
		return h.generateProject(ctx, request, load)
	}
	source := map[string]string{}
	for name, text := range request.Files {
		if path.Dir(name) == request.Dir {
			source[path.Base(name)] = string(text)
		}
	}
	var response *pulumirpc.GenerateProgramResponse
	err := h.run(ctx, load, func(ctx context.Context, host session) (err error) {
		response, err = host.GenerateProgram(ctx, &pulumirpc.GenerateProgramRequest{
			Source:       source,
			LoaderTarget: host.loaderTarget,
			Strict:       request.Strict,
		})
		return err
	})
	return generator.Output{Files: response.GetSource(), Diagnostics: diagnostics(response.GetDiagnostics())}, err
}

func (h Host) generateProject(ctx context.Context, request protocol.ProgramRequest, load protocol.Loader) (generator.Output, error) {
	project, err := json.Marshal(workspace.Project{Name: tokens.PackageName(request.Project.Name), Main: request.Project.Main})
	if err != nil {
		return generator.Output{}, err
	}
	// The host gets the decoded text, and no file beyond srcs.
	sources, err := os.MkdirTemp("", "srcs")
	if err != nil {
		return generator.Output{}, err
	}
	defer os.RemoveAll(sources)
	if err := fileset.Files(request.Files).WriteTo(sources); err != nil {
		return generator.Output{}, err
	}
	sourceDir := filepath.Join(sources, request.Dir)

	var response *pulumirpc.GenerateProjectResponse
	files, err := fileset.Capture(func(target string) error {
		return h.run(ctx, load, func(ctx context.Context, host session) (err error) {
			response, err = host.GenerateProject(ctx, &pulumirpc.GenerateProjectRequest{
				SourceDirectory:   sourceDir,
				TargetDirectory:   target,
				Project:           string(project),
				Strict:            request.Strict,
				LoaderTarget:      host.loaderTarget,
				LocalDependencies: request.Project.LocalDependencies,
			})
			return err
		})
	})
	diags := diagnostics(response.GetDiagnostics())
	forgetFolder(diags, sourceDir)
	return generator.Output{Files: files, Diagnostics: diags}, err
}

// forgetFolder restates paths in the temporary folder as the program's own.
func forgetFolder(diags []protocol.Diagnostic, sourceDir string) {
	relative := strings.NewReplacer(sourceDir+string(filepath.Separator), "")
	for i := range diags {
		diag := &diags[i]
		diag.Summary, diag.Detail = relative.Replace(diag.Summary), relative.Replace(diag.Detail)
		diag.File = filepath.ToSlash(relative.Replace(diag.File))
	}
}
