package maven

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const (
	projectFile    = "pom.xml"
	repositoryID   = "<id>local-dependencies</id>"
	repositoryPath = ecosystem.VendorDir + "/" + repositoryDir
)

var gradleFiles = []string{"build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"}

// Wire implements ecosystem.ProjectWirer.
func (Language) Wire(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	file := p.Nearest(projectFile)
	locals := p.Vendor(path.Dir(file), dependencies)
	switch gradle := p.Nearest(gradleFiles...); {
	case len(locals) == 0 && (file != "" || gradle != "" || len(p.Runtime.Options()) > 0):
		return nil
	case file == "" && gradle != "":
		return fmt.Errorf("%s is a program, which the rules cannot edit; to use local_dependencies, "+
			"give the project a pom.xml, or build it with java_binary and give that as binary", gradle)
	case file == "":
		return p.NoManifest(projectFile)
	}
	return p.Edit(file, func(pom []byte) (_ []byte, err error) {
		if !bytes.Contains(pom, []byte(repositoryID)) {
			repository := "<repository>" + repositoryID + "<url>${project.baseUri}" + repositoryPath + "</url></repository>"
			if pom, err = addToList(pom, "repositories", repository); err != nil {
				return nil, err
			}
		}
		for _, local := range locals {
			group, artifact, _ := strings.Cut(local.Name, ":")
			element := fmt.Sprintf("<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>",
				html.EscapeString(group), html.EscapeString(artifact), html.EscapeString(local.Version))
			if pom, err = setDependency(pom, element); err != nil {
				return nil, err
			}
		}
		return pom, nil
	})
}

// Merge implements ecosystem.ManifestMerger. The lists and the properties are joined, and any other element replaces its namesake.
func (Language) Merge(generated, own fileset.Files) error {
	user := &ecosystem.Project{Files: own}
	if !user.Has(projectFile) {
		return nil
	}
	defer delete(own, projectFile)
	return user.Read(projectFile, func(text []byte) (err error) {
		generated[projectFile], err = mergeChildren(generated[projectFile], text, func(pom []byte, name string, element []byte) ([]byte, error) {
			switch name {
			case "dependencies":
				return mergeChildren(pom, element, func(pom []byte, _ string, child []byte) ([]byte, error) {
					if pom, err = dropDependency(pom, child, false); err != nil {
						return nil, err
					}
					return addToList(pom, name, string(child))
				})
			case "repositories":
				return mergeChildren(pom, element, func(pom []byte, _ string, child []byte) ([]byte, error) { return addToList(pom, name, string(child)) })
			case "properties":
				return ecosystem.XMLEdit(pom, name, func(properties []byte) ([]byte, error) { return mergeChildren(properties, element, replaceChild) })
			}
			return replaceChild(pom, name, element)
		})
		return err
	})
}

// mergeChildren calls merge for each child of added.
func mergeChildren(base, added []byte, merge func(base []byte, name string, child []byte) ([]byte, error)) ([]byte, error) {
	children, _, err := ecosystem.XMLChildren(added)
	for _, child := range children {
		if base, err = merge(base, child.Name, added[child.Start:child.End]); err != nil {
			break
		}
	}
	return base, err
}

func replaceChild(parent []byte, name string, child []byte) ([]byte, error) {
	parent, err := ecosystem.XMLEdit(parent, name, func([]byte) ([]byte, error) { return nil, nil })
	if err != nil {
		return nil, err
	}
	return ecosystem.XMLAppend(parent, string(child))
}

func addToList(pom []byte, list, element string) ([]byte, error) {
	children, _, err := ecosystem.XMLChildren(pom)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(children, func(child ecosystem.XMLElement) bool { return child.Name == list }) {
		return ecosystem.XMLAppend(pom, "<"+list+">"+element+"</"+list+">")
	}
	return ecosystem.XMLEdit(pom, list, func(present []byte) ([]byte, error) { return ecosystem.XMLAppend(present, element) })
}

// setDependency leaves a POM alone if it names that version already.
func setDependency(pom []byte, element string) ([]byte, error) {
	withoutOthers, err := dropDependency(pom, []byte(element), true)
	if err != nil {
		return nil, err
	}
	if withoutAny, _ := dropDependency(withoutOthers, []byte(element), false); len(withoutAny) < len(withoutOthers) {
		return withoutOthers, nil
	}
	return addToList(withoutOthers, "dependencies", element)
}

// dropDependency removes those that name the same artifact as an element does.
func dropDependency(pom, element []byte, keepSameVersion bool) ([]byte, error) {
	return ecosystem.XMLEdit(pom, "dependencies", func(list []byte) ([]byte, error) {
		return ecosystem.XMLEdit(list, "dependency", func(present []byte) ([]byte, error) {
			var a, b coordinates
			err := cmp.Or(xml.Unmarshal(present, &a), xml.Unmarshal(element, &b))
			same := func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
			if same(a.Group, b.Group) && same(a.Artifact, b.Artifact) && (!keepSameVersion || !same(a.Version, b.Version)) {
				return nil, err
			}
			return present, err
		})
	})
}
