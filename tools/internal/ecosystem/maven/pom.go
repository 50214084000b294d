package maven

import (
	"cmp"
	"encoding/xml"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

type coordinates struct {
	Group    string `xml:"groupId"`
	Artifact string `xml:"artifactId"`
	Version  string `xml:"version"`
}

type pomDependency struct {
	coordinates
	Classifier string `xml:"classifier,omitempty"`
}

type named struct {
	Name string `xml:"name"`
}

type pomFile struct {
	XMLName      xml.Name `xml:"http://maven.apache.org/POM/4.0.0 project"`
	ModelVersion string   `xml:"modelVersion"`
	coordinates
	Packaging    string          `xml:"packaging"`
	Name         string          `xml:"name"`
	Description  string          `xml:"description,omitempty"`
	URL          string          `xml:"url,omitempty"`
	Licenses     []named         `xml:"licenses>license"`
	Developers   []named         `xml:"developers>developer"`
	Repository   string          `xml:"scm>url,omitempty"`
	Connection   string          `xml:"scm>connection,omitempty"`
	Developing   string          `xml:"scm>developerConnection,omitempty"`
	Dependencies []pomDependency `xml:"dependencies>dependency"`
}

// makePOM describes the SDK. Without classes its packaging is "pom": Maven
// looks for a jar under any other.
func makePOM(sdk ecosystem.SDK, defaults map[string]string, self coordinates, hasClasses bool) ([]byte, error) {
	_, settings, err := schema.Settings[languageSettings](sdk.Header, "java")
	if err != nil {
		return nil, err
	}
	info := sdk.Info
	pom := pomFile{
		ModelVersion: "4.0.0",
		coordinates:  self,
		Packaging:    "pom",
		Name:         cmp.Or(info.DisplayName, info.Name),
		Description:  info.Description,
		URL:          cmp.Or(info.Homepage, info.Repository),
		Repository:   info.Repository,
	}
	if hasClasses {
		pom.Packaging = "jar"
	}
	// Maven Central asks for these, and takes no SDK without classes.
	if hasClasses && info.Repository != "" {
		pom.Connection = "scm:git:" + strings.TrimPrefix(info.Repository, "git+")
		pom.Developing = pom.Connection
	}
	if info.License != "" {
		pom.Licenses = []named{{info.License}}
	}
	if info.Publisher != "" {
		pom.Developers = []named{{info.Publisher}}
	}
	dependencies := maps.Clone(defaults)
	maps.Copy(dependencies, settings.Dependencies)
	for _, name := range slices.Sorted(maps.Keys(dependencies)) {
		group, artifact, found := strings.Cut(name, ":")
		if !found {
			return nil, sdk.Header.Errorf("#/language/java/dependencies", "%q is not group:artifact", name)
		}
		dependency := pomDependency{coordinates: coordinates{group, artifact, dependencies[name]}}
		// What is built here without a Java toolchain has no class jar either.
		lacksClasses := func(d ecosystem.Dependency) bool {
			return d.Name == name && d.Local && (d.WrappedFile == "" && !hasClasses || strings.HasSuffix(d.WrappedFile, "-sources.jar"))
		}
		if slices.ContainsFunc(sdk.Dependencies, lacksClasses) {
			dependency.Classifier = "sources"
		}
		pom.Dependencies = append(pom.Dependencies, dependency)
	}
	return ecosystem.MarshalXML(pom)
}

const metadataFile = "maven-metadata.xml"

type metadata struct {
	XMLName  struct{} `xml:"metadata"`
	Group    string   `xml:"groupId"`
	Artifact string   `xml:"artifactId"`
	Release  string   `xml:"versioning>release"`
	Versions []string `xml:"versioning>versions>version"`
}

// makeMavenMetadata lists a version after the earlier ones, so that a version range resolves.
func makeMavenMetadata(self coordinates, earlier ...string) ([]byte, error) {
	return ecosystem.MarshalXML(metadata{Group: self.Group, Artifact: self.Artifact, Release: self.Version, Versions: append(earlier, self.Version)})
}
