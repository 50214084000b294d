package maven

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// repositoryDir is the one Maven repository, under VendorDir, that all local packages share.
const repositoryDir = "maven"

var (
	// generatedDependencies matches the elements in which the generator names packages and repositories.
	generatedDependencies = regexp.MustCompile(`(?s)\s*(<repositories>.*?</repositories>\s*)?<dependencies>.*?</dependencies>`)
	coreDependency        = regexp.MustCompile(`<artifactId>pulumi</artifactId>\s*<version>(.*?)</version>`)
)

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

// ProgramGenerator returns Pulumi's Java generator.
func (Language) ProgramGenerator() ecosystem.ProgramGenerator {
	return ecosystem.Upstream{
		BindOptions:  []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
		NoComponents: true,
		Prepare:      cutRecursiveTypes,
		Program:      java.GenerateProgram,
		Project:      java.GenerateProject,
	}
}

// Vendor keeps the whole Maven repository.
func (Language) Vendor(dependency ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	files := fileset.Files{}
	for name, content := range pack {
		files[path.Join(repositoryDir, name)] = content
	}
	return files, strings.Join([]string{dependency.Name, dependency.Version, path.Join(ecosystem.VendorDir, repositoryDir)}, ":"), nil
}

// Link sets the dependencies and repositories of pom.xml.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	pom := string(folder["pom.xml"])
	span := generatedDependencies.FindStringIndex(pom)
	if span == nil {
		return errors.New("the generated project has no pom.xml with dependencies")
	}

	var elements strings.Builder
	elements.WriteString("\n")
	if slices.ContainsFunc(dependencies, func(d ecosystem.ProjectDependency) bool { return d.Reference != "" }) {
		elements.WriteString(localRepository)
	}
	elements.WriteString("\n\t\t\t<dependencies>")
	if core := coreDependency.FindStringSubmatch(pom[span[0]:span[1]]); core != nil && !slices.ContainsFunc(dependencies, ecosystem.ProjectDependency.IsCore) {
		fmt.Fprintf(&elements, projectDependency, "com.pulumi", "pulumi", core[1])
	}
	for _, dependency := range dependencies {
		group, artifact, _ := strings.Cut(html.EscapeString(dependency.Name), ":")
		fmt.Fprintf(&elements, projectDependency, group, artifact, html.EscapeString(cmp.Or(dependency.Version, "[0,)")))
	}
	elements.WriteString("\n\t\t\t</dependencies>")
	folder["pom.xml"] = []byte(pom[:span[0]] + elements.String() + pom[span[1]:])
	return nil
}
