package host

import (
	"context"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pclsource"
)

// GenerateProgram implements ecosystem.ProgramGenerator.
func (h Host) GenerateProgram(ctx context.Context, request ecosystem.ProgramRequest) (fileset.Files, hcl.Diagnostics, error) {
	if components := request.Source.Components; len(components) > 0 {
		return nil, pclsource.Errorf(components[0], "Set project = True.",
			"a language host generates components only as part of a project"), nil
	}
	source := map[string]string{}
	for name, text := range request.Source.Files() {
		if path.Dir(name) == request.Source.Dir {
			source[path.Base(name)] = string(text)
		}
	}
	var response *pulumirpc.GenerateProgramResponse
	err := h.run(ctx, request.Loader, func(ctx context.Context, host session) (err error) {
		response, err = host.GenerateProgram(ctx, &pulumirpc.GenerateProgramRequest{
			Source:       source,
			LoaderTarget: host.loaderTarget,
			Strict:       request.Strict,
		})
		return err
	})
	return response.GetSource(), diagnostics(response.GetDiagnostics()), err
}

// GenerateProject implements ecosystem.ProgramGenerator.
func (h Host) GenerateProject(ctx context.Context, request ecosystem.ProjectRequest) (fileset.Files, hcl.Diagnostics, error) {
	project, err := json.Marshal(request.Project)
	if err != nil {
		return nil, nil, err
	}
	// The host gets the decoded text, and no file beyond srcs.
	sources, err := os.MkdirTemp("", "srcs")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(sources)
	if err := fileset.Files(request.Source.Files()).WriteTo(sources); err != nil {
		return nil, nil, err
	}
	sourceDir := filepath.Join(sources, request.Source.Dir)

	var response *pulumirpc.GenerateProjectResponse
	files, err := ecosystem.Capture(func(target string) error {
		return h.run(ctx, request.Loader, func(ctx context.Context, host session) (err error) {
			response, err = host.GenerateProject(ctx, &pulumirpc.GenerateProjectRequest{
				SourceDirectory:   sourceDir,
				TargetDirectory:   target,
				Project:           string(project),
				Strict:            request.Strict,
				LoaderTarget:      host.loaderTarget,
				LocalDependencies: request.LocalDependencies,
			})
			return err
		})
	})
	diags := diagnostics(response.GetDiagnostics())
	forgetFolder(diags, sourceDir)
	return files, diags, err
}

// forgetFolder restates paths in the temporary folder as the program's own.
func forgetFolder(diags hcl.Diagnostics, sourceDir string) {
	relative := strings.NewReplacer(sourceDir+string(filepath.Separator), "")
	for _, diag := range diags {
		diag.Summary, diag.Detail = relative.Replace(diag.Summary), relative.Replace(diag.Detail)
		if diag.Subject != nil {
			diag.Subject.Filename = filepath.ToSlash(relative.Replace(diag.Subject.Filename))
		}
	}
}
