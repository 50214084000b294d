package nuget

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// targetsTemplate compiles the sources into the consuming project and embeds the
// resources under the names that the SDK looks up. %[1]s is the package's id.
const targetsTemplate = `<Project>
  <ItemGroup>
    <Compile Include="$(MSBuildThisFileDirectory)../src/**/*.cs" Visible="false" />
    <EmbeddedResource Include="$(MSBuildThisFileDirectory)../content/version.txt" LogicalName="%[1]s.version.txt" Visible="false" />
    <EmbeddedResource Include="$(MSBuildThisFileDirectory)../content/pulumi-plugin.json" LogicalName="%[1]s.pulumi-plugin.json" Visible="false" />
  </ItemGroup>
</Project>
`

const relationshipsTemplate = `<?xml version="1.0" encoding="utf-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  <Relationship Type="http://schemas.microsoft.com/packaging/2010/07/manifest" Target="/%s.nuspec" Id="manifest" />
</Relationships>
`

// Pack implements ecosystem.Ecosystem, with a NuGet package of an assembly or, without a compiler, of sources.
func (Language) Pack(ctx context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	project, err := readProject(request)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	facts, err := request.Facts()
	if err != nil {
		return ecosystem.Packed{}, err
	}

	id, group := request.Name, nuspecGroup{Dependencies: project.dependencies(facts.Requires[coreName])}
	entries := archive.Entries{archive.NewEntry("buildTransitive/"+id+".targets", fmt.Appendf(nil, targetsTemplate, id))}
	if request.Compiler != "" {
		if entries, err = compile(ctx, request, project, &group); err != nil {
			return ecosystem.Packed{}, err
		}
		request.Sources = slices.DeleteFunc(request.Sources, isCode)
	}
	spec, err := makeNuspec(request, group)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	entries = append(entries, archive.NewEntry("_rels/.rels", fmt.Appendf(nil, relationshipsTemplate, id)), archive.NewEntry(id+".nuspec", spec))
	for _, source := range request.Sources {
		if name := packagePath(source.Name, id); name != "" {
			// NuGet reads names as URIs.
			entries = append(entries, source.Renamed((&url.URL{Path: name}).EscapedPath()))
		}
	}
	types, err := contentTypes(entries)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	nupkg, err := archive.Zip(entries, archive.Entries{archive.NewEntry("[Content_Types].xml", types)})
	withoutBuild, _, _ := strings.Cut(request.Version, "+")
	name := id + "." + withoutBuild + ".nupkg"
	return ecosystem.Packed{Files: fileset.Files{name: nupkg}, Primary: name}, err
}

func isCode(source archive.Entry) bool { return path.Ext(source.Name) == ".cs" }

// packagePath returns a source's place in the package, or "" to leave it out.
func packagePath(source, id string) string {
	switch source {
	case ".gitattributes", ".gitignore", id + ".csproj":
		return ""
	case LogoFile, ecosystem.ReadmeFile, ecosystem.LicenseFile:
		return source
	case "version.txt", "pulumi-plugin.json": // Pulumi's language host finds the plugin by these.
		return "content/" + source
	}
	return "src/" + source
}

// contentTypes returns the list of parts that the Open Packaging Conventions require.
func contentTypes(entries archive.Entries) ([]byte, error) {
	type contentType struct {
		Extension   string `xml:",attr,omitempty"`
		PartName    string `xml:",attr,omitempty"`
		ContentType string `xml:",attr"`
	}
	const opaque = "application/octet-stream"
	var list struct {
		XMLName  struct{} `xml:"http://schemas.openxmlformats.org/package/2006/content-types Types"`
		Default  []contentType
		Override []contentType
	}
	byExtension := map[string]string{}
	for _, name := range slices.Sorted(slices.Values(entries.Names())) {
		if extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); extension != "" {
			byExtension[extension] = opaque
		} else {
			list.Override = append(list.Override, contentType{PartName: "/" + name, ContentType: opaque})
		}
	}
	byExtension["rels"] = "application/vnd.openxmlformats-package.relationships+xml"
	for _, extension := range slices.Sorted(maps.Keys(byExtension)) {
		list.Default = append(list.Default, contentType{Extension: extension, ContentType: byExtension[extension]})
	}
	return ecosystem.MarshalXML(list)
}
