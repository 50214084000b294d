package nuget

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const trialProject = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <Nullable>enable</Nullable>
    <UseAppHost>false</UseAppHost>
    <NuGetAudit>false</NuGetAudit>
    <RestorePackagesPath>obj/packages</RestorePackagesPath>
    <RestoreAdditionalProjectSources>%s</RestoreAdditionalProjectSources>
  </PropertyGroup>
  <ItemGroup>
%s  </ItemGroup>
</Project>
`

const trialProgram = `using System.IO;
using System.Linq;
using System.Reflection;

var core = typeof(Pulumi.Resource).Assembly.GetName();
var assemblies = args.Select(id => Path.Combine(System.AppContext.BaseDirectory, id + ".dll")).Where(File.Exists).Select(Assembly.LoadFrom);
var types = assemblies.Append(Assembly.GetExecutingAssembly()).SelectMany(assembly => assembly.GetTypes());
System.Console.WriteLine($"{types.Count()} types compile and load on {core.Name} {core.Version}");
`

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"dotnet"} }

// Verify implements ecosystem.Verifier, short of constructing a resource.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	const reference = "    <PackageReference Include=\"%s\" Version=\"%s\" />\n"
	var references strings.Builder
	if !trial.HasCore() {
		fmt.Fprintf(&references, reference, "Pulumi", "3.*")
	}
	for _, artifact := range trial.Artifacts {
		fmt.Fprintf(&references, reference, propertyText(artifact.GetRegistryName()), propertyText("["+artifact.GetRegistryVersion()+"]"))
	}
	project := fmt.Appendf(nil, trialProject, propertyText(filepath.Join(trial.Release, "dotnet")), &references)
	if err := (fileset.Files{"Trial.csproj": project, "Program.cs": []byte(trialProgram)}).WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	trial.Env = append(trial.Env, "DOTNET_NOLOGO=1")
	if _, err := trial.Run(ctx, "dotnet", "build", "--disable-build-servers", "--verbosity=quiet", "-consoleLoggerParameters:ErrorsOnly;NoSummary", "--output=bin"); err != nil {
		return "", err
	}
	return trial.Summary(ctx, "dotnet", append([]string{filepath.Join("bin", "Trial.dll")}, trial.Names()...)...)
}
