package programs

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// With no feed but the project's own, NuGet finds the local packages and misses the core SDK.
func TestDotnetProjectResolvesLocalPackages(t *testing.T) {
	tls, cert := exampleSDKs()
	site := tooltest.Program{Dir: example + "site", LocalDependencies: []tooltest.Local{tls, cert}}
	shell := copyOut(t, site.MustGenerate(t, "dotnet").Dir)
	shell.Write(t, "nuget.config", "<configuration><packageSources><clear/></packageSources></configuration>")
	packages := t.TempDir()
	shell.Env = []string{
		"NUGET_PACKAGES=" + packages, "DOTNET_CLI_HOME=" + t.TempDir(),
		"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
	}

	_, err := shell.Try(t, "dotnet", "restore", "--disable-build-servers", "-p:NuGetAudit=false")
	require.ErrorContains(t, err, "Unable to find package Pulumi. ")
	require.DirExists(t, packages+"/example.cert/1.4.0")
	require.DirExists(t, packages+"/pulumi.tls/4.11.0")
}
