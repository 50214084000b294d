package sdk

import (
	"context"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/onecore"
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

// contextMark is the comment of an entry that ForScreen takes from a shard's context.
const contextMark = "context"

// ForScreen returns what ScreenParts reads of a shard, which an edit of a description leaves as it is. own is the shard's part.
func ForScreen(language string, shard Shard, own archive.Entries) archive.Entries {
	stripper, canStrip := builtin.Packagers[language].(ecosystem.CommentStripper)
	entries := onecore.Map(own, func(entry archive.Entry) archive.Entry {
		if content, isReplaced := shard.Context[entry.Name]; isReplaced {
			return archive.NewEntry(entry.Name, content)
		} else if canStrip {
			return archive.NewEntry(entry.Name, stripper.WithoutComments(entry.Name, shard.Own[entry.Name]))
		}
		return entry
	})
	for _, name := range shard.Context.Names() {
		if _, isOwn := shard.Own[name]; !isOwn {
			entry := archive.NewEntry(name, shard.Context[name])
			entry.Comment = contextMark
			entries = append(entries, entry)
		}
	}
	return entries
}

// ScreenParts is Screen for the body, the large modules and the leaves together, given what ForScreen returns of each.
func ScreenParts(ctx context.Context, input Input, parts archive.Entries) ([]string, error) {
	var own, around archive.Entries
	for _, entry := range parts {
		if entry.Comment == contextMark {
			around = append(around, entry)
		} else {
			own = append(own, entry)
		}
	}
	return Screen(ctx, input, own, around)
}
