package nuget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// compilerFlags are what MSBuild passes for upstream's project in a release build.
var compilerFlags = []string{
	"-nologo", "-nostdlib", "-target:library", "-nullable:enable", "-optimize", "-debug:portable", "-highentropyva",
	"-deterministic", "-codepage:65001", "-utf8output", "-warn:0", "-define:TRACE;RELEASE;NET;NETCOREAPP",
}

// assemblyInfo takes the framework's major version, the assembly's version and the package's.
const assemblyInfo = `[assembly: System.Runtime.Versioning.TargetFramework(".NETCoreApp,Version=v%d.0")]
[assembly: System.Reflection.AssemblyVersion("%[2]s")]
[assembly: System.Reflection.AssemblyFileVersion("%[2]s")]
[assembly: System.Reflection.AssemblyInformationalVersion("%s")]
`

// compile returns the package's lib folder, and fits the dependencies to what that was compiled against.
func compile(ctx context.Context, request ecosystem.PackRequest, project projectFile, group *nuspecGroup) (archive.Entries, error) {
	major, known := modernFramework(project.Framework)
	if !known {
		return nil, fmt.Errorf("its project has the TargetFramework %q, and only one such as net6.0 can be compiled", project.Framework)
	}
	dir, err := os.MkdirTemp("", "csc")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	found, err := readReferences(request.References, major)
	if err != nil {
		return nil, err
	}
	group.Framework = project.Framework
	for i, dependency := range group.Dependencies {
		if group.Dependencies[i].Version, err = found.narrow(dependency); err != nil {
			return nil, err
		}
	}
	if err := stage(request, project, major, found, dir); err != nil {
		return nil, err
	}
	if err := runCompiler(ctx, request, dir); err != nil {
		return nil, errors.Join(err, found.advice(group.Dependencies))
	}
	built, err := fileset.ReadDir(filepath.Join(dir, "out"))
	return archive.Compress(built).Moved("", "lib/"+project.Framework+"/"), err
}

// modernFramework returns the 6 of net6.0.
func modernFramework(moniker string) (major int, known bool) {
	major, _ = strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(moniker, "net"), ".0"))
	return major, major >= 5 && moniker == fmt.Sprintf("net%d.0", major)
}

// stage writes into dir all that the compiler reads, and the file of arguments that names it.
func stage(request ecosystem.PackRequest, project projectFile, major int, found references, dir string) error {
	version, err := semver.Parse(request.Version)
	if err != nil {
		return err
	}
	const maxPart = 65534 // Of an assembly's version.
	assemblyVersion := fmt.Sprintf("%d.%d.%d.0", min(version.Major, maxPart), min(version.Minor, maxPart), min(version.Patch, maxPart))
	// The language's version is the framework's default: C# 10 came with .NET 6.
	arguments := append([]string{fmt.Sprint("-langversion:", major+4), "-out:out/" + request.Name + ".dll", "-doc:out/" + request.Name + ".xml"}, compilerFlags...)
	for _, resource := range project.Resources {
		name := strings.ReplaceAll(resource.Include, `\`, "/")
		if _, exists := request.Sources.Find(name); !exists {
			return fmt.Errorf("its project embeds %q, which is not among its files; name one file of extra_files in each EmbeddedResource", name)
		}
		arguments = append(arguments, fmt.Sprintf(`-resource:"src/%s","%s"`, name, cmp.Or(resource.LogicalName, request.Name+"."+strings.ReplaceAll(name, "/", "."))))
	}
	for _, name := range found.assemblies.Names() {
		arguments = append(arguments, `-reference:"refs/`+name+`"`)
	}
	for _, source := range request.Sources {
		if isCode(source) {
			arguments = append(arguments, `"src/`+source.Name+`"`)
		}
	}
	return cmp.Or(
		fileset.Files{
			"AssemblyInfo.cs": fmt.Appendf(nil, assemblyInfo, major, assemblyVersion, request.Version),
			"arguments":       []byte(strings.Join(append(arguments, "AssemblyInfo.cs"), "\n")),
		}.WriteTo(dir),
		request.Sources.Extract(filepath.Join(dir, "src")),
		found.assemblies.WriteTo(filepath.Join(dir, "refs")),
		os.Mkdir(filepath.Join(dir, "out"), 0o755),
	)
}

func runCompiler(ctx context.Context, request ecosystem.PackRequest, dir string) error {
	runtime, runtimeErr := filepath.Abs(request.Runtime)
	compiler, compilerErr := filepath.Abs(request.Compiler)
	// The compiler sees its folder without symbolic links.
	real, realErr := filepath.EvalSymlinks(dir)
	if err := cmp.Or(runtimeErr, compilerErr, realErr); err != nil {
		return err
	}
	mapped := strings.NewReplacer(",", ",,", "=", "==").Replace(real)
	cmd := exec.CommandContext(ctx, runtime, "exec", compiler, "-noconfig", "-pathmap:"+mapped+"=/_/", "@arguments")
	cmd.Dir = real
	cmd.Env = append(cmd.Environ(), "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_gcServer=0", "DOTNET_TieredPGO=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		const shown = 5
		lines := strings.Split(strings.TrimSpace(string(output)), "\n")
		return fmt.Errorf("the C# compiler failed (%w):\n%s", err, strings.Join(lines[:min(len(lines), shown)], "\n"))
	}
	return nil
}
