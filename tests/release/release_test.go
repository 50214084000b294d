// Package release_test takes examples/release from a checkout to installed packages.
package release_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const (
	version       = "1.4.0-rc.1"
	pythonVersion = "1.4.0rc1"
)

// TestRelease is one story, since each Bazel server and each build costs seconds.
func TestRelease(t *testing.T) {
	w := checkout(t)
	cache := "--remote_cache=" + serve(t, webDAV(t.TempDir()))
	const upload = "--remote_upload_local_results"
	step := func(name string, run func(t *testing.T)) {
		if !t.Run(name, run) {
			t.FailNow()
		}
	}

	step("some languages need no other's toolchain", func(t *testing.T) { testOnlySome(t, w) })

	step("unstamped builds stay cached and are not published", func(t *testing.T) {
		require.NotEmpty(t, w.Actions(t, "build", "//:release", cache, upload))
		commitAndTag(t, w)
		require.Empty(t, ours(w.Actions(t, "build", "//:release", cache)))
		require.Contains(t, w.Fail(t, "run", "//:release", "--", "--languages=go", "--go-proxy=proxy", "--plugin-folder=proxy"),
			"cert has the placeholder version 1.4.0-dev.0; build with --stamp")
		require.NoDirExists(t, w.Path("proxy"))
		require.Contains(t, w.Fail(t, "run", "//:release", "--", "--//:version=1.4.0"), "such as a version flag, go before the --")
	})

	var built map[string]string
	step("a stamp reaches every manifest", func(t *testing.T) {
		w.Bazel(t, "build", "//...", "--config=release", cache, upload)
		requireVersion(t, w.Path("bazel-bin/release"))
		built = outputs(t, w)
	})

	t.Run("a version is that of the commit, and has one source", func(t *testing.T) {
		require.Contains(t, w.Fail(t, "build", "//:key_schema", "--config=release", "--//:version=1.4.0"),
			"version_flag gives the version 1.4.0, and STABLE_VERSION in the workspace status gives "+version)
		w.Bazel(t, "build", "//:key_schema", "--config=release", "--//:version=v"+version)
		w.Write(t, "uncommitted", "")
		require.Contains(t, w.Fail(t, "build", "//:key_schema", "--config=release"), "commit your changes")
		require.NoError(t, os.Remove(w.Path("uncommitted")))
	})
	t.Run("credentials stay away from Bazel", func(t *testing.T) { testCredentialsStayFromBazel(t, w) })
	t.Run("another checkout", func(t *testing.T) { testAnotherCheckout(t, built, cache) })

	t.Run("publishing", func(t *testing.T) {
		script := filepath.Join(t.TempDir(), "publish")
		w.Bazel(t, "run", "//:release", "--config=release", "--script_path="+script)
		require.NoError(t, os.RemoveAll(w.Path("NuGet.Config")), "it would hide the publisher's")
		p := newPublisher(t)
		p.script = script
		nuget := startRegistries(t, p)
		testPublishing(t, p)
		t.Run("install", func(t *testing.T) { testInstalling(t, p, nuget) })

		t.Run("a flag gives the same version to other bytes", func(t *testing.T) {
			w.Replace(t, "cert.yaml", "A certificate that signs mail.", "A certificate for mail.")
			commitAndTag(t, w)
			w.Bazel(t, "build", "//:release", "--//:version="+version, cache)
			requireVersion(t, w.Path("bazel-bin/release"))
			testConflict(t, p)
		})
	})

	t.Run("the provider reports the version of the stamp and of the flag", func(t *testing.T) {
		if testing.Short() {
			t.Skip("needs the example's own provider")
		}
		for flag, want := range map[string]string{"--config=release": version, "--//:version=1.9.0": "1.9.0"} {
			printed := w.Bazel(t, "run", "//:release", "--only=go", cache, flag, "--", "--verify", "--dry-run", "--go-proxy=new", "--plugin-folder=new")
			require.Contains(t, printed.Stdout+printed.Stderr, "reports version "+want+"\n")
		}
	})
	t.Run("plugins that would not work", func(t *testing.T) { testPluginRefusals(t, w) })
	t.Run("compatibility", func(t *testing.T) { testCompatibility(t, w) })
	t.Run("actions are fit for remote execution", func(t *testing.T) { testActions(t, w) })
}

func testOnlySome(t *testing.T, w *bazeltest.Workspace) {
	w.Bazel(t, "build", "//...", "--only=go,python")
	entries, err := os.ReadDir(w.Path("bazel-bin/release"))
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	require.Equal(t, []string{"SHA256SUMS", "go", "manifest.json", "plugins", "python"}, names)
	for _, toolchain := range []string{"dotnet", "java", "typescript*"} {
		fetched, err := filepath.Glob(filepath.Join(w.OutputBase, "external", "*pulumi_codegen_"+toolchain))
		require.NoError(t, err)
		require.Empty(t, fetched)
	}
	require.Contains(t, w.Fail(t, "build", "//:release", "--only=golang"), `names "golang"; give some of dotnet,go,java,nodejs,python`)
}

func testCompatibility(t *testing.T, w *bazeltest.Workspace) {
	w.Bazel(t, "test", "//:cert_compatibility_test")
	w.Replace(t, "cert.yaml", "requiredInputs: [domain]", "requiredInputs: [days]")
	output := w.Fail(t, "test", "//:cert_compatibility_test")
	require.Contains(t, output, "cert 1.4.0-dev.0 would break users of 1.3.0:\ncert:web:Certificate: input days is newly required\nUndo")
	require.Contains(t, output, "cert:web:Certificate: input domain became optional (go, java)")
	require.Contains(t, read(t, w.Output(t, "//:cert_compatibility_test.summary")), "### Breaking\n\n- `cert:web:Certificate`: input days is newly required\n")

	// This baseline lacks the deps that its references need.
	w.Replace(t, "BUILD.bazel", `"released/cert.yaml"`, `":baseline"`)
	w.Write(t, "BUILD.bazel", w.Read(t, "BUILD.bazel")+`pulumi_schema(name = "baseline", src = "released/cert.yaml", version = "0.9.0")`)
	w.Bazel(t, "test", "//:cert_compatibility_test")
	require.Contains(t, w.Fail(t, "build", "//:baseline"), "deps")
}

// checkout returns a copy of the example. Its C# is compiled if a corpus has the core SDK's API.
func checkout(t *testing.T) *bazeltest.Workspace {
	w := bazeltest.Example(t, "release", bazeltest.Options{})
	choosePlatforms(t, w)
	if feed := clients.DotnetFeed(); feed == "" {
		w.Replace(t, "MODULE.bazel", "pulumi.dotnet()", "")
	} else {
		w.Write(t, "NuGet.Config", `<configuration><packageSources><clear/><add key="core" value="`+feed+`"/></packageSources></configuration>`)
		w.Env = append(w.Env, "DOTNET_ROOT="+clients.Dotnet6(t), "DOTNET_CLI_HOME="+t.TempDir(), "DOTNET_CLI_TELEMETRY_OPTOUT=1")
	}
	return w
}

func commitAndTag(t *testing.T, w *bazeltest.Workspace) {
	git := clients.Shell{Dir: w.Dir, Env: []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}}
	git.Run(t, "git", "init")
	w.Write(t, ".git/info/exclude", "NuGet.Config\n")
	git.Run(t, "git", "add", ".")
	git.Run(t, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message=Release")
	git.Run(t, "git", "tag", "--force", "v"+version)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(content)
}
