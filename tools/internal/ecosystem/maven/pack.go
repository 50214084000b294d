package maven

import (
	"context"
	"crypto/sha1"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// The folders of the generated Gradle project.
const (
	sourceRoot   = "src/main/java/"
	resourceRoot = "src/main/resources/"
)

// Pack implements ecosystem.Ecosystem, with a Maven repository that holds the POM,
// a sources jar and, given classes, a class jar.
func (Language) Pack(_ context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	self, dir, stem := locate(request.Name, request.Version)
	resources, err := jarResources(request, strings.ReplaceAll(self.Group+"."+self.Artifact, ".", "/")+"/")
	if err != nil {
		return ecosystem.Packed{}, err
	}
	manifest := jarManifest()

	files := fileset.Files{}
	packed := ecosystem.Packed{Files: files, Primary: stem + "-sources.jar"}
	if files[packed.Primary], err = archive.Zip(manifest, slices.Concat(request.Sources.Moved(sourceRoot, ""), resources)); err != nil {
		return packed, err
	}
	hasClasses := len(request.Compiled) > 0
	if hasClasses {
		packed.Primary = stem + ".jar"
		if files[packed.Primary], err = archive.Zip(manifest, slices.Concat(request.Compiled, resources)); err != nil {
			return packed, err
		}
	}
	facts, err := request.Facts()
	if err != nil {
		return packed, err
	}
	if files[stem+".pom"], err = makePOM(request.SDK, facts.Requires, self, hasClasses); err != nil {
		return packed, err
	}
	if request.Additions != nil {
		if files[stem+".pom"], err = extendPOM(files[stem+".pom"], request.Additions); err != nil {
			return packed, err
		}
	}
	if files[dir+metadataFile], err = makeMavenMetadata(self); err != nil {
		return packed, err
	}
	addChecksums(files)
	return packed, nil
}

// locate returns an artifact's folder in a repository, and the start of its files' paths.
func locate(name, version string) (self coordinates, dir, stem string) {
	group, artifact, _ := strings.Cut(name, ":")
	dir = strings.ReplaceAll(group, ".", "/") + "/" + artifact + "/"
	return coordinates{group, artifact, version}, dir, fmt.Sprintf("%s%s/%s-%[2]s", dir, version, artifact)
}

func jarManifest() archive.Entries {
	return archive.Entries{archive.NewEntry("META-INF/MANIFEST.MF", []byte("Manifest-Version: 1.0\r\n\r\n"))}
}

// addChecksums gives each file the checksum that Maven asks for.
func addChecksums(files fileset.Files) {
	for _, name := range files.Names() {
		if !strings.HasSuffix(name, ".sha1") {
			files[name+".sha1"] = fmt.Appendf(nil, "%x", sha1.Sum(files[name]))
		}
	}
}

// pluginDescription is plugin.json, by which the language host finds an SDK's plugin.
type pluginDescription struct {
	Resource         bool              `json:"resource"`
	Name             string            `json:"name,omitempty"`
	Version          string            `json:"version,omitempty"`
	Server           string            `json:"server,omitempty"`
	Parameterization *parameterization `json:"parameterization,omitempty"`
}

type parameterization struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Value   []byte `json:"value"`
}

// jarResources returns what both jars hold: the project's resources, and the two
// that upstream's Gradle build would write for the SDK to look up.
func jarResources(request ecosystem.PackRequest, dir string) (archive.Entries, error) {
	info := request.Info
	description := pluginDescription{Resource: true, Name: info.Name, Version: info.Version, Server: info.PluginDownloadURL}
	if p := info.Parameterization; p != nil {
		description.Parameterization = &parameterization{Name: info.Name, Version: info.Version, Value: p.Parameter}
		description.Name, description.Version = p.BaseProvider.Name, p.BaseProvider.Version
	}
	pluginJSON, err := json.MarshalIndent(description, "", "  ")
	if err != nil {
		return nil, err
	}
	resources := request.Sources.Moved(resourceRoot, "")
	for _, entry := range archive.Compress(fileset.Files{dir + "plugin.json": append(pluginJSON, '\n'), dir + "version.txt": []byte(info.Version)}) {
		if _, found := resources.Find(entry.Name); !found {
			resources = append(resources, entry)
		}
	}
	return append(resources, request.Sources.Moved(ecosystem.LicenseFile, "META-INF/"+ecosystem.LicenseFile)...), nil
}
