package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// GeneratePackage implements generator.Generator.
func (h Host) GeneratePackage(ctx context.Context, request protocol.PackageRequest, load protocol.Loader) (output generator.Output, err error) {
	output.Files, err = fileset.Capture(func(dir string) error {
		return h.run(ctx, load, func(ctx context.Context, host session) error {
			response, err := host.GeneratePackage(ctx, &pulumirpc.GeneratePackageRequest{
				Directory:         dir,
				Schema:            string(request.Schema.JSON),
				ExtraFiles:        request.ExtraFiles,
				LoaderTarget:      host.loaderTarget,
				LocalDependencies: request.LocalDependencies,
				Local:             request.Local,
			})
			output.Diagnostics = diagnostics(response.GetDiagnostics())
			return err
		})
	})
	return output, err
}

// Pack calls the host's Pack on a copy of the sources, which it may
// change. It returns what the host wrote, and the artifact's path among that.
func (h Host) Pack(ctx context.Context, sources fileset.Files) (files fileset.Files, artifact string, err error) {
	dir, err := os.MkdirTemp("", "sdk")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(dir)
	if err := sources.WriteTo(dir); err != nil {
		return nil, "", err
	}
	files, err = fileset.Capture(func(destination string) error {
		return h.run(ctx, nil, func(ctx context.Context, host session) error {
			response, err := host.Pack(ctx, &pulumirpc.PackRequest{PackageDirectory: dir, DestinationDirectory: destination})
			artifact, _ = filepath.Rel(destination, response.GetArtifactPath()) // It need not be a path.
			return err
		})
	})
	if err == nil && len(files) == 0 {
		err = errors.New("the language host's Pack call wrote no artifact")
	}
	return files, filepath.ToSlash(artifact), err
}
