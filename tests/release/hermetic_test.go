package release_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func ours(actions []bazeltest.Action) []bazeltest.Action {
	return slices.DeleteFunc(actions, func(a bazeltest.Action) bool { return !strings.HasPrefix(a.Mnemonic, "Pulumi") })
}

// outputs returns the digest of each file of the release and of the program.
func outputs(t *testing.T, w *bazeltest.Workspace) map[string]string {
	digests := map[string]string{}
	for _, dir := range []string{"release", "site"} {
		for name, content := range readTree(t, os.DirFS(w.Path("bazel-bin/"+dir))) {
			digests[dir+"/"+name] = fmt.Sprintf("%x", sha256.Sum256([]byte(content)))
		}
	}
	return digests
}

// testAnotherCheckout builds as someone else, somewhere else: first from
// nothing, then from the cache that the first checkout filled.
func testAnotherCheckout(t *testing.T, want map[string]string, cache string) {
	defer syscall.Umask(syscall.Umask(0o077))
	w := checkout(t)
	pinJava(t, w)
	commitAndTag(t, w)
	w.Env = append(w.Env, "USER=other", "LOGNAME=other", "TZ=Pacific/Kiritimati", "LANG=tr_TR.UTF-8", "LC_ALL=tr_TR.UTF-8")
	build := func(flags ...string) []bazeltest.Action {
		return ours(w.Actions(t, "build", append(flags, "//...", "--config=release")...))
	}

	executed := build("--sandbox_fake_username", "--sandbox_fake_hostname")
	require.NotEmpty(t, executed)
	for _, action := range executed {
		require.Equal(t, "linux-sandbox", action.Runner, "only that sandbox blocks the network of %v", action)
	}
	require.Equal(t, want, outputs(t, w))

	for _, download := range []string{"--config=ci", "--remote_download_all"} {
		w.Bazel(t, "clean")
		cached := build(cache, download)
		require.Len(t, cached, len(executed))
		for _, action := range cached {
			require.Equal(t, "remote cache hit", action.Runner, "%v with %s", action, download)
		}
	}
	require.Equal(t, want, outputs(t, w))

	w.Replace(t, "MODULE.bazel", "pulumi.java(", `pulumi.java(artifacts = {"com.pulumi:pulumi:1.0.0": "sha256-`+strings.Repeat("A", 43)+`="}, `)
	require.Contains(t, w.Fail(t, "build", "//:key.java.pack"), "Checksum was sha256-")
	w.Replace(t, "MODULE.bazel", "sha256-"+strings.Repeat("A", 43)+"=", "")
	require.Contains(t, w.Fail(t, "build", "//:key.java.pack"), `"com.pulumi:pulumi:1.0.0": "sha256-cTBNTpp6MvyuXL2X7hKI6jIAWjOb0p0tqISASKz7gec="`)
	if clients.DotnetFeed() != "" {
		w.Replace(t, "MODULE.bazel", "pulumi.dotnet()", `pulumi.dotnet(packages = {"Pulumi/3.107.1": "sha256-`+strings.Repeat("A", 43)+`="})`)
		require.Contains(t, w.Fail(t, "build", "//:key.dotnet.pack"), "Checksum was sha256-")
	}
}

const pinnedJava = `
use_repo_rule("@bazel_tools//tools/build_defs/repo:local.bzl", "new_local_repository")(name = "jdk", build_file_content = "", path = %q)
pulumi.java(javac = "@jdk//:bin/javac", urls = [%q])`

// pinJava names the JDK and the jars that the first checkout found by itself.
func pinJava(t *testing.T, w *bazeltest.Workspace) {
	home := os.Getenv("JAVA_HOME")
	if home == "" {
		javac, err := exec.LookPath("javac")
		require.NoError(t, err)
		javac, err = filepath.EvalSymlinks(javac)
		require.NoError(t, err)
		home = filepath.Dir(filepath.Dir(javac))
	}
	w.Replace(t, "MODULE.bazel", "pulumi.java()", fmt.Sprintf(pinnedJava, home, "file://"+clients.MavenRepository(t)))
}

