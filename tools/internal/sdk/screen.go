package sdk

import (
	"context"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Screen checks the files of some modules as an SDK of their own, which no other edit and no
// new version changes. It returns their names if they are sound, and else leaves them to Check.
func Screen(ctx context.Context, input Input, own, around archive.Entries) (sound []string, err error) {
	if len(around) == 0 {
		return nil, nil
	}
	sdk := ecosystem.SDK{Header: input.Document.Header()}
	if sdk.Info, err = sdk.Header.Info(); err != nil {
		return nil, err
	}
	if sdk.Name, sdk.Version, err = builtin.Packagers[input.Language].Identify(sdk.Header); err != nil {
		return nil, err
	}
	inspection := &ecosystem.Inspection{SDK: sdk, Sources: slices.Concat(own, around)}
	faults, err := input.inspect(ctx, input.Language, inspection)
	if err != nil || len(faults) > 0 {
		return nil, err
	}
	return slices.DeleteFunc(own.Names(), protocol.IsHelper), nil // The root may need it too.
}
