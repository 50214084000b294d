package release_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// testDotnetConsumer compiles against cert, which must bring key along, and reads what the SDKs would read of themselves.
func testDotnetConsumer(t *testing.T, feed string) {
	sh := clients.Shell{Dir: t.TempDir()}
	require.NoError(t, os.CopyFS(sh.Dir, os.DirFS("testdata/dotnet")))
	_, err := sh.Dotnet6Build(t, feed)
	require.NoError(t, err)
	sh.Env = []string{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"}
	require.Equal(t, strings.ReplaceAll("Acme.Cert 1.4.0.0 $V $V\nAcme.Key 1.4.0.0 $V $V\n", "$V", version),
		sh.Run(t, filepath.Join(clients.Dotnet6(t), "dotnet"), "bin/Consumer.dll"))
}

func TestCompiledDotnet(t *testing.T) {
	t.Parallel()
	w := tooltest.Workspace{Dotnet: clients.DotnetToolchain(t)}
	_, cert := exampleSDKs(w, version, "dotnet")
	dir := release(t, cert)
	files := unpack(t, dir)
	const inside = "dotnet/Acme.Cert." + version + ".nupkg!"
	require.Contains(t, files[inside+"lib/net6.0/Acme.Cert.xml"], "A certificate for a web server.")
	require.Contains(t, files[inside+"lib/net6.0/Acme.Cert.pdb"], "Certificate.cs")
	require.NotContains(t, files, inside+"src/Web/Certificate.cs")
	for _, want := range []string{`targetFramework="net6.0"`, `id="Pulumi" version="[3.107.1,4)"`, `/Apache-2.0</licenseUrl>`} {
		require.Contains(t, files[inside+"Acme.Cert.nuspec"], want)
	}
	require.NotContains(t, files["manifest.json"], "sourceOnly")

	_, again := exampleSDKs(w, version, "dotnet")
	require.Equal(t, files["SHA256SUMS"], read(t, release(t, again), "SHA256SUMS"), "compiled in another folder")

	t.Run("a project", func(t *testing.T) { testDotnetConsumer(t, filepath.Join(dir, "dotnet")) })
	t.Run("a generated program", func(t *testing.T) {
		project := tooltest.Program{Workspace: w, Dir: "../../examples/release/site", LocalDependencies: []tooltest.Local{cert}}.MustGenerate(t, "dotnet")
		sh := clients.Shell{Dir: t.TempDir()}
		require.NoError(t, os.CopyFS(sh.Dir, os.DirFS(project.Dir)))
		// The SDK that has a framework's assemblies without a feed is of that framework.
		csproj := filepath.Base(clients.Only(t, sh.Dir, "*.csproj"))
		require.Contains(t, read(t, sh.Dir, csproj), ">net8.0<")
		sh.Write(t, csproj, strings.Replace(read(t, sh.Dir, csproj), ">net8.0<", ">net6.0<", 1))
		_, err := sh.Dotnet6Build(t)
		require.NoError(t, err)
		require.FileExists(t, filepath.Join(sh.Dir, "bin", "Acme.Key.dll"))
	})
	t.Run("a dependency that is not there", func(t *testing.T) {
		_, alone := exampleSDKs(w, version, "dotnet")
		alone.LocalDependencies = nil
		_, _, err := alone.Pack(t, "dotnet")
		require.ErrorContains(t, err, "the compiler had no assembly for Acme.Key; add a compiled package")
	})
}
