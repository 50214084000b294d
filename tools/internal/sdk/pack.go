package sdk

import (
	"context"
	"fmt"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Pack makes one language's artifact. The request needs only the sources and what compiles them.
// A host packs only a language that is not built in.
func Pack(ctx context.Context, description *pb.Sdk, name string, generators Generators, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	if err := CheckPackable(description); err != nil {
		return ecosystem.Packed{}, err
	}
	packager, sdk, err := view(description, name, generators)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	request.SDK = sdk
	request.Facts = func() (protocol.Facts, error) {
		return generators.BuiltIn.Facts(ctx, protocol.FactsRequest{Language: name, Header: new(sdk.Header.Message())})
	}
	request.Generate = func(doc *schema.Document) (fileset.Files, error) {
		return generators.generatePackage(ctx, doc, protocol.PackageRequest{Language: name}, &catalog.Catalog{})
	}
	packed, err := packager.Pack(ctx, request)
	if err != nil {
		return packed, fmt.Errorf("%s: %w", description.GetLabel(), err)
	}
	return packed, nil
}

// CheckPackable fails for an SDK without a version.
func CheckPackable(description *pb.Sdk) error {
	if pkg := description.GetPackage(); pkg.GetVersion() == "" {
		return fmt.Errorf(`%s cannot be packed without a version; set version = "1.2.3" on %s`, description.GetLabel(), pkg.GetLabel())
	}
	return nil
}
