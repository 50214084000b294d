package maven

import (
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// checkForCentral holds an artifact to Maven Central's published requirements, and names all that it misses.
func checkForCentral(files []ecosystem.File) error {
	artifact := files[0].Artifact
	var pom struct {
		Packaging   string   `xml:"packaging"`
		Name        string   `xml:"name"`
		Description string   `xml:"description"`
		URL         string   `xml:"url"`
		Licenses    []string `xml:"licenses>license>name"`
		Developers  []string `xml:"developers>developer>name"`
		Repository  string   `xml:"scm>url"`
		Connection  string   `xml:"scm>connection"`
		// Dependencies holds their versions.
		Dependencies []string `xml:"dependencies>dependency>version"`
	}
	has := map[string]bool{}
	for _, f := range files {
		c := coordinatesOf(f)
		if has[c.classifier+"."+c.packaging] = true; c.packaging != "pom" {
			continue
		}
		content, err := os.ReadFile(f.Local)
		if err == nil {
			err = xml.Unmarshal(content, &pom)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f.Path, err)
		}
	}

	var errs []error
	need := func(met bool, what, cure string) {
		if !met {
			errs = append(errs, fmt.Errorf("%s needs %s for Maven Central; %s", artifact.RegistryName, what, cure))
		}
	}
	stated := func(values ...string) bool { return strings.TrimSpace(strings.Join(values, "")) != "" }
	isSnapshot := func(version string) bool { return strings.HasSuffix(version, "-SNAPSHOT") }
	need(!isSnapshot(artifact.RegistryVersion), "a version that is no snapshot", "release another")
	for _, version := range pom.Dependencies {
		need(!isSnapshot(version), "dependencies that are no snapshots", "replace "+version)
	}
	if pom.Packaging != "pom" {
		need(has[".jar"], "a class jar", "turn on pulumi.java()")
		need(has["sources.jar"], "a sources jar", "add one to the pulumi_local_package")
		need(has["javadoc.jar"], "a javadoc jar", "give the Java toolchain a javadoc, or add one to the pulumi_local_package")
	}
	need(stated(pom.Name), "a <name>", "set the schema's displayName")
	need(stated(pom.Description), "a <description>", "set the schema's description")
	need(stated(pom.URL), "a <url>", "set the schema's homepage or repository")
	need(stated(pom.Licenses...), "a <license>", "set the schema's license")
	need(stated(pom.Developers...), "a <developer>", "set the schema's publisher")
	need(stated(pom.Repository) && stated(pom.Connection), "an <scm> with its <url> and <connection>", "set the schema's repository")
	return errors.Join(errs...)
}
