package pypi

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const pyprojectFile = "pyproject.toml"

// project is the part of pyproject.toml that Pulumi's generator writes.
type project struct {
	Description    string
	Keywords       []string
	Dependencies   []string
	RequiresPython string `toml:"requires-python"`
	// License is an SPDX expression, or from older generators a table with a text.
	License any
	URLs    map[string]string
}

// readProject returns the SDK's pyproject.toml. An SDK with a setup.py, which
// is a program, gets the one that the generator would have written instead.
func readProject(request ecosystem.PackRequest) (project, error) {
	var parsed struct{ Project project }
	content, err := request.Sources.Read(pyprojectFile)
	if err != nil {
		header := request.Header.Clone()
		if header.DescriptionRefers() {
			delete(header.Fields, "description")
		}
		if err := header.Set(true, "language", "python", "pyproject", "enabled"); err != nil {
			return parsed.Project, err
		}
		files, err := request.Generate(header)
		if err != nil {
			return parsed.Project, err
		}
		content = files[pyprojectFile]
	}
	if err := toml.Unmarshal(content, &parsed); err != nil {
		return parsed.Project, fmt.Errorf("%s: %w", pyprojectFile, err)
	}
	return parsed.Project, nil
}

// coreMetadata returns a wheel's METADATA, which is also an sdist's PKG-INFO.
func coreMetadata(sdk ecosystem.SDK, project project, readme []byte) []byte {
	var out strings.Builder
	field := func(name, value string) {
		// A line break would start another field.
		if value = strings.Join(strings.Fields(value), " "); value != "" {
			fmt.Fprintf(&out, "%s: %s\n", name, value)
		}
	}
	field("Metadata-Version", "2.1")
	field("Name", sdk.Name)
	field("Version", sdk.Version)
	field("Summary", project.Description)
	if table, isTable := project.License.(map[string]any); isTable {
		project.License = table["text"]
	}
	license, _ := project.License.(string)
	field("License", license)
	for _, label := range slices.Sorted(maps.Keys(project.URLs)) {
		field("Project-URL", label+", "+project.URLs[label])
	}
	field("Keywords", strings.Join(project.Keywords, ","))
	field("Requires-Python", project.RequiresPython)
	for _, requirement := range project.Dependencies {
		field("Requires-Dist", requirement)
	}
	field("Description-Content-Type", "text/markdown")
	if strings.TrimSpace(string(readme)) == "" {
		readme = fmt.Appendf(nil, "The Pulumi SDK for %s.\n", sdk.Info.Name)
	}
	return fmt.Appendf(nil, "%s\n%s", &out, readme)
}
