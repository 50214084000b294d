package maven

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// repositoryDir is the one Maven repository, under VendorDir, that all local packages share.
const repositoryDir = "maven"

const localRepository = `
			<repositories>
				<repository>
					<id>local-dependencies</id>
					<url>${project.baseUri}` + ecosystem.VendorDir + "/" + repositoryDir + `</url>
				</repository>
			</repositories>
`

const projectDependency = `
				<dependency>
					<groupId>%s</groupId>
					<artifactId>%s</artifactId>
					<version>%s</version>
				</dependency>`

// Vendor keeps the whole Maven repository.
func (Language) Vendor(dependency ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	files := fileset.Files{}
	for name, content := range pack {
		files[path.Join(repositoryDir, name)] = content
	}
	return files, strings.Join([]string{dependency.Name, dependency.Version, path.Join(ecosystem.VendorDir, repositoryDir)}, ":"), nil
}

// ProjectWarning implements ecosystem.ProjectWarner.
func (Language) ProjectWarning(dependency ecosystem.ProjectDependency, pack fileset.Files) string {
	if slices.ContainsFunc(pack.Names(), func(name string) bool { return strings.HasSuffix(name, "-"+dependency.Version+".jar") }) {
		return ""
	}
	return fmt.Sprintf("Maven cannot build this project: its pom.xml needs the jar of %s, and %s has only the sources; "+
		"add pulumi.java() to MODULE.bazel, or java = {} to pulumi_register_toolchains in WORKSPACE", dependency.Name, ecosystem.VendorDir+"/"+repositoryDir)
}

// Link sets the dependencies and repositories of pom.xml.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, _ string) error {
	pom := folder["pom.xml"]
	var generated struct {
		Dependencies []coordinates `xml:"dependencies>dependency"`
	}
	children, _, err := ecosystem.XMLChildren(pom)
	if err := cmp.Or(err, xml.Unmarshal(pom, &generated)); err != nil {
		return fmt.Errorf("the generated pom.xml: %w", err)
	}
	last := slices.IndexFunc(children, func(child ecosystem.XMLElement) bool { return child.Name == "dependencies" })
	if last < 0 {
		return errors.New("the generated pom.xml has no dependencies")
	}
	first := last
	if last > 0 && children[last-1].Name == "repositories" {
		first--
	}

	var elements strings.Builder
	elements.WriteString("\n")
	if slices.ContainsFunc(dependencies, func(d ecosystem.ProjectDependency) bool { return d.Reference != "" }) {
		elements.WriteString(localRepository)
	}
	elements.WriteString("\n\t\t\t<dependencies>")
	core := slices.IndexFunc(generated.Dependencies, func(c coordinates) bool { return c.Artifact == "pulumi" })
	if core >= 0 && !slices.ContainsFunc(dependencies, ecosystem.ProjectDependency.IsCore) {
		fmt.Fprintf(&elements, projectDependency, "com.pulumi", "pulumi", html.EscapeString(generated.Dependencies[core].Version))
	}
	for _, library := range generated.Dependencies {
		if library.Artifact == "gson" { // The core SDK has it only for run time.
			fmt.Fprintf(&elements, projectDependency, html.EscapeString(library.Group), library.Artifact, html.EscapeString(library.Version))
		}
	}
	for _, dependency := range dependencies {
		group, artifact, _ := strings.Cut(html.EscapeString(dependency.Name), ":")
		fmt.Fprintf(&elements, projectDependency, group, artifact, html.EscapeString(cmp.Or(dependency.Version, "[0,)")))
	}
	elements.WriteString("\n\t\t\t</dependencies>")
	folder["pom.xml"] = slices.Concat(bytes.TrimRight(pom[:children[first].Start], " \t\r\n"), []byte(elements.String()), pom[children[last].End:])
	return nil
}
