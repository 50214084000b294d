package deploy_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// pin follows the error of an archive without a checksum. tag is the start of its line in MODULE.bazel.
func pin(t *testing.T, u user, tag string) {
	output := u.Fail(t, "build", "//app:prod")
	entry := regexp.MustCompile(`add to its integrity: ("\w+": "sha256-\S+")`).FindStringSubmatch(output)
	require.NotNil(t, entry, output)
	u.Replace(t, "MODULE.bazel", tag, tag+"integrity = {"+entry[1]+"}, ")
}

func testMissingPlugin(t *testing.T, u user) {
	published := t.TempDir()
	require.NoError(t, os.CopyFS(published, os.DirFS(u.Output(t, "//:plugin"))))
	server := httptest.NewServer(http.FileServer(http.Dir(published)))
	defer server.Close()
	defer u.editing(t, "notes.yaml", "name: notes\n", "name: notes\npluginDownloadURL: "+server.URL+"\n")()
	defer u.editing(t, "MODULE.bazel", "pulumi.java()", "pulumi.java()")()
	defer u.editing(t, "app/BUILD.bazel", `plugins = ["//:plugin"],`, `plugins = [],`)()

	output := u.fail(t, "//app:prod.up", "--yes")
	require.Contains(t, output, "//app:prod: the program needs the plugin notes 1.2.0, and plugins lacks it")
	require.NoFileExists(t, filepath.Join(u.notes, "first"))

	lines := regexp.MustCompile(`(?m)^    (pulumi\.plugin\(.*)\n    (use_repo\(.*)$`).FindStringSubmatch(output)
	require.NotNil(t, lines, output)
	u.Write(t, "MODULE.bazel", u.Read(t, "MODULE.bazel")+strings.Join(lines[1:], "\n")+"\n")
	u.Replace(t, "app/BUILD.bazel", `plugins = [],`, `plugins = ["@notes_plugin"],`)
	// Bazel downloads over plain HTTP only what has a checksum.
	u.Replace(t, "MODULE.bazel", server.URL, "file://"+published)
	pin(t, u, "pulumi.plugin(")
	u.Replace(t, "MODULE.bazel", "file://"+published, server.URL)
	require.Contains(t, u.run(t, "//app:prod.preview"), "3 to create")

	// Only one platform has a checksum, so a query that fetched the others would fail.
	require.Contains(t, u.Bazel(t, "query", "deps(//app:prod, 3)").Stdout, "@notes_plugin//:notes_plugin")
	// Windows has no tree of runfiles by default.
	require.Contains(t, u.Bazel(t, slices.Insert(u.running("//app:prod.preview"), 1, "--noenable_runfiles")...).Stdout, "3 to create")
}

func testPinnedCLI(t *testing.T, u user) {
	published := t.TempDir()
	name := "pulumi-v3.280.0-linux-" + strings.ReplaceAll(runtime.GOARCH, "amd64", "x64") + ".tar.gz"
	pack := func(archive, dir, file string) {
		clients.Shell{Dir: dir}.Run(t, "tar", "-I", "gzip -1", "-cf", filepath.Join(published, archive), file)
	}
	// As in the real release, the yaml host is a download of its own.
	pack(name, filepath.Dir(clients.PulumiCLI(t)), "pulumi/pulumi")
	pack("host.tar.gz", clients.PulumiCLI(t), "pulumi-language-yaml")
	var downloads atomic.Int32
	hosts := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		downloads.Add(1)
		http.ServeFile(w, r, filepath.Join(published, "host.tar.gz"))
	}))
	defer hosts.Close()
	w := *u.Workspace
	w.Env = append(w.Env[:len(w.Env):len(w.Env)], "PATH="+os.Getenv("PATH"), "PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=.*="+hosts.URL)
	u.Workspace = &w
	if _, err := exec.LookPath("pulumi"); err != nil {
		require.Contains(t, u.fail(t, "//app:prod.preview"), "pulumi is not on PATH")
	}

	_, tags, _ := strings.Cut(u.Read(t, "pins.MODULE.bazel"), "\n")
	defer u.editing(t, "MODULE.bazel", "pulumi.java()", "pulumi.java()\n"+tags)()
	u.Replace(t, "MODULE.bazel", "pulumi.cli(", `pulumi.cli(urls = ["file://`+published+`/pulumi-v{version}-{os}-{arch}.{extension}"], `)
	pin(t, u, "pulumi.cli(")
	for range 2 {
		require.Contains(t, u.run(t, "//app:prod.preview"), "3 to create")
	}
	require.EqualValues(t, 1, downloads.Load())
}
