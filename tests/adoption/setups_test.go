package adoption

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// goSDK is in the name of each Go SDK's repository.
const goSDK = "go_default_sdk"

// The set-ups share one test because they share a release, and must all give the same bytes.
func TestSetups(t *testing.T) {
	repository, commit := commitCheckout(t)
	site := newSite(t)
	clients.Shell{Dir: repository}.Run(t, "tools/patch")
	notes := clients.Shell{Dir: repository}.Run(t, "go", "run", "./tools/dev/release",
		"-version=0.1.0", "-base-url="+site.url, "-platforms="+hostPlatform, "-out="+site.dir)
	archiveIntegrity := integrity(readFile(t, site.dir, "rules_pulumi_codegen-v0.1.0.tar.gz"))
	placeholders := strings.NewReplacer(
		"https://example.com/rules_pulumi_codegen.git", "file://"+repository,
		"https://example.com", site.url,
		"<commit>", commit,
		"<archive integrity>", archiveIntegrity,
		"<schema integrity>", site.put(t, "greeting/schema.yaml", readFile(t, tooltest.Checkout(), "examples/from_git/schema.yaml")),
	)
	example := func(t *testing.T, name, file string, options bazeltest.Options) *bazeltest.Workspace {
		options.OwnRules = true
		w := bazeltest.Example(t, name, options)
		w.Write(t, file, placeholders.Replace(w.Read(t, file)))
		return w
	}

	var first map[string]string
	buildSDKs := func(t *testing.T, w *bazeltest.Workspace) {
		require.NotContains(t, w.Bazel(t, "build", "//:greeting.go.pack").Stderr, "DEBUG")
		require.Empty(t, fetched(t, w, "pulumi_codegen_typescript_"))
		w.Bazel(t, "build", "//:greeting")
		require.Equal(t, []string{"pulumi_codegen_typescript_" + hostPlatform}, fetched(t, w, "pulumi_codegen_typescript_"))

		packs := packDigests(t, w)
		require.Contains(t, packs, "greeting.nodejs.pack/pulumi-greeting-1.0.0.tgz")
		require.Contains(t, packs, "greeting.python.pack/pulumi_greeting-1.0.0-py3-none-any.whl")
		module := clients.GoDownload(t, w.Path("bazel-bin/greeting.go.pack"), "example.com/greeting/sdk@v1.0.0")
		require.Contains(t, readFile(t, module, "go/greeting/card.go"), "func CardExists(")
		if first == nil {
			first = packs
		}
		require.Equal(t, first, packs)
	}
	buildFromRelease := func(t *testing.T, w *bazeltest.Workspace) {
		buildSDKs(t, w)
		require.Equal(t, []string{"pulumi_codegen_tool_" + hostPlatform}, fetched(t, w, "pulumi_codegen_tool_"))
		require.Empty(t, fetched(t, w, "com_github_"))
		require.Empty(t, fetched(t, w, goSDK))
	}

	t.Run("release on Bazel 9", func(t *testing.T) {
		w := example(t, "from_release", "MODULE.bazel", bazeltest.Options{BazelVersion: "9.0.0", DiskCache: true})
		snippet := regexp.MustCompile("(?s)```starlark\n(.*)```").FindStringSubmatch(notes)
		require.NotNil(t, snippet, notes)
		require.Contains(t, w.Read(t, "MODULE.bazel"), snippet[1])
		buildFromRelease(t, w)

		require.Equal(t, []string{"bazel_skylib", "platforms", "rules_java", "rules_python"}, dependenciesOfTheRules(t, w))
		require.Contains(t, w.Fail(t, "build", "--nobuild", "--host_platform="+otherPlatform, "//:greeting.go"), "ends in -source.tar.gz")
		t.Run("with the workspace's own Gazelle", func(t *testing.T) { runOwnGazelle(t, w) })

		w.Replace(t, "MODULE.bazel", archiveIntegrity, integrity(readFile(t, site.dir, "rules_pulumi_codegen-v0.1.0-source.tar.gz")))
		w.Replace(t, "MODULE.bazel", "v0.1.0.tar.gz", "v0.1.0-source.tar.gz")
		require.Subset(t, dependenciesOfTheRules(t, w), []string{"gazelle", "rules_go"})
		w.Bazel(t, "build", "//:greeting")
		require.Equal(t, first, packDigests(t, w))
	})
	t.Run("release on Bazel 7", func(t *testing.T) {
		w := example(t, "from_release", "MODULE.bazel", bazeltest.Options{BazelVersion: "7.7.1"})
		buildFromRelease(t, w)
		require.Contains(t, w.Bazel(t, "version").Stdout, "Build label: 7.7.1")
		addOwnGazelle(t, w)
		w.Bazel(t, "build", "--nobuild", "//gazelle")
	})
	t.Run("release in WORKSPACE", func(t *testing.T) {
		w := example(t, "workspace", "WORKSPACE", bazeltest.Options{})
		buildFromRelease(t, w)
		require.NoFileExists(t, w.Path("MODULE.bazel"))
	})
	t.Run("the central registry's presubmit", func(t *testing.T) { runPresubmit(t, filepath.Join(site.dir, "rules_pulumi_codegen-v0.1.0.tar.gz")) })
	t.Run("git on Bazel 9 beside another Pulumi", func(t *testing.T) {
		w := example(t, "from_git", "MODULE.bazel", bazeltest.Options{BazelVersion: "9.0.0", DiskCache: true})
		w.CompileGoQuickly(t)
		buildSDKs(t, w)
		require.Empty(t, fetched(t, w, "pulumi_codegen_tool_"))
		require.NotEmpty(t, fetched(t, w, goSDK))
		require.Contains(t, fetched(t, w, "pulumi_codegen_com_github_"), "pulumi_codegen_com_github_pulumi_pulumi_sdk_v3")
		require.Regexp(t, `GOOS=windows`, linkOfWriteBackTool(t, w))

		withRules := goDeps(t, w)
		_, ownPart, found := strings.Cut(w.Read(t, "MODULE.bazel"), "# Not needed by the rules")
		require.True(t, found)
		w.Write(t, "MODULE.bazel", "#"+ownPart)
		w.Write(t, ".bazelrc", "")
		require.ElementsMatch(t, goDeps(t, w), withRules)
	})

	// These name the generators' version.
	t.Run("as released with Bzlmod", func(t *testing.T) {
		buildFromRelease(t, example(t, "from_release", "MODULE.bazel", bazeltest.Options{Released: true}))
	})
	t.Run("as released in WORKSPACE", func(t *testing.T) {
		w := example(t, "workspace", "WORKSPACE", bazeltest.Options{Released: true})
		buildFromRelease(t, w)
		w.Replace(t, "WORKSPACE", `"3.280"`, `"3.246"`)
		require.Contains(t, w.Fail(t, "build", "//:greeting"), "CHANGELOG.md")
	})
}

