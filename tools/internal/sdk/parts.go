package sdk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// replaces is the comment of an entry that takes the place of one in another part.
const replaces = "replaces"

// ErrClash marks parts whose files cannot be in one folder.
var ErrClash = errors.New("the SDK's files clash")

// MergeParts returns the files of the parts, sorted by name. Sources travel between
// actions as zip files, since a sandbox pays for each input and a large SDK has 25,000.
func MergeParts(paths []string) (archive.Entries, error) {
	var entries, replacements archive.Entries
	for _, path := range paths {
		part, err := archive.ReadZip(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range part {
			if entry.Comment == replaces {
				entry.Comment = ""
				replacements = append(replacements, entry)
			} else {
				entries = append(entries, entry)
			}
		}
	}
	byName := func(a, b archive.Entry) int { return strings.Compare(a.Name, b.Name) }
	slices.SortStableFunc(entries, byName)
	entries = slices.CompactFunc(entries, func(a, b archive.Entry) bool { return a.Name == b.Name && protocol.IsHelper(a.Name) && a.Equal(b) })
	if err := fileset.CheckNames(entries.Names()); err != nil {
		return nil, fmt.Errorf("%w: %w (if one is in extra_files, list it in replace_files instead)", ErrClash, err)
	}
	for _, replacement := range replacements {
		i, found := slices.BinarySearchFunc(entries, replacement, byName)
		if !found {
			return nil, fmt.Errorf("replace_files: no file %q is generated; correct the destination, or list it in extra_files", replacement.Name)
		}
		entries[i] = replacement
	}
	return entries, nil
}
