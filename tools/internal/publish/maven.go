package publish

import (
	"context"
	"fmt"
	"html"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	mavenCopy   = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy"
	mavenDeploy = "org.apache.maven.plugins:maven-deploy-plugin:3.1.4:deploy-file"
)

// mavenProject knows one repository, so an artifact that it finds is from there.
const mavenProject = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>publish</groupId>
  <artifactId>publish</artifactId>
  <version>1</version>
  <repositories>
    <repository><id>%[1]s</id><url>%[2]s</url></repository>
    %[3]s
  </repositories>
</project>`

type maven struct {
	clients
	destination
	serverID string
}

func newMaven(options Options, c clients) (registry, error) {
	to, err := parseDestination("maven-repository", options.MavenRepository, "java", c.workDir)
	if err != nil {
		return nil, err
	}
	return maven{c, to, options.MavenServerID}, c.need("java", "mvn")
}

// order leaves checksums and metadata to mvn, which merges them with the repository's.
func (maven) order(files []file) []file {
	return slices.DeleteFunc(endingIn(files, ".jar", ".pom"), func(f file) bool {
		group, artifact, _ := strings.Cut(f.artifact.RegistryName, ":")
		return path.Dir(f.Path) != path.Join("java", strings.ReplaceAll(group, ".", "/"), artifact, f.artifact.RegistryVersion)
	})
}

type coordinates struct{ group, artifact, version, packaging, classifier string }

func coordinatesOf(f file) coordinates {
	c := coordinates{version: f.artifact.RegistryVersion, packaging: path.Ext(f.Path)[1:]}
	c.group, c.artifact, _ = strings.Cut(f.artifact.RegistryName, ":")
	stem := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
	c.classifier = strings.TrimPrefix(strings.TrimPrefix(stem, c.artifact+"-"+c.version), "-")
	return c
}

func (m maven) lookUp(ctx context.Context, f file) (presence, error) {
	if m.folder != "" {
		return compare(f, m.pathOf(f))
	}
	c := coordinatesOf(f)
	spec := strings.TrimSuffix(strings.Join([]string{c.group, c.artifact, c.version, c.packaging, c.classifier}, ":"), ":")
	// The user's own local repository may hold a copy that was never published.
	dir, err := m.mvn(ctx, mavenCopy, "-Dmaven.repo.local="+filepath.Join(m.scratch, "m2"),
		"-Dartifact="+spec, "-DoutputDirectory=found")
	// The second wording is for a POM that Maven already missed while it fetched the jar.
	name := regexp.QuoteMeta(f.artifact.RegistryName)
	notFound := regexp.MustCompile(`Could not find artifact ` + name + `:|` + name + `:\S+ was not found in`)
	if err != nil && notFound.MatchString(err.Error()) {
		return absent, nil
	}
	if err != nil {
		return absent, err
	}
	return compare(f, filepath.Join(dir, "found", path.Base(f.Path)))
}

func (m maven) upload(ctx context.Context, f file) error {
	c := coordinatesOf(f)
	_, err := m.mvn(ctx, mavenDeploy, "-Durl="+m.url, "-DrepositoryId="+m.serverID, "-Dfile="+f.local, "-DgeneratePom=false",
		"-DgroupId="+c.group, "-DartifactId="+c.artifact, "-Dversion="+c.version, "-Dpackaging="+c.packaging, "-Dclassifier="+c.classifier)
	return err
}

// mvn runs a goal in a new project, and returns the project's folder.
func (m maven) mvn(ctx context.Context, args ...string) (string, error) {
	dir, err := m.newFolder()
	if err != nil {
		return "", err
	}
	address := html.EscapeString(m.url)
	withoutCentral := ""
	if m.serverID != "central" {
		withoutCentral = "<repository><id>central</id><url>" + address + "</url>" +
			"<releases><enabled>false</enabled></releases><snapshots><enabled>false</enabled></snapshots></repository>"
	}
	project := filepath.Join(dir, "pom.xml")
	if err := os.WriteFile(project, fmt.Appendf(nil, mavenProject, html.EscapeString(m.serverID), address, withoutCentral), 0o644); err != nil {
		return "", err
	}
	_, err = m.run(ctx, "mvn", append([]string{"--batch-mode", "--quiet", "--file", project}, args...)...)
	return dir, err
}
