package nuget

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

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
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

type registry struct {
	ecosystem.Clients
	ecosystem.Destination
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "nuget-source", Usage: "the folder or URL of the NuGet feed"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	to, err := ecosystem.ParseDestination("nuget-source", flags["nuget-source"], "dotnet", c.WorkDir)
	if err != nil {
		return nil, err
	}
	return registry{c, to}, c.Need("dotnet", "dotnet")
}

func (registry) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".nupkg")
}

func (n registry) source() string { return cmp.Or(n.Folder, n.URL) }

func (n registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	if _, err := os.Stat(n.Folder); n.Folder != "" && errors.Is(err, fs.ErrNotExist) {
		return ecosystem.Absent, nil
	}
	dir, err := n.NewFolder()
	if err != nil {
		return ecosystem.Absent, err
	}
	settings, err := n.layerSettings(dir)
	if err != nil {
		return ecosystem.Absent, err
	}
	project, packages := filepath.Join(dir, "find.csproj"), filepath.Join(dir, "packages")
	content := fmt.Appendf(nil, nugetProject,
		propertyText(settings), html.EscapeString(f.Artifact.RegistryName), html.EscapeString(f.Artifact.RegistryVersion))
	if err := os.WriteFile(project, content, 0o644); err != nil {
		return ecosystem.Absent, err
	}
	_, err = n.Run(ctx, "dotnet", "restore", project, "--source", n.source(), "--packages", packages, "--no-cache", "--disable-build-servers")
	const noSuchPackage, noSuchVersion = "NU1101", "NU1102"
	if ecosystem.Says(err, noSuchPackage, noSuchVersion) {
		return ecosystem.Absent, nil
	}
	if err != nil {
		return ecosystem.Absent, err
	}

	found, err := fs.Glob(os.DirFS(packages), "*/*/*.nupkg")
	if err != nil || len(found) != 1 {
		return ecosystem.Absent, fmt.Errorf("dotnet restored %d packages in place of one", len(found))
	}
	theirs, theirErr := unsignedContents(filepath.Join(packages, found[0]))
	ours, ourErr := unsignedContents(f.Local)
	return ecosystem.PresenceOf(maps.EqualFunc(ours, theirs, bytes.Equal)), errors.Join(theirErr, ourErr)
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

func (n registry) Upload(ctx context.Context, f ecosystem.File) error {
	if n.Folder != "" {
		if err := os.MkdirAll(n.Folder, 0o755); err != nil {
			return err
		}
	}
	_, err := n.Run(ctx, "dotnet", "nuget", "push", f.Local, "--source", n.source())
	if ecosystem.Says(err, "409 (") {
		return fmt.Errorf("the feed has %s %s already, but does not serve it yet; nuget.org takes up to an hour to validate a package, so wait for that",
			f.Artifact.RegistryName, f.Artifact.RegistryVersion)
	}
	return err
}

// Vet takes a folder for a place of the user's own, which has no conditions.
func (n registry) Vet(ctx context.Context, files []ecosystem.File) error {
	if n.URL == "" {
		return nil
	}
	return errors.Join(checkMetadata(files[0], isGallery(n.URL)), n.checkCredentials(ctx))
}

// CompiledForm implements ecosystem.Compiled.
func (Language) CompiledForm() (archive, code string) { return ".nupkg", ".dll" }
