package maven

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// qualifiedName matches com.<namespace>.<package>.<more>, or else a string or a
// comment, so that nothing inside one is taken for a name.
var qualifiedName = regexp.MustCompile(`"(?s:"".*?""|(?:[^"\\]|\\.)*)"|//.*|\bcom\.\w+\.(\w+)\.([\w.]*)`)

// coreClass matches what programs use of the core SDK. A package may be called as one of its folders is.
var coreClass = regexp.MustCompile(`^com\.pulumi\.(core\.(Alias|Either|Output|TypeShape)|asset\.\w*(Asset|Archive)|codegen\.internal\..*|` +
	`deployment\.(Deployment|Invoke\w*Options\w*)|resources\.(\w*Resource|\w*ResourceOptions|CustomTimeouts|StackReference\w*|Stash\w*))\b`)

// MendProgram implements ecosystem.ProgramMender. The generator often ignores an SDK's
// basePackage, and imports another package's types from the resource's namespace.
func (Language) MendProgram(files fileset.Files, packages []ecosystem.Identity) {
	var prefixes []string
	byName := map[string]string{}
	for _, pkg := range packages {
		group, artifact, _ := strings.Cut(pkg.Name, ":")
		name := strings.ReplaceAll(artifact, "-", "")
		byName[name] = group + "." + name + "."
		prefixes = append(prefixes, byName[name])
	}
	for name, content := range files {
		if path.Ext(name) != ".java" {
			continue
		}
		files[name] = qualifiedName.ReplaceAllFunc(content, func(match []byte) []byte {
			parts := qualifiedName.FindSubmatch(match)
			isRight := coreClass.Match(match) || slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(match), prefix) })
			if prefix, known := byName[string(parts[1])]; known && !isRight {
				return append([]byte(prefix), parts[2]...)
			}
			return match
		})
	}
}
