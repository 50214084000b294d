package nuget

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// projectFile is what we read of a csproj.
type projectFile struct {
	Framework  string             `xml:"PropertyGroup>TargetFramework"`
	References []packageReference `xml:"ItemGroup>PackageReference"`
	Resources  []struct {
		Include     string `xml:",attr"`
		LogicalName string `xml:",attr"`
	} `xml:"ItemGroup>EmbeddedResource"`
}

type packageReference struct {
	Include       string `xml:",attr"`
	Version       string `xml:",attr"`
	PrivateAssets string `xml:",attr"`
}

// localFeed adds to the user's feeds, where upstream's RestoreSources hides them.
const localFeed = `	<PropertyGroup>
		<RestoreAdditionalProjectSources>$(RestoreAdditionalProjectSources);$(MSBuildThisFileDirectory)` + ecosystem.VendorDir + `</RestoreAdditionalProjectSources>
	</PropertyGroup>
`

// Vendor keeps the NuGet package.
func (Language) Vendor(_ ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	return ecosystem.VendorFile(pack, ".nupkg")
}

// Link sets the package references of the csproj, and makes the local ones a feed.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, _ string) error {
	name, err := ecosystem.OnlyFile(folder, ".csproj")
	if err != nil {
		return err
	}
	var generated projectFile
	head, err := withoutReferences(folder[name])
	if err := cmp.Or(err, xml.Unmarshal(folder[name], &generated)); err != nil {
		return fmt.Errorf("the generated %s is not an MSBuild project: %w", name, err)
	}
	project := bytes.NewBuffer(append(bytes.TrimRight(head, "\n"), '\n'))
	if slices.ContainsFunc(dependencies, func(d ecosystem.ProjectDependency) bool { return d.Reference != "" }) {
		project.WriteString(localFeed)
	}
	project.WriteString("\t<ItemGroup>\n")
	refer := func(id, version string) {
		fmt.Fprintf(project, "\t\t<PackageReference Include=\"%s\" Version=\"%s\" />\n", html.EscapeString(id), html.EscapeString(version))
	}
	core := slices.IndexFunc(generated.References, func(r packageReference) bool { return r.Include == coreName })
	if core >= 0 && !slices.ContainsFunc(dependencies, ecosystem.ProjectDependency.IsCore) {
		refer(coreName, generated.References[core].Version)
	}
	for _, dependency := range dependencies {
		version, _, _ := strings.Cut(dependency.Version, "+") // To NuGet, build metadata is no part of it.
		refer(dependency.Name, cmp.Or(version, "*"))
	}
	project.WriteString("\t</ItemGroup>\n\n</Project>\n")
	folder[name] = project.Bytes()
	return nil
}

// withoutReferences returns a csproj up to its end tag, less the groups in which
// the generator names packages and feeds.
func withoutReferences(project []byte) ([]byte, error) {
	groups, endTag, err := ecosystem.XMLChildren(project)
	if err != nil {
		return nil, err
	}
	kept := slices.Clone(project[:endTag])
	for _, group := range slices.Backward(groups) {
		var holds struct{ RestoreSources, PackageReference *struct{} }
		if err := xml.Unmarshal(project[group.Start:group.End], &holds); err != nil {
			return nil, err
		}
		if holds.RestoreSources != nil || holds.PackageReference != nil {
			kept = slices.Concat(bytes.TrimRight(kept[:group.Start], " \t"), bytes.TrimPrefix(kept[group.End:], []byte("\n")))
		}
	}
	return kept, nil
}
