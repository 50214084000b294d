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

// project is the table of that name in pyproject.toml.
type project struct {
	Name, Version  string
	Dynamic        []string
	Description    string
	Keywords       []string
	Dependencies   []string
	RequiresPython string `toml:"requires-python"`
	// License is an SPDX expression, or from older generators a table with a text.
	License any
	URLs    map[string]string

	// The rest come from the user alone.
	Authors, Maintainers []contact
	Classifiers          []string
	Extras               map[string][]string `toml:"optional-dependencies"`
	Scripts              map[string]string
	GUIScripts           map[string]string            `toml:"gui-scripts"`
	EntryPoints          map[string]map[string]string `toml:"entry-points"`
}

type contact struct{ Name, Email string }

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
		if err := (Language{}).AskForManifest(header); err != nil {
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
	switch project := parsed.Project; {
	case len(project.Dynamic) > 0:
		return project, fmt.Errorf("%s leaves %s to a build backend, and the rules run no backend; write the value in the file", pyprojectFile, project.Dynamic[0])
	case fileStem(project.Name) != fileStem(request.Name) || project.Version == "":
		return project, fmt.Errorf(`%s must have name = %q and version = "${VERSION}" under [project]`, pyprojectFile, request.Name)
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
	for _, role := range []struct {
		field    string
		contacts []contact
	}{{"Author", project.Authors}, {"Maintainer", project.Maintainers}} {
		names, addresses := spellContacts(role.contacts)
		field(role.field, names)
		field(role.field+"-email", addresses)
	}
	for _, classifier := range project.Classifiers {
		field("Classifier", classifier)
	}
	for _, label := range slices.Sorted(maps.Keys(project.URLs)) {
		field("Project-URL", label+", "+project.URLs[label])
	}
	field("Keywords", strings.Join(project.Keywords, ","))
	field("Requires-Python", project.RequiresPython)
	for _, requirement := range project.Dependencies {
		field("Requires-Dist", requirement)
	}
	for _, extra := range slices.Sorted(maps.Keys(project.Extras)) {
		name := strings.ReplaceAll(fileStem(extra), "_", "-")
		field("Provides-Extra", name)
		for _, requirement := range project.Extras[extra] {
			requirement, marker, _ := strings.Cut(requirement, ";")
			if marker != "" {
				marker = "(" + strings.TrimSpace(marker) + ") and "
			}
			field("Requires-Dist", fmt.Sprintf("%s ; %sextra == %q", requirement, marker, name))
		}
	}
	field("Description-Content-Type", "text/markdown")
	if strings.TrimSpace(string(readme)) == "" {
		readme = fmt.Appendf(nil, "The Pulumi SDK for %s.\n", sdk.Info.Name)
	}
	return fmt.Appendf(nil, "%s\n%s", &out, readme)
}

// spellContacts returns those with a name alone, and those with an address.
func spellContacts(contacts []contact) (names, addresses string) {
	var lists [2][]string
	for _, c := range contacts {
		switch {
		case c.Email == "":
			lists[0] = append(lists[0], c.Name)
		case c.Name == "":
			lists[1] = append(lists[1], c.Email)
		default:
			lists[1] = append(lists[1], fmt.Sprintf("%q <%s>", c.Name, c.Email))
		}
	}
	return strings.Join(lists[0], ", "), strings.Join(lists[1], ", ")
}

// entryPoints returns a wheel's entry_points.txt, or nil if it needs none.
func entryPoints(project project) (file []byte) {
	groups := map[string]map[string]string{"console_scripts": project.Scripts, "gui_scripts": project.GUIScripts}
	maps.Copy(groups, project.EntryPoints)
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		for i, name := range slices.Sorted(maps.Keys(groups[group])) {
			if i == 0 {
				file = fmt.Appendf(file, "[%s]\n", group)
			}
			file = fmt.Appendf(file, "%s = %s\n", name, groups[group][name])
		}
	}
	return file
}
