package nuget

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const lockFile = "packages.lock.json"

// Stage implements ecosystem.Stager. NuGet's own folder of packages would keep a local SDK for ever.
func (Language) Stage(p *ecosystem.Project, top string) (ecosystem.Staging, error) {
	packages := path.Join(p.Dir, ".nuget") // MSBuild compiles nothing from a folder with a dot.
	manifests := slices.DeleteFunc(p.Files.Names(), func(name string) bool {
		return !isProjectFile(name) && !slices.Contains([]string{".config", ".nupkg", ".props"}, strings.ToLower(path.Ext(name)))
	})
	return ecosystem.Staging{
		Inputs:    append(manifests, p.Named(lockFile)...),
		Installed: []string{path.Join(p.Dir, "obj"), path.Join(p.Dir, "bin"), packages},
		Env:       []string{"NUGET_PACKAGES=" + filepath.Join(top, packages)},
	}, relock(p)
}

// relock gives the lock file today's checksum of each local SDK.
func relock(p *ecosystem.Project) error {
	file := path.Join(p.Dir, lockFile)
	if !p.Has(file) {
		return nil
	}
	return p.Edit(file, func(text []byte) ([]byte, error) {
		var lock struct {
			Dependencies map[string]map[string]struct{ Resolved string }
		}
		err := json.Unmarshal(text, &lock)
		for framework, locked := range lock.Dependencies {
			for id, entry := range locked {
				if artifact := path.Join(p.Dir, ecosystem.VendorDir, id+"."+entry.Resolved+".nupkg"); p.Has(artifact) && err == nil {
					sum := sha512.Sum512(p.Files[artifact])
					text, err = edit.JSON(text, base64.StdEncoding.EncodeToString(sum[:]), "dependencies", framework, id, "contentHash")
				}
			}
		}
		return text, err
	})
}