var (
	// A label starts with two slashes, and a path with one.
	absolutePath = regexp.MustCompile(`(^|[\s=,:"])/[^/]`)
	mnemonic     = regexp.MustCompile(`"(Pulumi[A-Z]\w+)"`)
)

type pair struct{ Key, Value string }

type plannedAction struct {
	Mnemonic                            string
	Arguments                           []string
	ParamFiles                          []struct{ Arguments []string }
	EnvironmentVariables, ExecutionInfo []pair
}

func plannedActions(t *testing.T, w *bazeltest.Workspace, targets string) []plannedAction {
	// An action that inherited the environment would show this variable.
	listed := w.Bazel(t, "aquery", "--output=jsonproto", "--include_param_files", "--config=release", "--action_env=INHERITED=1", `mnemonic("Pulumi.*", `+targets+")")
	var graph struct{ Actions []plannedAction }
	require.NoError(t, json.Unmarshal([]byte(listed.Stdout), &graph))
	return graph.Actions
}

func testActions(t *testing.T, w *bazeltest.Workspace) {
	require.NoError(t, os.CopyFS(w.Path("others"), os.DirFS("testdata/others")))
	actions := plannedActions(t, w, "//:all + //:cert_compatibility_test.summary + //others:all + //others/go:library.srcs")

	// Without our Java toolchain, a library has an action of its own.
	w.Replace(t, "MODULE.bazel", "pulumi.java()", `bazel_dep(name = "aspect_rules_js", version = "3.4.1")
bazel_dep(name = "rules_java", version = "9.0.3")
bazel_dep(name = "rules_python", version = "1.7.0")`)
	w.Write(t, "others/libraries/doubles.bzl", read(t, "../workspace/testdata/libraries/doubles.bzl"))
	w.Write(t, "BUILD.bazel", w.Read(t, "BUILD.bazel")+`
alias(name = "public_key", actual = ":key", visibility = ["//others/libraries:__pkg__"])`)
	actions = append(actions, plannedActions(t, w, "//others/libraries:all")...)

	seen := map[string]bool{}
	for _, action := range actions {
		seen[action.Mnemonic] = true
		arguments := action.Arguments
		for _, file := range action.ParamFiles {
			arguments = append(arguments, file.Arguments...)
		}
		require.Greater(t, len(arguments), 2, action.Mnemonic)
		for _, argument := range arguments {
			require.NotRegexp(t, absolutePath, argument, action.Mnemonic)
		}
		if action.Mnemonic == "PulumiPack" && slices.Contains(arguments, "cobol") {
			// The one exception: a host's own Pack runs a package manager, which needs PATH and the network.
			require.Contains(t, action.EnvironmentVariables, pair{"INHERITED", "1"})
			require.Equal(t, []pair{{Key: "requires-network"}}, action.ExecutionInfo)
			continue
		}
		environment := []pair{{"GOTRACEBACK", "none"}}
		if action.Mnemonic == "PulumiGetSchema" {
			environment = append(environment, pair{"BAZEL_BINDIR", "."}) // For a js_binary.
		}
		require.Equal(t, environment, action.EnvironmentVariables, action.Mnemonic)
		require.Contains(t, action.ExecutionInfo, pair{Key: "block-network"}, action.Mnemonic)
		require.Subset(t, []pair{{Key: "block-network"}, {Key: "supports-path-mapping"}}, action.ExecutionInfo, action.Mnemonic)
	}
	require.Equal(t, declaredMnemonics(t), slices.Sorted(maps.Keys(seen)), "add a target to testdata/others for each new kind of action")
}

func declaredMnemonics(t *testing.T) []string {
	rules := filepath.Join(tooltest.Checkout(), "rules/private")
	files, err := fs.Glob(os.DirFS(rules), "*/*.bzl")
	require.NoError(t, err)
	var names []string
	for _, file := range files {
		for _, match := range mnemonic.FindAllStringSubmatch(read(t, rules, file), -1) {
			if !strings.HasSuffix(match[1], "Info") {
				names = append(names, match[1])
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
