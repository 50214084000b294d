package release_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// platforms are two of the example's six, since each takes minutes to compile.
var platforms = []string{"linux_" + runtime.GOARCH, "windows_amd64"}

func pluginFiles() (files []string) {
	for _, platform := range platforms {
		files = append(files, "plugins/pulumi-resource-key-v"+version+"-"+strings.ReplaceAll(platform, "_", "-")+".tar.gz")
	}
	return append(files, "plugins/pulumi-key_"+version+"_checksums.txt")
}

const prebuiltProvider = `alias(
    name = "provider",
    actual = select({"@platforms//os:windows": "windows", "//conditions:default": "linux"}),
    visibility = ["//:__pkg__"],
)`

// choosePlatforms also, in a short run, puts programs that only print a port in the provider's place.
func choosePlatforms(t *testing.T, w *bazeltest.Workspace) {
	const prefix = "@rules_pulumi_codegen//rules/platforms:"
	w.Replace(t, "BUILD.bazel", `binary = "//provider",`, fmt.Sprintf(`binary = "//provider", platforms = [%q, %q],`, prefix+platforms[0], prefix+platforms[1]))
	if !testing.Short() {
		return
	}
	w.Write(t, "MODULE.bazel", w.Read(t, "MODULE.bazel")+`bazel_dep(name = "platforms", version = "1.1.0")`)
	w.Write(t, "provider/BUILD.bazel", prebuiltProvider)
	sh := clients.Shell{Dir: t.TempDir()}
	sh.Write(t, "main.go", `package main; import "syscall"; func main() { syscall.Write(syscall.Stdout, []byte("1\n")) }`)
	for _, platform := range platforms {
		system, architecture, _ := strings.Cut(platform, "_")
		sh.Env = []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + architecture}
		sh.Run(t, "go", "build", "-trimpath", "-o", w.Path("provider/"+system), "main.go")
	}
}

// testPluginRuns unpacks what was published as the CLI does, and starts it.
func testPluginRuns(t *testing.T, folder string) {
	sh, files := clients.Shell{Dir: folder}, pluginFiles()
	sh.Run(t, "sha256sum", "--check", "--strict", filepath.Base(files[2]))
	require.Equal(t, "pulumi-resource-key.exe\n", sh.Run(t, "tar", "-tzf", filepath.Base(files[1])))
	dir := t.TempDir()
	sh.Run(t, "tar", "-xzf", filepath.Base(files[0]), "-C", dir)

	cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "pulumi-resource-key"))
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	port, _ := bufio.NewReader(stdout).ReadString('\n')
	_ = cmd.Process.Signal(os.Kill) // It may have ended.
	_ = cmd.Wait()
	require.Regexp(t, `^\d+\n$`, port)
}

func testPluginRefusals(t *testing.T, w *bazeltest.Workspace) {
	build := w.Read(t, "BUILD.bazel")
	defer w.Write(t, "BUILD.bazel", build)
	w.Write(t, "BUILD.bazel", build+`
pulumi_schema(name = "old_schema", src = "key.yaml", version = "1.3.0")
pulumi_plugin(name = "old", binary = "//provider", platforms = ["@rules_pulumi_codegen//rules/platforms:windows_amd64"], schema = ":old_schema")
pulumi_release(name = "mixed", plugins = [":old"], sdks = [":key"])
pulumi_plugin(name = "script", binary = "tools/status.sh", schema = ":old_schema")
pulumi_plugin(name = "with_c", binary = "//sqlite", platforms = ["@rules_pulumi_codegen//rules/platforms:windows_amd64"], schema = ":old_schema")
`)
	// The rule has the attributes that matter of a go_binary, which would take minutes to compile.
	w.Write(t, "sqlite/defs.bzl", `
def _impl(ctx):
    executable = ctx.actions.declare_file(ctx.label.name + ".exe")
    ctx.actions.symlink(output = executable, target_file = ctx.executable.built)
    return [DefaultInfo(executable = executable)]

go_like = rule(_impl, executable = True, attrs = {
    "built": attr.label(default = "//:built", executable = True, cfg = "target", allow_files = True), "cgo": attr.bool(), "deps": attr.label_list(), "pure": attr.string(),
})
`)
	w.Write(t, "BUILD.bazel", w.Read(t, "BUILD.bazel")+`alias(name = "built", actual = "//provider", visibility = ["//sqlite:__pkg__"])`)
	w.Write(t, "sqlite/BUILD.bazel", `load(":defs.bzl", "go_like")
go_like(name = "driver", cgo = True)
go_like(name = "sqlite", deps = [":driver"], visibility = ["//visibility:public"])
`)
	output := w.Fail(t, "build", "--keep_going", "--only=go", "//:mixed", "//:script", "//:with_c")
	require.Regexp(t, `windows-amd64 was built without cgo, but \S*//sqlite:driver has C code`, output)
	w.Replace(t, "sqlite/BUILD.bazel", `name = "sqlite",`, `name = "sqlite", pure = "on",`)
	w.Bazel(t, "build", "//:with_c")
	require.NoError(t, os.RemoveAll(w.Path("sqlite")))
	require.Contains(t, output, "//:key asks for version 1.4.0-dev.0 of the plugin key, but //:old is version 1.3.0")
	require.Contains(t, output, "the binary for darwin-arm64 is no native executable")
}

func TestAPluginsScriptsCanRun(t *testing.T) {
	t.Parallel()
	dir := pluginRelease(t, "1.0.0", "", map[string]string{"bin/helper": "#!/bin/sh\necho helped", "LICENSE": "Ours."})
	sh := clients.Shell{Dir: t.TempDir()}
	sh.Run(t, "tar", "-xzf", clients.Only(t, dir, "plugins/*.tar.gz"))
	require.Equal(t, "helped\n", sh.Run(t, filepath.Join(sh.Dir, "bin/helper")))
	sh.Run(t, "test", "-f", "LICENSE", "-a", "!", "-x", "LICENSE")
}
