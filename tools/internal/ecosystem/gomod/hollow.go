package gomod

import (
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// withoutHollowPackages leaves out each package that declares nothing, as a module of overlays does. Its one
// file keeps upstream's unused imports, and nothing can need it.
func withoutHollowPackages(sources archive.Entries) archive.Entries {
	files := map[string]int{}
	for _, entry := range sources {
		if path.Ext(entry.Name) == ".go" {
			files[path.Dir(entry.Name)]++
		}
	}
	return slices.DeleteFunc(slices.Clone(sources), func(entry archive.Entry) bool {
		if protocol.IsHelper(entry.Name) {
			return files[path.Dir(entry.Name)] == 1 // A shard has the helper without the rest of its package.
		}
		if path.Base(entry.Name) != "pulumiTypes.go" || files[path.Dir(entry.Name)] > 1 {
			return false
		}
		content, _ := entry.Bytes() // Its next reader reports an error.
		return strings.Contains(string(content), "\t\"reflect\"\n") && strings.HasSuffix(strings.ReplaceAll(string(content[max(0, len(content)-40):]), "\n", ""), ".GetEnvOrDefaultfunc init() {}")
	})
}
