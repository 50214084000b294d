package npm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Vendor keeps the tarball.
func (Language) Vendor(_ ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	return ecosystem.VendorFile(pack, ".tgz")
}

// Link sets the dependencies of package.json. npm satisfies one SDK's need for
// another with the tarball that the project itself names.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, _ string) error {
	var manifest map[string]any
	if err := json.Unmarshal(folder["package.json"], &manifest); err != nil {
		return fmt.Errorf("the generated package.json: %w", err)
	}
	ranges, _ := manifest["dependencies"].(map[string]any)
	if ranges == nil {
		return fmt.Errorf("the generated package.json has no dependencies")
	}
	for _, dependency := range dependencies {
		ranges[dependency.Name] = cmp.Or(dependency.Version, "*")
		if dependency.Reference != "" {
			ranges[dependency.Name] = "file:" + strings.TrimPrefix(dependency.Reference, "./")
		}
	}

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	if err := encoder.Encode(manifest); err != nil {
		return err
	}
	folder["package.json"] = text.Bytes()
	return nil
}
