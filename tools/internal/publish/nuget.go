package publish

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// nugetProject downloads one package, without its dependencies or a framework.
const nugetProject = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>netstandard2.0</TargetFramework>
    <DisableImplicitFrameworkReferences>true</DisableImplicitFrameworkReferences>
    <NuGetAudit>false</NuGetAudit>
    <RestoreRootConfigDirectory>%s</RestoreRootConfigDirectory>
  </PropertyGroup>
  <ItemGroup><PackageDownload Include="%s" Version="[%s]" /></ItemGroup>
</Project>`

type nuget struct {
	clients
	destination
}

func newNuGet(options Options, c clients) (registry, error) {
	to, err := parseDestination("nuget-source", options.NuGetSource, "dotnet", c.workDir)
	if err != nil {
		return nil, err
	}
	return nuget{c, to}, c.need("dotnet", "dotnet")
}

func (nuget) order(files []file) []file { return endingIn(files, ".nupkg") }

func (n nuget) source() string { return cmp.Or(n.folder, n.url) }

func (n nuget) lookUp(ctx context.Context, f file) (presence, error) {
	if _, err := os.Stat(n.folder); n.folder != "" && errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	}
	dir, err := n.newFolder()
	if err != nil {
		return absent, err
	}
	project, packages := filepath.Join(dir, "find.csproj"), filepath.Join(dir, "packages")
	content := fmt.Appendf(nil, nugetProject,
		html.EscapeString(n.workDir), html.EscapeString(f.artifact.RegistryName), html.EscapeString(f.artifact.RegistryVersion))
	if err := os.WriteFile(project, content, 0o644); err != nil {
		return absent, err
	}
	_, err = n.run(ctx, "dotnet", "restore", project, "--source", n.source(), "--packages", packages, "--no-cache", "--disable-build-servers")
	const noSuchPackage, noSuchVersion = "NU1101", "NU1102"
	if err != nil && (strings.Contains(err.Error(), noSuchPackage) || strings.Contains(err.Error(), noSuchVersion)) {
		return absent, nil
	}
	if err != nil {
		return absent, err
	}

	found, err := fs.Glob(os.DirFS(packages), "*/*/*.nupkg")
	if err != nil || len(found) != 1 {
		return absent, fmt.Errorf("dotnet restored %d packages in place of one", len(found))
	}
	theirs, theirErr := unsignedContents(filepath.Join(packages, found[0]))
	ours, ourErr := unsignedContents(f.local)
	return presenceOf(maps.EqualFunc(ours, theirs, bytes.Equal)), errors.Join(theirErr, ourErr)
}

// unsignedContents returns a package's files without the signature that a
// gallery adds to what it is given.
func unsignedContents(nupkg string) (fileset.Files, error) {
	entries, err := archive.ReadZip(nupkg)
	if err != nil {
		return nil, err
	}
	files := fileset.Files{}
	for _, entry := range entries {
		if files[entry.Name], err = entry.Bytes(); err != nil {
			return nil, err
		}
	}
	delete(files, ".signature.p7s")
	return files, nil
}

func (n nuget) upload(ctx context.Context, f file) error {
	if n.folder != "" {
		if err := os.MkdirAll(n.folder, 0o755); err != nil {
			return err
		}
	}
	_, err := n.run(ctx, "dotnet", "nuget", "push", f.local, "--source", n.source())
	return err
}
