package sdk

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/generators/protocol"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Input is what every part is generated from.
type Input struct {
	Generators
	Language string
	// Document is the whole schema, its root or one of its shards, without a version.
	Document *schema.Document
	// ResolveMarkup keeps only Language's spelling of the names in descriptions.
	ResolveMarkup bool
}

// RootRequest is the input of GenerateRoot.
type RootRequest struct {
	Input
	Description *pb.Sdk
	// Outline is nil unless Document is the root of a sharded schema.
	Outline *schema.Document
	Loader  *catalog.Catalog
	Local   bool
	Overlay Overlay
}

// GenerateRoot returns the part with the package-wide files and the user's own.
func GenerateRoot(ctx context.Context, request RootRequest) (archive.Entries, error) {
	packager, sdk, err := view(request.Description, request.Language, request.Generators)
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Document.Fields, sdk.Header.Fields)
	overlay, manifest := request.Overlay, ""
	if chooser, found := packager.(ecosystem.ManifestChooser); found {
		manifest = chooser.EditableManifest()
		if _, replaced := overlay.Replace[manifest]; replaced || overlay.AdditionsName != "" {
			if err := chooser.AskForManifest(request.Document); err != nil {
				return nil, err
			}
		}
	}
	if resolver, found := packager.(ecosystem.PathResolver); found {
		overlay = overlay.resolved(func(destination string) string { return resolver.ResolvePath(sdk, destination) }, manifest)
	}
	run := func(doc *schema.Document, extra fileset.Files) (fileset.Files, error) {
		if filter, found := packager.(ecosystem.ExtraFileFilter); found {
			extra = filter.GeneratorFiles(sdk, extra)
		}
		return request.generate(ctx, doc, protocol.PackageRequest{ExtraFiles: extra, Local: request.Local}, request.Loader)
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
	if sdk.Info.Version != "" {
		if err := overlay.restamp(files); err != nil {
			return nil, fmt.Errorf("%s: %w", request.Description.GetLabel(), err)
		}
	}
	return overlay.apply(files, packager, sdk)
}

// GenerateShard returns the part with the files of a shard's modules.
func GenerateShard(ctx context.Context, input Input, version string) (archive.Entries, error) {
	if _, err := input.ecosystem(input.Language); err != nil || !input.Document.HasMembers() {
		return nil, err
	}
	if err := input.Document.SetVersion(version); err != nil {
		return nil, err
	}
	files, err := input.generate(ctx, input.Document, protocol.PackageRequest{}, &catalog.Catalog{})
	if err != nil {
		return nil, err
	}
	// What a package without members gets is package-wide, and the root's to write.
	packageWide, err := input.generate(ctx, input.Document.Header(), protocol.PackageRequest{}, &catalog.Catalog{})
	if err != nil {
		return nil, err
	}
	for name := range packageWide {
		delete(files, name)
	}
	return archive.Compress(files), nil
}

func (in Input) generate(ctx context.Context, doc *schema.Document, request protocol.PackageRequest, schemas *catalog.Catalog) (fileset.Files, error) {
	if in.ResolveMarkup {
		doc = doc.ResolveMarkup(in.Language)
	}
	request.Language = in.Language
	files, err := in.generatePackage(ctx, doc, request, schemas)
	if err == nil {
		return files, nil
	}
	// Validation runs beside generation, and explains a faulty schema better.
	if _, invalid := in.Validate(ctx, in.Language, doc, schemas); invalid != nil {
		return nil, invalid
	}
	return nil, in.explain(ctx, doc, schemas, err)
}
