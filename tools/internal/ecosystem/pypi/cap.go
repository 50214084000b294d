package pypi

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/generators/protocol"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// A parameterized SDK from Pulumi 3.246 calls a private function, which later core SDKs lack.
const removedFunction = "_sync_monitor_supports_parameterization"

var (
	removedIn  = semver.MustParse("3.258.0")
	lowerBound = regexp.MustCompile(`(?:>|>=|==|~=) *(\d+(?:\.\d+){0,2})`)
)

// capCore keeps such an SDK to the core SDKs that have the function. It edits the
// project, and returns the sources with the same edit in their manifest, for the sdist.
func capCore(request ecosystem.PackRequest, project *project) (archive.Entries, error) {
	utilities, _ := request.Sources.Read(request.Name + "/_utilities.py") // A host may write none.
	i := slices.IndexFunc(project.Dependencies, func(requirement string) bool { return requiredName(requirement) == coreName })
	if i < 0 || !bytes.Contains(utilities, []byte(removedFunction)) {
		return request.Sources, nil
	}
	requirement, _, _ := strings.Cut(project.Dependencies[i], ";")
	for _, bound := range lowerBound.FindAllStringSubmatch(requirement, -1) {
		if floor, err := semver.ParseTolerant(bound[1]); err == nil && floor.GTE(removedIn) {
			return nil, fmt.Errorf("the package requires %s, but a parameterized Python SDK from Pulumi 3.246 only runs on pulumi<%s; %s", requirement, removedIn, protocol.ChooseNewer)
		}
	}
	capped := requirement + ",<" + removedIn.String()
	project.Dependencies[i] = strings.Replace(project.Dependencies[i], requirement, capped, 1)

	sources := slices.Clone(request.Sources)
	for i, source := range sources {
		if source.Name == pyprojectFile || source.Name == "setup.py" {
			content, err := source.Bytes()
			if err != nil {
				return nil, err
			}
			sources[i] = archive.NewEntry(source.Name, bytes.ReplaceAll(content, []byte(requirement), []byte(capped)))
		}
	}
	return sources, nil
}
