package sdk

import (
	"context"
	"fmt"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/host"
)

// Pack makes one language's artifact. It fills in the request's SDK.
// The host, which may be nil, packs a language that is not built in.
func Pack(ctx context.Context, description *pb.Sdk, name string, foreign *host.Foreign, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	if pkg := description.GetPackage(); pkg.GetVersion() == "" {
		return ecosystem.Packed{}, fmt.Errorf(`%s cannot be packed without a version; set version = "1.2.3" on %s`, description.GetLabel(), pkg.GetLabel())
	}
	packager, sdk, err := view(description, name, foreign)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	request.SDK = sdk
	packed, err := packager.Pack(ctx, request)
	if err != nil {
		return packed, fmt.Errorf("%s: %w", description.GetLabel(), err)
	}
	return packed, nil
}