// packDigests returns the integrity of each file of the example's packs.
func packDigests(t *testing.T, w *bazeltest.Workspace) map[string]string {
	t.Helper()
	digests := map[string]string{}
	for _, language := range []string{"dotnet", "go", "java", "nodejs", "python"} {
		err := fs.WalkDir(os.DirFS(w.Path("bazel-bin")), "greeting."+language+".pack", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				digests[path] = integrity(w.Read(t, filepath.Join("bazel-bin", path)))
			}
			return err
		})
		require.NoError(t, err)
	}
	return digests
}

// goDeps returns the repositories that Gazelle's go_deps declares, with their Go modules' versions.
func goDeps(t *testing.T, w *bazeltest.Workspace) []string {
	t.Helper()
	shown := w.Bazel(t, "mod", "show_extension", "@gazelle//:extensions.bzl%go_deps").Stdout
	args := []string{"mod", "show_repo"}
	for _, match := range regexp.MustCompile(`(?m)^  - (\w+)`).FindAllStringSubmatch(shown, -1) {
		args = append(args, "@@gazelle++go_deps+"+match[1])
	}
	lines := regexp.MustCompile(`(?m)^  (name|version) = .*`).FindAllString(w.Bazel(t, args...).Stdout, -1)
	require.Contains(t, lines, `  version = "v3.277.0",`)
	return lines
}
