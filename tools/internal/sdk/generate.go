package sdk

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/host"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Input is what every part is generated from.
type Input struct {
	Language string
	// Document is the whole schema, its root or one of its shards, without a version.
	Document *schemadoc.Document
	// ResolveMarkup keeps only Language's spelling of the names in descriptions.
	ResolveMarkup bool
}

// RootRequest is the input of GenerateRoot.
type RootRequest struct {
	Input
	Description *pb.Sdk
	// Outline is nil unless Document is the root of a sharded schema.
	Outline *schemadoc.Document
	Loader  *catalog.Catalog
	Local   bool
	Overlay Overlay
	// Host, unless nil, generates in place of the built-in generator.
	Host *host.Foreign
}

// GenerateRoot returns the part with the package-wide files and the user's own.
func GenerateRoot(ctx context.Context, request RootRequest) (archive.Entries, error) {
	packager, sdk, err := view(request.Description, request.Language, request.Host)
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Document.Fields, sdk.Header.Fields)
	overlay := request.Overlay
	if resolver, found := packager.(ecosystem.PathResolver); found {
		overlay = overlay.resolved(func(destination string) string { return resolver.ResolvePath(sdk, destination) })
	}
	run := func(doc *schemadoc.Document, extra fileset.Files) (fileset.Files, error) {
		return request.generate(ctx, generatorFor(packager, request.Host), ecosystem.PackageRequest{Document: doc, Loader: request.Loader, ExtraFiles: extra, Local: request.Local})
	}

	files, err := run(request.Document, overlay.Extra)
	if err != nil && len(overlay.Extra) > 0 {
		// A generator that takes extra files panics on a clash. A run without them shows which it is.
		plain, _ := run(request.Document, nil)
		err = cmp.Or(overlay.checkExtra(plain), err)
	}
	if err = cmp.Or(err, overlay.checkExtra(files)); err != nil {
		return nil, err
	}
	if _, indexes := packager.(ecosystem.ModuleIndexer); indexes && request.Outline != nil && request.Outline.HasMembers() {
		indexed, err := run(request.Document.With(request.Outline), overlay.Extra)
		if err != nil {
			return nil, err
		}
		for name := range files {
			files[name] = indexed[name]
		}
	}
	if err := packager.Mend(files, sdk); err != nil {
		return nil, err
	}
	return overlay.apply(files), nil
}

// GenerateShard returns the part with the files of a shard's modules.
func GenerateShard(ctx context.Context, input Input, version string) (archive.Entries, error) {
	packager, err := lookUp(input.Language, nil)
	if err != nil || !input.Document.HasMembers() {
		return nil, err
	}
	if err := input.Document.SetVersion(version); err != nil {
		return nil, err
	}
	files, err := input.generate(ctx, packager, ecosystem.PackageRequest{Document: input.Document, Loader: &catalog.Catalog{}})
	if err != nil {
		return nil, err
	}
	// What a package without members gets is package-wide, and the root's to write.
	packageWide, err := input.generate(ctx, packager, ecosystem.PackageRequest{Document: input.Document.Header(), Loader: &catalog.Catalog{}})
	if err != nil {
		return nil, err
	}
	for name := range packageWide {
		delete(files, name)
	}
	return archive.Compress(files), nil
}

func (in Input) generate(ctx context.Context, generator ecosystem.PackageGenerator, request ecosystem.PackageRequest) (fileset.Files, error) {
	if in.ResolveMarkup {
		request.Document = request.Document.ResolveMarkup(in.Language)
	}
	files, err := diag.Guard(fmt.Sprintf("Pulumi's %s generator", in.Language), func() (fileset.Files, error) {
		return generator.GeneratePackage(ctx, request)
	})
	if err == nil {
		err = fileset.CheckNames(files.Names())
	}
	if err == nil {
		return files, nil
	}
	// Validation runs beside generation, and explains a faulty schema better.
	if _, invalid := request.Document.Validate(request.Loader); invalid != nil {
		return nil, invalid
	}
	return nil, explainGeneratorError(request.Document.Source, err)
}
