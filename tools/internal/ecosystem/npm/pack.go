package npm

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Pack implements ecosystem.Ecosystem. The tarball holds the compiler's output
// and every source file that is not an input of the compiler.
func (Language) Pack(_ context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	const root = "package/"
	files := map[string]archive.Entry{}
	for _, compiled := range request.Compiled {
		files[root+compiled.Name] = compiled
	}
	for _, source := range request.Sources {
		if isPublished(source.Name) {
			files[root+source.Name] = source
		}
	}
	tarball, err := archive.TarGz(slices.Collect(maps.Keys(files)), func(name string) ([]byte, error) { return files[name].Bytes() })
	return ecosystem.PackedFile(tarballName(request.Name, request.Version), tarball), err
}

// tarballName is the name that `npm pack` gives.
func tarballName(name, version string) string {
	return strings.NewReplacer("@", "", "/", "-").Replace(name) + "-" + version + ".tgz"
}

func isPublished(source string) bool {
	if path.Ext(source) == ".ts" {
		return strings.HasSuffix(source, ".d.ts")
	}
	return !slices.Contains([]string{".gitattributes", ".gitignore", projectFile}, source)
}
