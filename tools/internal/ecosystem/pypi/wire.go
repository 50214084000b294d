package pypi

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// The clients, as Pulumi's toolchain option names them.
const (
	pip    = "pip"
	poetry = "poetry"
	uv     = "uv"
)

// clientOf chooses as Pulumi's host does, and also knows a Poetry project that has no lock file. own may be nil.
func clientOf(p *ecosystem.Project, own *ownProject) string {
	switch option, _ := p.Runtime.Options()["toolchain"].(string); {
	case option != "":
		return option
	case p.Nearest("uv.lock") != "":
		return uv
	case p.Nearest("poetry.lock") != "", own != nil && own.usesPoetryTable() && p.Nearest(requirementsFile) == "":
		return poetry
	}
	return pip
}

// Wire implements ecosystem.ProjectWirer.
func (Language) Wire(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	own, err := readOwnProject(p)
	if err != nil {
		return err
	}
	client, requirements := clientOf(p, own), p.Nearest(requirementsFile)
	switch {
	case own == nil && requirements == "":
		return p.NoManifest("requirements.txt or pyproject.toml")
	case own != nil && client != pip:
		return own.wire(p, client, path.Dir(own.file), p.Vendor(path.Dir(own.file), dependencies))
	case client != pip:
		// The host makes a pyproject.toml of it.
		return wireRequirements(p, requirements, p.Vendor(path.Dir(requirements), dependencies))
	}

	// For pip, the host reads only a requirements.txt in the program's folder.
	locals, file := p.Vendor(p.Dir, dependencies), path.Join(p.Dir, requirementsFile)
	switch {
	case requirements == file:
	case requirements != "":
		p.Files[file] = appendLines(nil, "-r "+ecosystem.Relative(p.Dir, requirements))
	case own.usesPoetryTable():
		return fmt.Errorf("%s lists its dependencies for Poetry, and %s asks for pip; set toolchain to poetry", own.file, p.SettingsFile)
	default:
		p.Files[file] = appendLines(nil, own.Project.Dependencies...)
		err = own.wire(p, client, p.Dir, locals)
	}
	return cmp.Or(err, wireRequirements(p, file, locals))
}

// Merge implements ecosystem.ManifestMerger.
func (Language) Merge(generated, own fileset.Files) error {
	user := &ecosystem.Project{Files: own, Dir: "."}
	project, err := readOwnProject(user)
	if err != nil || project == nil && !user.Has(requirementsFile) {
		return err
	}
	// Wire adds the local wheels.
	defaults := slices.DeleteFunc(strings.Fields(string(generated[requirementsFile])), ecosystem.IsPath)
	lacking := func(requirements []string) []string {
		return slices.DeleteFunc(slices.Clone(defaults), func(wanted string) bool {
			return slices.ContainsFunc(requirements, func(r string) bool { return requiredName(r) == requiredName(wanted) })
		})
	}
	delete(generated, requirementsFile)

	if user.Has(requirementsFile) {
		_, statements, err := readRequirements(user, requirementsFile)
		if err := cmp.Or(err, user.Edit(requirementsFile, func(text []byte) ([]byte, error) { return appendLines(text, lacking(statements)...), nil })); err != nil {
			return err
		}
	}
	switch {
	case project == nil:
	case !project.usesPoetryTable():
		err = project.setDependencies(user, slices.Concat(project.Project.Dependencies, lacking(project.Project.Dependencies)))
	default:
		for _, wanted := range defaults {
			name := byName.FindStringSubmatch(wanted)[1]
			if listed := project.poetryDependencies(); listed[spelledIn(listed, name)] == nil {
				err = cmp.Or(err, project.set(user, cmp.Or(wanted[len(name):], "*"), "tool", "poetry", "dependencies", name))
			}
		}
	}
	for _, name := range []string{pyprojectFile, requirementsFile} {
		if user.Has(name) {
			generated[name] = own[name]
			delete(own, name)
		}
	}
	return err
}
