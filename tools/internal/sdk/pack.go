package sdk

import (
	"context"
	"fmt"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/language"
	"rules_pulumi_codegen/tools/internal/language/host"
)

// Pack makes one language's artifact. It fills in the request's SDK.
// The host, which may be nil, packs a language that is not built in.
func Pack(ctx context.Context, description *pb.Sdk, name string, foreign *host.Foreign, request language.PackRequest) (language.Packed, error) {
	if pkg := description.GetPackage(); pkg.GetVersion() == "" {
		return language.Packed{}, fmt.Errorf(`%s cannot be packed without a version; set version = "1.2.3" on %s`, description.GetLabel(), pkg.GetLabel())
	}
	packager, sdk, err := view(description, name, foreign)
	if err != nil {
		return language.Packed{}, err
	}
	request.SDK = sdk
	packed, err := packager.Pack(ctx, request)
	if err != nil {
		return packed, fmt.Errorf("%s: %w", description.GetLabel(), err)
	}
	return packed, nil
}
