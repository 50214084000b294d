package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// GeneratePackage implements ecosystem.PackageGenerator.
func (h Host) GeneratePackage(ctx context.Context, request ecosystem.PackageRequest) (fileset.Files, error) {
	return ecosystem.Capture(func(dir string) error {
		return h.run(ctx, request.Loader, func(ctx context.Context, host session) error {
			response, err := host.GeneratePackage(ctx, &pulumirpc.GeneratePackageRequest{
				Directory:         dir,
				Schema:            string(request.Document.Bytes()),
				ExtraFiles:        request.ExtraFiles,
				LoaderTarget:      host.loaderTarget,
				LocalDependencies: request.LocalDependencies,
				Local:             request.Local,
			})
			if err != nil {
				return err
			}
			var problems []string
			diags := diagnostics(response.GetDiagnostics())
			for _, d := range diags {
				problems = append(problems, d.Summary+" "+d.Detail)
			}
			if diags.HasErrors() {
				return diag.Error(problems)
			}
			if len(problems) > 0 {
				fmt.Fprintf(os.Stderr, "warning: %s: %s\n", request.Document.Source, diag.Summary(problems))
			}
			return nil
		})
	})
}

// packDirectory calls the host's Pack on a copy of the sources, which it may
// change. It returns what the host wrote, and the artifact's path among that.
func (h Host) packDirectory(ctx context.Context, sources fileset.Files) (files fileset.Files, artifact string, err error) {
	dir, err := os.MkdirTemp("", "sdk")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(dir)
	if err := sources.WriteTo(dir); err != nil {
		return nil, "", err
	}
	files, err = ecosystem.Capture(func(destination string) error {
		return h.run(ctx, nil, func(ctx context.Context, host session) error {
			response, err := host.Pack(ctx, &pulumirpc.PackRequest{PackageDirectory: dir, DestinationDirectory: destination})
			artifact, _ = filepath.Rel(destination, response.GetArtifactPath()) // It need not be a path.
			return err
		})
	})
	if err == nil && len(files) == 0 {
		err = errors.New("the host's Pack wrote nothing")
	}
	return files, filepath.ToSlash(artifact), err
}
