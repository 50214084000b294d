package workspace_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func testOneLanguage(t *testing.T, w *bazeltest.Workspace) {
	compilers := func() []string {
		fetched, err := filepath.Glob(filepath.Join(w.OutputBase, "external", "*pulumi_codegen_typescript*"))
		require.NoError(t, err)
		return fetched
	}
	w.Bazel(t, "build", "--nobuild", "//:site_python", "//:cert.go", "//:cert_wheel", "//:cert_test", "//libraries:cert_py", "//libraries:cert_java")
	require.Empty(t, compilers())
	w.Bazel(t, "build", "--nobuild", "//:site_nodejs")
	require.NotEmpty(t, compilers())
}

// placements gives, for each kind of action of some targets, its executor and its property "pool".
func placements(t *testing.T, w *bazeltest.Workspace, targets string) []string {
	var graph struct {
		Actions []struct {
			Mnemonic, ExecutionPlatform string
			ExecutionInfo               []struct{ Key, Value string }
		}
	}
	printed := w.Bazel(t, "aquery", "--output=jsonproto", "--extra_execution_platforms=@platforms//host,//platforms:large_executor", `mnemonic("Pulumi.*", `+targets+")")
	require.NoError(t, json.Unmarshal([]byte(printed.Stdout), &graph))
	var found []string
	for _, action := range graph.Actions {
		placement := action.Mnemonic + " " + action.ExecutionPlatform[strings.LastIndex(action.ExecutionPlatform, ":")+1:]
		for _, info := range action.ExecutionInfo {
			if info.Key == "pool" {
				placement += " " + info.Value
			}
		}
		found = append(found, placement)
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func testExecutionGroups(t *testing.T, w *bazeltest.Workspace) {
	require.Equal(t, []string{"PulumiCheck host large", "PulumiDescribe host any", "PulumiGenerate host large", "PulumiPack host fast", "PulumiSelectCode host any", "PulumiTsc host fast", "PulumiUnpack host any"},
		placements(t, w, "set(//analysis:sdk.description //analysis:sdk.nodejs //analysis:sdk.nodejs.pack)"))

	w.Write(t, "placed/BUILD.bazel", `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_sdk")
pulumi_sdk(name = "sdk", schema = "//:key_schema", languages = ["go"], exec_compatible_with = ["//platforms:large"])`)
	require.Equal(t, []string{"PulumiCheck large_executor", "PulumiGenerate large_executor", "PulumiPack large_executor", "PulumiUnpack large_executor"},
		placements(t, w, "set(//placed:sdk.go //placed:sdk.go.pack)"))
}

// testGoProvider only analyses, since each platform's standard library takes a minute.
func testGoProvider(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "MODULE.bazel", w.Read(t, "MODULE.bazel")+`bazel_dep(name = "rules_go", version = "0.65.0")`)
	w.Write(t, "cross/BUILD.bazel", `load("@rules_go//go:def.bzl", "go_binary")
load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_plugin")
go_binary(name = "provider", srcs = ["main.go"], pure = "on")
pulumi_plugin(name = "cross", binary = ":provider", schema = "//:key_schema")`)
	links := w.Bazel(t, "aquery", `mnemonic("GoLink", deps(//cross))`).Stdout
	for _, system := range []string{"darwin", "linux", "windows"} {
		for _, architecture := range []string{"amd64", "arm64"} {
			require.Regexp(t, `(?s)-installsuffix\W+`+system+"_"+architecture, links)
		}
	}
}

func testTargetPlatform(t *testing.T, w *bazeltest.Workspace) {
	const content = "the tool for a Mac"
	w.Write(t, "mac", content)
	digest := sha256.Sum256([]byte(content))
	asset := fmt.Sprintf("(%q, %q)", "file://"+w.Path("mac"), "sha256-"+base64.StdEncoding.EncodeToString(digest[:]))
	table := fmt.Sprintf(`BUILDS_FROM_SOURCE = True
PREBUILT_TOOLS = {"darwin_arm64": {"codegen": %[1]s, "generator": %[1]s}}`, asset)
	require.NoError(t, os.WriteFile(w.Path("../rules/rules/private/toolchain/prebuilt.bzl"), []byte(table), 0o644))

	// As on a Mac with Linux executors, which come first: the actions run here, with this machine's tool.
	const mac = "@rules_pulumi_codegen//rules/platforms:darwin_arm64"
	w.Bazel(t, "build", "--platforms="+mac, "--extra_execution_platforms=@platforms//host,"+mac, "//:write", "//:key_test", "//:cert_test")
	for _, name := range []string{"write", "key_test", "cert_test"} {
		require.Equal(t, content, w.Read(t, "bazel-bin/"+name+".run"))
	}
}
