package maven

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const (
	// mavenDownload reads from a URL, where resolving an artifact would ask a mirror, or the repositories of a profile.
	mavenDownload = "org.codehaus.mojo:wagon-maven-plugin:2.0.2:download-single"
	mavenDeploy   = "org.apache.maven.plugins:maven-deploy-plugin:3.1.4:deploy-file"
	mavenSettings = "org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-settings"
)

// mavenProject keeps Maven from reading one of the user's.
const mavenProject = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>publish</groupId>
  <artifactId>publish</artifactId>
  <version>1</version>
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
	dir, err := m.mvn(ctx, mavenDownload, "-Dwagon.url="+m.url, "-Dwagon.serverId="+m.id,
		"-Dwagon.fromFile="+strings.TrimPrefix(f.Path, "java/"), "-Dwagon.toFile=found")
	if err != nil && notFound.MatchString(err.Error()) {
		return ecosystem.Absent, nil
	}
	if err != nil {
		return ecosystem.Absent, err
	}
	return ecosystem.Compare(f, filepath.Join(dir, "found"))
}

// notFound matches the goal's own failure, and not one to fetch the plugin.
var notFound = regexp.MustCompile(`(?i)Error handling resource: resource missing at`)

// Vet refuses a server that Maven has no entry for. Only an upload shows whether the entry's password is right.
func (m server) Vet(ctx context.Context, _ []ecosystem.File) error {
	dir, err := m.mvn(ctx, mavenSettings, "-Doutput=settings.xml")
	if err != nil {
		return err
	}
	var settings struct {
		Servers []string `xml:"servers>server>id"`
	}
	content, err := os.ReadFile(filepath.Join(dir, "settings.xml"))
	if err == nil {
		// The file's first line names the platform's encoding, which the decoder may not know.
		err = xml.Unmarshal(content[max(0, bytes.Index(content, []byte("<settings"))):], &settings)
	}
	if err == nil && !slices.Contains(settings.Servers, m.id) {
		return fmt.Errorf("mvn has no credentials for %s; add a <server> with <id>%s</id> to settings.xml, or name another with --maven-server-id",
			ecosystem.Server(m.url), m.id)
	}
	return err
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
	project := filepath.Join(dir, "pom.xml")
	if err := os.WriteFile(project, []byte(mavenProject), 0o644); err != nil {
		return "", err
	}
	_, err = m.Run(ctx, "mvn", append([]string{"--batch-mode", "--quiet", "--file", project}, args...)...)
	return dir, err
}

// CompiledForm implements ecosystem.Compiled.
func (Language) CompiledForm() (archive, code string) { return ".jar", ".class" }
