package pypi

import (
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Vendor keeps the wheel.
func (Language) Vendor(_ ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	return ecosystem.VendorFile(pack, ".whl")
}

// Link writes requirements.txt.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, _ string) error {
	var lines []string
	// The generator's requirement on the published core SDK stays.
	for line := range strings.Lines(string(folder["requirements.txt"])) {
		if requiredName(line) == coreName {
			lines = []string{strings.TrimSpace(line)}
		}
	}
	for _, dependency := range dependencies {
		switch {
		case dependency.Reference != "":
			lines = append(lines, dependency.Reference)
		case dependency.Version != "" && !normalVersion.MatchString(dependency.Version):
			return fmt.Errorf("requirements.txt cannot require %s: %w", dependency.Name, noWheelVersion(dependency.Schema.Version, dependency.Version))
		case dependency.Version != "":
			lines = append(lines, dependency.Name+"=="+dependency.Version)
		default:
			lines = append(lines, dependency.Name)
		}
	}
	slices.Sort(lines)
	folder["requirements.txt"] = []byte(strings.Join(lines, "\n") + "\n")
	return nil
}
