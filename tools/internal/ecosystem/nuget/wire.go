package nuget

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"html"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

func isProjectFile(name string) bool {
	return slices.Contains([]string{".csproj", ".fsproj", ".vbproj"}, path.Ext(name))
}

// findProjectFile returns the one that `dotnet run` takes.
func findProjectFile(p *ecosystem.Project) (string, error) {
	if main := path.Join(p.Root(), p.Main); isProjectFile(main) && p.Has(main) {
		return main, nil
	}
	switch found := slices.DeleteFunc(p.Files.Names(), func(name string) bool { return path.Dir(name) != p.Dir || !isProjectFile(name) }); len(found) {
	case 0:
		return "", p.NoManifest(".csproj")
	case 1:
		return found[0], nil
	default:
		return "", fmt.Errorf("the program could be %s or %s; set main in %s to one of them", found[0], found[1], p.SettingsFile)
	}
}

// Wire implements ecosystem.ProjectWirer.
func (Language) Wire(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	file, err := findProjectFile(p)
	if err != nil {
		return err
	}
	locals := p.Vendor(p.Dir, dependencies)
	if len(locals) == 0 {
		return nil
	}
	attribute := "Version"
	if p.Nearest("Directory.Packages.props") != "" {
		attribute = "VersionOverride" // Where versions are kept centrally, NuGet refuses the other.
	}
	return p.Edit(file, func(project []byte) (_ []byte, err error) {
		if feed := strings.TrimSpace(localFeed); !bytes.Contains(project, []byte(feed)) {
			if project, err = ecosystem.XMLAppend(project, feed); err != nil {
				return nil, err
			}
		}
		for _, local := range locals {
			version, _, _ := strings.Cut(local.Version, "+")
			reference := fmt.Sprintf(`<PackageReference Include="%s" %s="%s" />`, html.EscapeString(local.Name), attribute, html.EscapeString(version))
			if project, err = dropReferences(project, local.Name, reference); err == nil && !bytes.Contains(project, []byte(reference)) {
				project, err = ecosystem.XMLAppend(project, "<ItemGroup>"+reference+"</ItemGroup>")
			}
			if err != nil {
				return nil, err
			}
		}
		return project, nil
	})
}

// Merge implements ecosystem.ManifestMerger. The user's groups go last, where MSBuild lets them win.
func (Language) Merge(generated, own fileset.Files) error {
	target, err := ecosystem.OnlyFile(generated, ".csproj")
	if err != nil {
		return err
	}
	user := &ecosystem.Project{Files: own}
	for _, name := range own.Names() {
		if path.Dir(name) != "." || path.Ext(name) != ".csproj" {
			continue
		}
		err := user.Read(name, func(text []byte) (err error) {
			generated[target], err = appendGroups(generated[target], text)
			return err
		})
		if delete(own, name); err != nil {
			return err
		}
	}
	return nil
}

func appendGroups(project, added []byte) ([]byte, error) {
	groups, _, err := ecosystem.XMLChildren(added)
	if err != nil {
		return nil, err
	}
	for _, group := range groups {
		text := added[group.Start:group.End]
		var holds struct{ PackageReference []packageReference }
		if err := xml.Unmarshal(text, &holds); err != nil {
			return nil, err
		}
		for _, pinned := range holds.PackageReference {
			if project, err = dropReferences(project, pinned.Include, ""); err != nil {
				return nil, err
			}
		}
		if project, err = ecosystem.XMLAppend(project, string(text)); err != nil {
			return nil, err
		}
	}
	return project, nil
}

// dropReferences removes all references to a package but one that is spelled as kept. `pulumi package add` refers to an SDK as a project.
func dropReferences(project []byte, id, kept string) ([]byte, error) {
	drop := func(element []byte) ([]byte, error) {
		var reference packageReference
		err := xml.Unmarshal(element, &reference)
		name := strings.TrimSuffix(path.Base(strings.ReplaceAll(reference.Include, `\`, "/")), ".csproj")
		if strings.EqualFold(name, id) && string(element) != kept {
			return nil, err
		}
		return element, err
	}
	return ecosystem.XMLEdit(project, "ItemGroup", func(group []byte) ([]byte, error) {
		group, err := ecosystem.XMLEdit(group, "PackageReference", drop)
		if err != nil {
			return nil, err
		}
		return ecosystem.XMLEdit(group, "ProjectReference", drop)
	})
}
