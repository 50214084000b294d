package clients_test

import (
	"archive/zip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// testDotnet restores the source packages from folder feeds, and asks MSBuild
// what it would compile and embed. Nothing is compiled: that takes the core
// Pulumi package, and the tests use no NuGet registry.
func testDotnet(t *testing.T, built packs) {
	sh := project(t, "dotnet")
	sh.Env = []string{"DOTNET_CLI_HOME=" + t.TempDir(), "NUGET_PACKAGES=" + t.TempDir(), "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1"}
	core := t.TempDir()
	restore := []string{"restore", "--disable-build-servers", "--source", built["gcp.dotnet.pack"], "--source", built["clock.dotnet.pack"], "--source", core}
	_, err := sh.Try(t, "dotnet", restore...)
	require.ErrorContains(t, err, "Unable to find package Pulumi. ")

	writeEmptyCorePackage(t, core)
	sh.Run(t, "dotnet", restore...)
	var evaluated struct {
		Items struct {
			Compile, EmbeddedResource []struct{ FullPath, LogicalName string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(sh.Run(t, "dotnet", "msbuild", "-getItem:Compile,EmbeddedResource")), &evaluated))

	sources := map[string]string{}
	for _, item := range evaluated.Items.Compile {
		sources[item.FullPath[strings.LastIndex(item.FullPath, "/pulumi.")+1:]] = read(t, item.FullPath)
	}
	require.Contains(t, sources["pulumi.gcp/9.35.1/src/GkeOnPrem/BareMetalCluster.cs"], "class BareMetalCluster ")
	require.Contains(t, sources["pulumi.clock/1.2.3-alpha.4/src/Extras/Chime.cs"], "class Chime")

	resources := map[string]string{}
	for _, item := range evaluated.Items.EmbeddedResource {
		resources[item.LogicalName] = read(t, item.FullPath)
	}
	for id, version := range map[string]string{"Pulumi.Gcp": "9.35.1", "Pulumi.Clock": "1.2.3-alpha.4"} {
		require.Contains(t, sources[strings.ToLower(id)+"/"+version+"/src/Utilities.cs"], `GetManifestResourceStream("`+id+`.version.txt")`)
		require.Equal(t, version, strings.TrimSpace(resources[id+".version.txt"]))
		require.Contains(t, resources[id+".pulumi-plugin.json"], `"version": "`+version+`"`)
	}
}

// writeEmptyCorePackage gives restore the name that it insists on, and no code.
func writeEmptyCorePackage(t *testing.T, feed string) {
	file, err := os.Create(filepath.Join(feed, "Pulumi.3.76.1.nupkg"))
	require.NoError(t, err)
	defer file.Close()
	archive := zip.NewWriter(file)
	nuspec, err := archive.Create("Pulumi.nuspec")
	require.NoError(t, err)
	_, err = io.WriteString(nuspec, `<package><metadata>
		<id>Pulumi</id><version>3.76.1</version><authors>test</authors><description>Empty.</description>
	</metadata></package>`)
	require.NoError(t, err)
	require.NoError(t, archive.Close())
}
