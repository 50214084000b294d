package release_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// exampleSDKs declares the packages of examples/release.
func exampleSDKs(w tooltest.Workspace, version string, languages ...string) (key, cert *tooltest.SDK) {
	const dir = "../../examples/release/"
	attrs := tooltest.Attrs{"languages": languages}
	key = &tooltest.SDK{Schema: &tooltest.Schema{Workspace: w, Src: dir + "key.yaml", Version: version}, Attrs: attrs}
	schema := &tooltest.Schema{Workspace: w, Src: dir + "cert.yaml", Version: version, Deps: []*tooltest.Schema{key.Schema}}
	return key, &tooltest.SDK{Schema: schema, LocalDependencies: []tooltest.Local{key}, Attrs: attrs}
}

func release(t *testing.T, sdks ...*tooltest.SDK) string {
	t.Helper()
	dir, err := tooltest.Release(t, sdks...)
	require.NoError(t, err)
	return dir
}

// smallRelease has one package in one language. fields are lines of its schema, which has a pluginDownloadURL unless they name that.
func smallRelease(t *testing.T, language, version string, fields ...string) string {
	text := strings.Join(fields, "\n")
	if !strings.Contains(text, "pluginDownloadURL") {
		text += "\npluginDownloadURL: https://example.com/plugins"
	}
	var w tooltest.Workspace
	if language == "nodejs" {
		w.TypeScript = clients.NativeTypeScript(t)
	}
	schema := &tooltest.Schema{Workspace: w, Src: tooltest.WriteFile(t, "a.yaml", text), Version: version}
	return release(t, &tooltest.SDK{Schema: schema, Attrs: tooltest.Attrs{"languages": []string{language}}})
}

const hostPlatform = "linux-" + runtime.GOARCH

// pluginRelease has the Go SDK of key, and a plugin for this machine. field is a line of the schema, and extra holds extra_files' texts.
func pluginRelease(t *testing.T, version, field string, extra map[string]string) string {
	sh := clients.Shell{Dir: t.TempDir()}
	dir := filepath.Join(sh.Dir, "release")
	require.NoError(t, os.CopyFS(dir, os.DirFS(smallRelease(t, "go", version, "name: key", field))))

	sh.Write(t, "package.json", fmt.Sprintf(`{"plugin": {"name": "key", "version": %q}}`, version))
	binary, err := exec.LookPath("sha256sum")
	require.NoError(t, err)
	args := []string{"plugin-archive", "--package=package.json", "--platform=" + hostPlatform, "--binary=" + binary, "--out=archive"}
	for name, text := range extra {
		args = append(args, "--extra="+name, "--extra="+tooltest.WriteFile(t, "extra", text))
	}
	sh.Run(t, tooltest.Tool(t), args...)
	sh.Run(t, tooltest.Tool(t), "plugin", "--package=package.json", "--archive="+hostPlatform, "--archive=archive", "--out=release/plugins")

	var manifest map[string]any
	require.NoError(t, json.Unmarshal([]byte(read(t, dir, "manifest.json")), &manifest))
	var files []any
	for name, content := range readTree(t, os.DirFS(filepath.Join(dir, "plugins"))) {
		files = append(files, map[string]any{"path": "plugins/" + name, "sha256": fmt.Sprintf("%x", sha256.Sum256([]byte(content)))})
	}
	manifest["plugins"] = []any{map[string]any{"name": "key", "version": version, "files": files}}
	content, err := json.Marshal(manifest)
	require.NoError(t, err)
	sh.Write(t, "release/manifest.json", string(content))
	return dir
}
