package nuget

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	dotnet "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

var (
	// generatedReferences matches the groups in which the generator names packages and feeds.
	generatedReferences = regexp.MustCompile(`(?s)\t<PropertyGroup>\s*<RestoreSources>.*?</PropertyGroup>\n|\t<ItemGroup>\s*<PackageReference.*?</ItemGroup>\n`)
	coreReference       = regexp.MustCompile(`<PackageReference Include="Pulumi" [^>]*>`)
)

// localFeed adds to the user's feeds, where upstream's RestoreSources hides them.
const localFeed = `	<PropertyGroup>
		<RestoreAdditionalProjectSources>$(RestoreAdditionalProjectSources);$(MSBuildThisFileDirectory)` + ecosystem.VendorDir + `</RestoreAdditionalProjectSources>
	</PropertyGroup>
`

// ProgramGenerator returns Pulumi's C# generator.
func (Language) ProgramGenerator() ecosystem.ProgramGenerator {
	return ecosystem.Upstream{Program: dotnet.GenerateProgram, Project: dotnet.GenerateProject}
}

// Vendor keeps the NuGet package.
func (Language) Vendor(_ ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	return ecosystem.VendorFile(pack, ".nupkg")
}

// Link sets the package references of the csproj, and makes the local ones a feed.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	name, err := ecosystem.OnlyFile(folder, ".csproj")
	if err != nil {
		return err
	}
	generated := string(folder[name])

	var groups strings.Builder
	if slices.ContainsFunc(dependencies, func(d ecosystem.ProjectDependency) bool { return d.Reference != "" }) {
		groups.WriteString(localFeed)
	}
	groups.WriteString("\t<ItemGroup>\n")
	if !slices.ContainsFunc(dependencies, ecosystem.ProjectDependency.IsCore) {
		fmt.Fprintf(&groups, "\t\t%s\n", coreReference.FindString(generated))
	}
	for _, dependency := range dependencies {
		version, _, _ := strings.Cut(dependency.Version, "+") // To NuGet, build metadata is no part of it.
		fmt.Fprintf(&groups, "\t\t<PackageReference Include=\"%s\" Version=\"%s\" />\n",
			html.EscapeString(dependency.Name), html.EscapeString(cmp.Or(version, "*")))
	}
	groups.WriteString("\t</ItemGroup>\n")

	head, _, found := strings.Cut(generatedReferences.ReplaceAllString(generated, ""), "</Project>")
	if !found {
		return fmt.Errorf("the generated %s is not an MSBuild project", name)
	}
	folder[name] = []byte(strings.TrimRight(head, "\n") + "\n" + groups.String() + "\n</Project>\n")
	return nil
}
