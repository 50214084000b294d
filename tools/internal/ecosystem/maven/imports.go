package maven

import (
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// qualifiedName matches com.<namespace>.<package>. before a name, or else a
// string or a comment, so that nothing inside one is taken for a name.
var qualifiedName = regexp.MustCompile(`"(?s:"".*?""|(?:[^"\\]|\\.)*)"|//.*|\bcom\.\w+\.(\w+)\.`)

// MendProgram implements ecosystem.ProgramMender. The generator ignores an SDK's
// basePackage, and imports another package's types from the resource's namespace.
func (Language) MendProgram(files fileset.Files, packages []ecosystem.Identity) {
	prefixes := map[string]string{}
	for _, pkg := range packages {
		group, artifact, _ := strings.Cut(pkg.Name, ":")
		name := strings.ReplaceAll(artifact, "-", "")
		prefixes[name] = group + "." + name + "."
	}
	for name, content := range files {
		if path.Ext(name) != ".java" {
			continue
		}
		files[name] = qualifiedName.ReplaceAllFunc(content, func(match []byte) []byte {
			if prefix, known := prefixes[string(qualifiedName.FindSubmatch(match)[1])]; known {
				return []byte(prefix)
			}
			return match
		})
	}
}
