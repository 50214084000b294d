package maven

import (
	"fmt"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// CoreName implements ecosystem.Inspector.
func (Language) CoreName() string { return "com.pulumi:pulumi" }

// Inspect finds the package in a Maven repository, by the layout that Maven
// itself relies on, and leaves the repository's other artifacts behind.
func (Language) Inspect(files fileset.Files, expected ecosystem.Identity) (found ecosystem.Identity, packed ecosystem.Packed, err error) {
	group, artifact, _ := strings.Cut(expected.Name, ":")
	artifactDir := path.Join(strings.ReplaceAll(group, ".", "/"), artifact)

	var versionDirs []string
	for _, name := range files.Names() {
		dir := path.Dir(name)
		version := path.Base(dir)
		if strings.HasSuffix("/"+name, "/"+path.Join(artifactDir, version, artifact+"-"+version+".pom")) {
			if version == expected.Version {
				versionDirs = []string{dir}
				break
			}
			versionDirs = append(versionDirs, dir)
		}
	}
	if len(versionDirs) != 1 {
		return found, packed, fmt.Errorf("expected a Maven repository with one version of %s (%s/<version>/%s-<version>.pom), found %d",
			expected.Name, artifactDir, artifact, len(versionDirs))
	}

	found = ecosystem.Identity{Name: expected.Name, Version: path.Base(versionDirs[0])}
	packed.Files = fileset.Files{}
	for name, content := range files {
		// The bookkeeping files of a local repository are of no use elsewhere.
		if base := path.Base(name); path.Dir(name) == versionDirs[0] && strings.HasPrefix(base, artifact+"-") && !strings.HasSuffix(base, ".lastUpdated") {
			packed.Files[path.Join(artifactDir, found.Version, base)] = content
		}
	}
	if packed.Files[artifactDir+"/maven-metadata.xml"], err = makeMavenMetadata(coordinates{group, artifact, found.Version}); err != nil {
		return found, packed, err
	}
	addChecksums(packed.Files)
	stem := path.Join(artifactDir, found.Version, artifact+"-"+found.Version)
	for _, suffix := range []string{".pom", "-sources.jar", ".jar"} {
		if _, exists := packed.Files[stem+suffix]; exists {
			packed.Primary = stem + suffix
		}
	}
	return found, packed, nil
}
