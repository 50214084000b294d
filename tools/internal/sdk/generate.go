package sdk

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Input is what every part is generated from.
type Input struct {
	Generators
	Language string
	// Document is the whole schema or a piece of it, without a version.
	Document *schema.Document
	// ResolveMarkup keeps only Language's spelling of the names in descriptions.
	ResolveMarkup bool
}

// RootRequest is the input of GenerateRoot.
type RootRequest struct {
	Input
	Description *pb.Sdk
	// IsFront says that Document is the front of a sharded schema, so that a body gives the code.
	IsFront bool
	// Outline is for the body.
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
	options := protocol.PackageRequest{Local: request.Local}
	files, err := request.generateWith(ctx, request.Document, options, overlay, packager, sdk)
	if err != nil {
		return nil, err
	}
	if request.IsFront {
		wide, err := request.packageWide(ctx, options, packager)
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return !wide[name] })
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

// packageWide returns the names of the files that are the root's to give, in a sharded SDK.
func (r RootRequest) packageWide(ctx context.Context, options protocol.PackageRequest, packager ecosystem.Ecosystem) (map[string]bool, error) {
	header := r.Document.Header()
	header.DropProse() // It may refer to a member.
	files, err := r.generate(ctx, header, options, r.Loader)
	names := map[string]bool{}
	for name := range files {
		names[name] = !packager.(ecosystem.Sharder).IsBody(name)
	}
	return names, err
}

// GenerateBody returns the code that no shard gives. With a description from Timeless, a new version does not rerun it.
func GenerateBody(ctx context.Context, request RootRequest) (Shard, error) {
	packager, sdk, err := view(request.Description, request.Language, request.Generators)
	if err != nil {
		return Shard{}, err
	}
	maps.Copy(request.Document.Fields, sdk.Header.Fields)
	files, err := request.generateWith(ctx, request.Document, protocol.PackageRequest{}, request.Overlay, packager, sdk)
	if err != nil {
		return Shard{}, err
	}
	wide, err := request.packageWide(ctx, protocol.PackageRequest{}, packager)
	if err != nil {
		return Shard{}, err
	}
	body := Shard{Own: fileset.Files{}, Context: fileset.Files{}}
	for name, content := range files {
		if _, isExtra := request.Overlay.Extra[name]; wide[name] {
			body.Context[name] = content
		} else if !isExtra {
			body.Own[name] = content
		}
	}
	indexer, hasIndexes := packager.(ecosystem.ModuleIndexer)
	if !hasIndexes || !request.Outline.HasMembers() {
		return body, nil
	}
	outlined := request.Document.With(request.Outline)
	indexed, err := request.generateWith(ctx, outlined, protocol.PackageRequest{}, request.Overlay, packager, sdk)
	for name, content := range indexed {
		if !indexer.IsIndex(name) || wide[name] {
			continue
		}
		if own, found := body.Own[name]; found {
			body.Context[name] = own // The check sees the index that names no other shard.
		}
		body.Own[name] = content
	}
	return body, err
}

// generateWith shows the generator the user's extra files, and refuses one that it generates too.
func (r RootRequest) generateWith(ctx context.Context, doc *schema.Document, options protocol.PackageRequest, overlay Overlay, packager ecosystem.Ecosystem, sdk ecosystem.SDK) (fileset.Files, error) {
	withExtra := options
	withExtra.ExtraFiles = overlay.Extra
	if filter, found := packager.(ecosystem.ExtraFileFilter); found {
		withExtra.ExtraFiles = filter.GeneratorFiles(sdk, overlay.Extra)
	}
	files, err := r.generate(ctx, doc, withExtra, r.Loader)
	if err != nil && len(overlay.Extra) > 0 {
		// A generator that takes extra files panics on a clash. A run without them shows which it is.
		plain, _ := r.generate(ctx, doc.WithoutStubs(), options, r.Loader)
		err = cmp.Or(overlay.checkExtra(plain), err)
	}
	return files, cmp.Or(err, overlay.checkExtra(files))
}

func (in Input) generate(ctx context.Context, doc *schema.Document, request protocol.PackageRequest, schemas *catalog.Catalog) (fileset.Files, error) {
	if in.ResolveMarkup {
		doc = doc.ResolveMarkup(in.Language)
	}
	request.Language, request.Stubs = in.Language, doc.Stubs()
	files, err := in.generatePackage(ctx, doc, request, schemas)
	if err == nil {
		return files, nil
	}
	// Validation runs beside generation, and explains a faulty schema better.
	if _, invalid := in.Validate(ctx, doc, schemas); invalid != nil {
		return nil, invalid
	}
	return nil, in.explain(ctx, doc, schemas, err)
}
