package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// A client locks an old version of a library, which its manifest then no longer demands.
type client struct {
	name, language, manifest, text string
	lock                           []string
	// library and sdk are the patterns of two installed files.
	library, sdk string
}

const (
	packageJSON = `{"name": "app", "dependencies": {"left-pad": "=1.1.3"}}`
	pyproject   = "[project]\nname = 'app'\nversion = '1'\nrequires-python = '>=3.11,<4'\ndependencies = ['six==1.15.0']\n[tool.poetry]\npackage-mode = false\n"
)

func nodeClient(name string, lock ...string) client {
	return client{name, "nodejs", "package.json", packageJSON, lock, "node_modules/left-pad/package.json", "node_modules/@pulumi/notes/note.js"}
}

func pythonClient(name string) client {
	const site = "*venv/lib/*/site-packages/"
	return client{name, "python", "pyproject.toml", pyproject, []string{"lock"}, site + "six.py", site + "pulumi_notes/note.py"}
}

func testClients(t *testing.T, u user) {
	u = u.withBackend("file://" + t.TempDir())
	all := []client{nodeClient("npm", "install", "--package-lock-only")}
	if !testing.Short() {
		all = append(all, nodeClient("pnpm", "install", "--lockfile-only"), nodeClient("yarn", "install"), pythonClient("uv"), pythonClient("poetry"))
		prefix := t.TempDir()
		clients.Shell{}.Run(t, "npm", "install", "--global", "--prefix="+prefix, "pnpm@12.31.0", "yarn@1.22.22")
		more := []string{filepath.Join(prefix, "bin"), clients.SharedVenv(t, "uv==0.14.0", "poetry==2.5.4").Bin("")}
		path := strings.Join(slices.Concat(more, []string{clients.PulumiCLI(t), os.Getenv("PATH")}), ":")
		t.Setenv("PATH", path)
		t.Setenv("UV_SYSTEM_CERTS", "1")
		u.Env = append(u.Env, "PATH="+path, "UV_SYSTEM_CERTS=1")
	}
	u.Env = append(u.Env, "CI=true")
	for _, language := range []string{"nodejs", "python"} {
		clients.Shell{}.Run(t, "go", "build", "-o", u.Path("hosts/pulumi-language-"+language), "./installhost")
	}
	u.Write(t, "hosts/notes.yaml", u.Read(t, "notes.yaml"))
	u.Write(t, "hosts/wrap.yaml", `{name: wrap, resources: {"wrap:index:Box": {isComponent: true, inputProperties: {note: {$ref: "/notes/v1.2.0/schema.json#/resources/notes:index:Note"}}}}}`)
	u.Write(t, "hosts/pulumi-resource-wrap", "")
	u.Write(t, "hosts/BUILD.bazel", `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_schema", "pulumi_sdk")
package(default_visibility = ["//visibility:public"])
exports_files(glob(["pulumi-*"]))
pulumi_schema(name = "notes_schema", src = "notes.yaml", version = "1.2.0")
pulumi_schema(name = "wrap_schema", src = "wrap.yaml", version = "0.1.0", deps = [":notes_schema"])
pulumi_sdk(name = "notes", schema = ":notes_schema", languages = ["nodejs", "python"])
pulumi_sdk(name = "wrap", schema = ":wrap_schema", languages = ["nodejs", "python"], local_dependencies = [":notes"])`)

	for _, c := range all {
		t.Run(c.name, func(t *testing.T) { c.test(t, u) })
	}
}

func (c client) test(t *testing.T, u user) {
	u.cache = t.TempDir()
	u.Write(t, c.name+"/"+c.manifest, c.text)
	u.Write(t, c.name+"/pnpm-workspace.yaml", "allowBuilds: {protobufjs: false}\n")
	clients.Shell{Dir: u.Path(c.name)}.Run(t, c.name, c.lock...)
	u.Write(t, c.name+"/"+c.manifest, strings.NewReplacer(`"=1`, `">=1`, "==1", ">=1").Replace(c.text))
	if c.name == "yarn" {
		u.Replace(t, "yarn/yarn.lock", "left-pad@=1.1.3:", `"left-pad@>=1.1.3":`)
	}
	u.Write(t, c.name+"/Pulumi.yaml", fmt.Sprintf("name: %s\nruntime: %s\n", c.name, c.language))
	u.Write(t, c.name+"/BUILD.bazel", loadRules+fmt.Sprintf(`pulumi_program(name = "program", srcs = glob(["**"]), language = %q, local_dependencies = ["//hosts:wrap"])
pulumi_deployment(name = "dev", program = ":program", stack_config = "Pulumi.dev.yaml",
    plugins = ["//:plugin", "//hosts:pulumi-resource-wrap", "//hosts:pulumi-language-%[1]s"])`, c.language))

	installed := func(pattern string) string {
		content, err := os.ReadFile(clients.Only(t, u.cache, "rules_pulumi_codegen/deployments/*/project/"+pattern))
		require.NoError(t, err)
		return string(content)
	}
	before := u.Read(t, "hosts/notes.yaml")
	defer u.Write(t, "hosts/notes.yaml", before)
	for _, edition := range []string{"Early edition", "Late edition"} {
		u.Write(t, "hosts/notes.yaml", strings.Replace(before, "First edition", edition, 1))
		require.Contains(t, u.fail(t, "//"+c.name+":dev.preview"), "the program needs the plugin extra 2.0.0, and plugins lacks it")
		require.Contains(t, installed(c.sdk), edition, "the SDK has changed, and its version has not")
		require.Regexp(t, `"1\.1\.3"|"1\.15\.0"`, installed(c.library), "the lock file's version")
	}
}
