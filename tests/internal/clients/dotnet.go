package clients

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

// DotnetFeed returns the corpus's folder feed with the core SDK's API, or "" if tools/test was given no corpus.
func DotnetFeed() string {
	if corpus := os.Getenv("RULES_PULUMI_CORPUS"); corpus != "" {
		return filepath.Join(corpus, "dotnet")
	}
	return ""
}

// Dotnet6 returns the root of a .NET SDK that has the reference assemblies of net6.0. It skips the test without a corpus.
func Dotnet6(t testing.TB) string {
	t.Helper()
	if DotnetFeed() == "" {
		t.Skip("compiling C# takes the core SDK's API from a corpus")
	}
	const spec = "dotnet-sdk=6.0.428"
	dir := shared(t, []string{spec}, func(s Shell) {
		s.Run(t, "micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge", "--prefix="+filepath.Join(s.Dir, "env"), spec)
	})
	return filepath.Join(dir, "env", "lib", "dotnet")
}

// CSharpCompiler returns the newest SDK's csc.dll, and the reference assemblies of net6.0.
func CSharpCompiler(t testing.TB) (compiler string, framework []string) {
	t.Helper()
	framework, err := filepath.Glob(filepath.Join(Dotnet6(t), "packs/Microsoft.NETCore.App.Ref/*/ref/net6.0/*.dll"))
	check(t, err)
	compilers, err := filepath.Glob(filepath.Join(filepath.Dir(dotnetCommand(t)), "sdk/*/Roslyn/bincore/csc.dll"))
	check(t, err)
	return compilers[0], framework
}

func dotnetCommand(t testing.TB) string {
	dotnet, err := exec.LookPath("dotnet")
	check(t, err)
	dotnet, err = filepath.EvalSymlinks(dotnet)
	check(t, err)
	return dotnet
}

// DotnetToolchain returns a toolchain of that compiler, net6.0 and the core SDK's API.
func DotnetToolchain(t testing.TB) *tooltest.Target {
	t.Helper()
	compiler, framework := CSharpCompiler(t)
	return tooltest.DotnetToolchain(t, dotnetCommand(t), compiler, append(framework, Only(t, DotnetFeed(), "Pulumi.*.nupkg")))
}

// Dotnet6Build builds the project in Dir with the SDK of Dotnet6, which needs no feed but the corpus's and those given.
func (s Shell) Dotnet6Build(t testing.TB, feeds ...string) (string, error) {
	t.Helper()
	config := `<configuration><packageSources><clear/><add key="core" value="` + DotnetFeed() + `"/>`
	for _, feed := range feeds {
		config += `<add key="` + feed + `" value="` + feed + `" allowInsecureConnections="true"/>`
	}
	s.Write(t, "nuget.config", config+"</packageSources></configuration>")
	s.Env = append(s.Env, "DOTNET_ROOT="+Dotnet6(t), "DOTNET_CLI_HOME="+t.TempDir(), "NUGET_PACKAGES="+t.TempDir(), "MSBUILDDISABLENODEREUSE=1",
		"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1")
	return s.Try(t, filepath.Join(Dotnet6(t), "dotnet"), "build", "--output=bin", "-p:UseSharedCompilation=false", "-p:UseAppHost=false")
}
