package maven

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

	"rules_pulumi_codegen/tools/internal/ecosystem"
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

// server is a repository that mvn reads and writes.
type server struct {
	ecosystem.Clients
	url, id string
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "maven-repository", Usage: "the folder or URL of the Maven repository"},
		{Name: "maven-server-id", Default: "releases", Usage: "the <server> in settings.xml that holds its credentials"},
		{Name: "maven-portal", Usage: "the URL of Maven Central's portal, to upload there; --maven-repository is then only read"},
		{Name: "maven-gpg-key", Usage: "the key that signs for the portal, in place of gpg's default"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	to, err := ecosystem.ParseDestination("maven-repository", flags["maven-repository"], "java", c.WorkDir)
	if err != nil {
		return nil, err
	}
	var repository ecosystem.Registry = folder{to}
	if to.URL != "" {
		repository, err = server{c, to.URL, flags["maven-server-id"]}, c.Need("java", "mvn")
	}
	if address := flags["maven-portal"]; address != "" && err == nil {
		return openPortal(repository, address, flags["maven-gpg-key"], c)
	}
	return repository, err
}

func (server) Order(files []ecosystem.File) []ecosystem.File { return deployed(files) }

// deployed leaves out checksums and metadata, which each kind of repository makes its own way.
func deployed(files []ecosystem.File) []ecosystem.File {
	return slices.DeleteFunc(ecosystem.EndingIn(files, ".jar", ".pom"), func(f ecosystem.File) bool {
		group, artifact, _ := strings.Cut(f.Artifact.RegistryName, ":")
		return path.Dir(f.Path) != path.Join("java", strings.ReplaceAll(group, ".", "/"), artifact, f.Artifact.RegistryVersion)
	})
}

type fileCoordinates struct{ group, artifact, version, packaging, classifier string }

func coordinatesOf(f ecosystem.File) fileCoordinates {
	c := fileCoordinates{version: f.Artifact.RegistryVersion, packaging: path.Ext(f.Path)[1:]}
	c.group, c.artifact, _ = strings.Cut(f.Artifact.RegistryName, ":")
	stem := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
	c.classifier = strings.TrimPrefix(strings.TrimPrefix(stem, c.artifact+"-"+c.version), "-")
	return c
}

func (m server) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	c := coordinatesOf(f)
	spec := strings.TrimSuffix(strings.Join([]string{c.group, c.artifact, c.version, c.packaging, c.classifier}, ":"), ":")
	// The user's own local repository may hold a copy that was never published.
	dir, err := m.mvn(ctx, mavenCopy, "-Dmaven.repo.local="+filepath.Join(m.Scratch, "m2"),
		"-Dartifact="+spec, "-DoutputDirectory=found")
	// The second wording is for a POM that Maven already missed while it fetched the jar.
	name := regexp.QuoteMeta(f.Artifact.RegistryName)
	notFound := regexp.MustCompile(`Could not find artifact ` + name + `:|` + name + `:\S+ was not found in`)
	if err != nil && notFound.MatchString(err.Error()) {
		return ecosystem.Absent, nil
	}
	if err != nil {
		return ecosystem.Absent, err
	}
	return ecosystem.Compare(f, filepath.Join(dir, "found", path.Base(f.Path)))
}

func (m server) Upload(ctx context.Context, f ecosystem.File) error {
	c := coordinatesOf(f)
	_, err := m.mvn(ctx, mavenDeploy, "-Durl="+m.url, "-DrepositoryId="+m.id, "-Dfile="+f.Local, "-DgeneratePom=false",
		"-DgroupId="+c.group, "-DartifactId="+c.artifact, "-Dversion="+c.version, "-Dpackaging="+c.packaging, "-Dclassifier="+c.classifier)
	return err
}

// mvn runs a goal in a new project, and returns the project's folder.
func (m server) mvn(ctx context.Context, args ...string) (string, error) {
	dir, err := m.NewFolder()
	if err != nil {
		return "", err
	}
	address := html.EscapeString(m.url)
	withoutCentral := ""
	if m.id != "central" {
		withoutCentral = "<repository><id>central</id><url>" + address + "</url>" +
			"<releases><enabled>false</enabled></releases><snapshots><enabled>false</enabled></snapshots></repository>"
	}
	project := filepath.Join(dir, "pom.xml")
	if err := os.WriteFile(project, fmt.Appendf(nil, mavenProject, html.EscapeString(m.id), address, withoutCentral), 0o644); err != nil {
		return "", err
	}
	_, err = m.Run(ctx, "mvn", append([]string{"--batch-mode", "--quiet", "--file", project}, args...)...)
	return dir, err
}

// CompiledForm implements ecosystem.Compiled.
func (Language) CompiledForm() (archive, code string) { return ".jar", ".class" }
