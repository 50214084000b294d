package sdk

import (
	"context"
	"maps"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schema/graph"
	"rules_pulumi_codegen/tools/internal/schema/shard"
)

// Shard is what one document of a split schema gives.
type Shard struct {
	// Own are the files that are its to give.
	Own fileset.Files
	// Context are the others, which make of those an SDK that can be checked.
	Context fileset.Files
}

// GenerateShard returns the files of a shard's modules.
func GenerateShard(ctx context.Context, input Input) (Shard, error) {
	_, onlyResources := builtin.Packagers[input.Language].(ecosystem.TypeGatherer)
	// What a package without members gets is package-wide, and the root's to write.
	return input.generateBeyond(ctx, input.Document.Header(), protocol.PackageRequest{OnlyResources: onlyResources})
}

// GenerateLeaves returns the files that are missing where its resources are stubs.
func GenerateLeaves(ctx context.Context, input Input) (fileset.Files, error) {
	// An enum has code whether or not anything uses it.
	enums := input.Document.Header()
	for token, value := range input.Document.Members[schema.Types] {
		if shard.IsEnum(value) {
			enums.Members[schema.Types][token] = graph.WithoutDocRefs(value)
		}
	}
	leaves, err := input.generateBeyond(ctx, enums, protocol.PackageRequest{OnlyResources: true})
	return leaves.Own, err
}

// generateBeyond takes as its own the files that the document gives and a smaller one does not.
func (in Input) generateBeyond(ctx context.Context, smaller *schema.Document, request protocol.PackageRequest) (Shard, error) {
	packager, err := in.ecosystem(in.Language)
	if err != nil || !in.Document.HasMembers() {
		return Shard{}, err
	}
	files, err := in.generate(ctx, in.Document, request, &catalog.Catalog{})
	if err != nil {
		return Shard{}, err
	}
	others, err := in.generate(ctx, smaller, request, &catalog.Catalog{})
	if err != nil {
		return Shard{}, err
	}
	indexer, hasIndexes := packager.(ecosystem.ModuleIndexer)
	result := Shard{Own: files, Context: fileset.Files{}}
	maps.DeleteFunc(result.Own, func(name string, content []byte) bool {
		_, found := others[name]
		if found = found || hasIndexes && indexer.IsIndex(name); found {
			result.Context[name] = content
		}
		return found
	})
	return result, nil
}
