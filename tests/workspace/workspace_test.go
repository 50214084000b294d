// Package workspace_test builds one outside workspace, which has every public rule and the analysis
// tests, with each Bazel and on a remote executor.
package workspace_test

import (
	"crypto/sha256"
	"fmt"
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

// manual lists the targets with an output of their own that a wildcard leaves out.
var manual = []string{"//:cert.nodejs", "//:cert_test.artifacts", "//:deployment_test.job", "//:key_test.summary", "//libraries:key_go.srcs", "//libraries:js_component.files", "//libraries:py_component.files"}

func newWorkspace(t *testing.T, options bazeltest.Options) *bazeltest.Workspace {
	w := bazeltest.New(t, "testdata", options)
	clients.Shell{}.Run(t, "go", "build", "-o", w.Path("provider/notesprovider"), "../programs/notesprovider")
	require.NoError(t, os.Symlink(filepath.Join(clients.PulumiCLI(t), "pulumi-language-yaml"), w.Path("pulumi-language-yaml")))
	require.NoError(t, os.Symlink("provider/notesprovider", w.Path("pulumi-resource-cert")))
	for _, name := range []string{"pulumi-resource-terraform-provider", "pulumi-tfgen-garden", "terraform-provider-garden"} {
		require.NoError(t, os.Symlink(filepath.Join(clients.Bridged(t), name), w.Path(name)))
	}
	return w
}

// buildEverything returns the actions that ran, and the digest of each output.
func buildEverything(t *testing.T, w *bazeltest.Workspace) ([]bazeltest.Action, map[string]string) {
	actions := w.Actions(t, "run", "//:write")
	actions = append(actions, w.Actions(t, "test", append([]string{"--test_output=errors", "//..."}, manual...)...)...)

	digests := map[string]string{}
	// cquery would also analyse what is manual. A runnable's output is only the tool.
	targets := w.Bazel(t, "query", `let all = //:all + //libraries:all in $all - attr(tags, manual, $all) - kind("test|write_sources|deployment", $all)`).Stdout
	query := fmt.Sprintf("config(set(%s %s), target)", targets, strings.Join(manual, " "))
	for output := range strings.FieldsSeq(w.Bazel(t, "cquery", "--output=files", query).Stdout) {
		require.NoError(t, filepath.WalkDir(w.Path(output), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := os.ReadFile(path)
			_, name, _ := strings.Cut(strings.TrimPrefix(path, w.Dir), "/bin/")
			digests[name] = fmt.Sprintf("%x", sha256.Sum256(content))
			return err
		}))
	}
	return actions, digests
}

// A component is archived for six platforms, and built for one.
func analyseComponents(t *testing.T, w *bazeltest.Workspace) {
	listed := w.Bazel(t, "aquery", `mnemonic("PulumiComponentPlugins", deps(//libraries:component_plugin) + //libraries:js_component + //libraries:py_component)`)
	require.Len(t, regexp.MustCompile(`Mnemonic: `).FindAllString(listed.Stdout, -1), 2)
}

func TestEveryBazelGivesTheSameBytes(t *testing.T) {
	var want map[string]string
	require.True(t, t.Run("9.0.0", func(t *testing.T) {
		w := newWorkspace(t, bazeltest.Options{BazelVersion: "9.0.0"})
		t.Run("one language fetches no other's compiler", func(t *testing.T) { testOneLanguage(t, w) })
		_, want = buildEverything(t, w)
		for _, name := range []string{"release/SHA256SUMS", "site_yaml/Pulumi.yaml", "libraries/cert_npm/package.json", "key_test.summary.md", "garden_provider.schema/schema.json", "bridge-metadata.json"} {
			require.Contains(t, want, name)
		}
		analyseComponents(t, w)
		t.Run("libraries", func(t *testing.T) { testLibraries(t, w) })
		t.Run("execution groups", func(t *testing.T) { testExecutionGroups(t, w) })
		t.Run("a Go provider links for six platforms", func(t *testing.T) { testGoProvider(t, w) })
		t.Run("bazel run takes the target platform's tool", func(t *testing.T) { testTargetPlatform(t, w) })
	}))

	t.Run("7.7.1", func(t *testing.T) {
		w := newWorkspace(t, bazeltest.Options{BazelVersion: "7.7.1"})
		_, got := buildEverything(t, w)
		require.Equal(t, want, got)
		analyseComponents(t, w)
		require.Contains(t, w.Bazel(t, "info", "release").Stdout, "7.7.1")
		t.Run("a Go provider links for six platforms", func(t *testing.T) { testGoProvider(t, w) })
		t.Run("execution groups", func(t *testing.T) { testExecutionGroups(t, w) })
	})
	t.Run("8.7.0 through Bazelisk", func(t *testing.T) {
		w := newWorkspace(t, bazeltest.Options{})
		throughBazelisk(t, w, "8.7.0")
		_, got := buildEverything(t, w)
		require.Equal(t, want, got)
		analyseComponents(t, w)
		require.Regexp(t, `(?s)Bazelisk version: .*Build label: 8\.7\.0`, w.Bazel(t, "version").Stdout)
	})
	t.Run("9.0.0 on BuildBox", func(t *testing.T) {
		w := newWorkspace(t, bazeltest.Options{BazelVersion: "9.0.0", SHA256: true})
		w.Write(t, ".bazelrc", "build --spawn_strategy=remote --noremote_local_fallback --remote_download_outputs=all --remote_executor="+startBuildBox(t))
		actions, got := buildEverything(t, w)
		require.Equal(t, want, got)
		require.Greater(t, len(actions), 100)
		for _, action := range actions {
			require.Contains(t, action.Runner, "remote", action.Mnemonic)
		}
	})
}

func TestTheWorkspaceHasEveryPublicRule(t *testing.T) {
	var calls string
	for _, name := range []string{"BUILD.bazel", "libraries/BUILD.bazel"} {
		content, err := os.ReadFile(filepath.Join("testdata", name))
		require.NoError(t, err)
		calls += string(content)
	}
	for _, name := range []string{"defs", "go", "java", "js", "python"} {
		content, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "rules", name+".bzl"))
		require.NoError(t, err)
		exports := regexp.MustCompile(`(?m)^pulumi_\w+`).FindAllString(string(content), -1)
		require.NotEmpty(t, exports, name)
		for _, rule := range exports {
			require.Contains(t, calls, rule+"(")
		}
	}
}
