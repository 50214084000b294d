package adoption

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/dirhash"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const (
	clockSchema = `{
  "name": "clock",
  "description": "Zeit für Größeres ⏰",
  "resources": {"clock:index:Alarm": {}}
}`
	kitchenSchema = `{
  "name": "kitchen",
  "resources": {"kitchen:index:Oven": {
    "properties": {"timer": {"$ref": "/clock/v1.2.0/schema.json#/resources/clock:index:Alarm"}}
  }}
}`
)

func TestExtension(t *testing.T) {
	site := newSite(t)
	w := bazeltest.Empty(t, bazeltest.Options{})
	w.Bazel(t, "version") // On a new machine the launcher needs the real module proxy, once.
	w.Env = append(w.Env, "GOPROXY="+site.url, "GOMODCACHE="+filepath.Join(filepath.Dir(w.Dir), "modules"))
	// With no repository cache, every fetch happens here whatever earlier runs have left.
	w.Write(t, ".bazelrc", "common --repository_cache=\n")
	header := w.Read(t, "MODULE.bazel") + `pulumi = use_extension("@rules_pulumi_codegen//rules:extensions.bzl", "pulumi")` + "\n"
	declare := func(t *testing.T, format string, args ...any) {
		w.Write(t, "MODULE.bazel", header+fmt.Sprintf(format, args...)+"\n")
	}
	declareClock := func(t *testing.T, attributes string) {
		declare(t, "pulumi.schema(name = 'clock', version = '1.2.0', %s)\nuse_repo(pulumi, 'clock')", attributes)
	}
	clockIntegrity := site.put(t, "clock.json", clockSchema)
	byURL := fmt.Sprintf("urls = ['%[1]s/gone.json', '%[1]s/clock.json'], integrity = '%[2]s'", site.url, clockIntegrity)
	sum := publishGoModule(t, site)
	byModule := fmt.Sprintf("go_module = 'example.com/clock', go_module_version = 'v1.0.0', sum = '%s', path = 'cmd/schema.json'", sum)

	t.Run("schema by URL that refers to one in a Go module", func(t *testing.T) {
		declare(t, `
pulumi.schema(name = "clock", version = "1.2.0", %s)
pulumi.schema(name = "kitchen", version = "2.0.0", urls = ["%s/kitchen.json"], integrity = "%s", deps = ["clock"])
use_repo(pulumi, "clock", "kitchen")`, byModule, site.url, site.put(t, "kitchen.json", kitchenSchema))
		require.Regexp(t, `"version": ?"2.0.0"`, readFile(t, w.Output(t, "@kitchen")))
		require.Contains(t, readFile(t, w.Output(t, "@clock")), "Zeit für Größeres ⏰")
	})
	t.Run("schema from a second mirror", func(t *testing.T) {
		declareClock(t, byURL)
		require.Contains(t, readFile(t, w.Output(t, "@clock")), "clock:index:Alarm")
	})
	for _, bad := range []struct{ name, attributes, want string }{
		{"wrong integrity", fmt.Sprintf("urls = ['%s/clock.json'], integrity = '%s'", site.url, integrity("")), "Checksum was " + clockIntegrity + " but wanted " + integrity("")},
		{"no integrity", fmt.Sprintf("urls = ['%s/clock.json']", site.url), "schema clock: give either urls and integrity, or go_module, go_module_version, sum, path (got urls)"},
		{"two sources", byURL + ", " + byModule, "schema clock: give either"},
		{"wrong sum", strings.Replace(byModule, sum, "h1:other", 1), "example.com/clock@v1.0.0 has the sum " + sum + ", not h1:other"},
		{"wrong path", strings.Replace(byModule, "cmd/", "", 1), "example.com/clock@v1.0.0 has no file schema.json: correct `path`"},
		{"path outside the module", strings.Replace(byModule, "cmd/", "../", 1), "path ../schema.json must stay inside the module"},
		{"unknown module version", strings.Replace(byModule, "v1.0.0", "v1.0.1", 1), "`go mod download -json example.com/clock@v1.0.1` failed"},
		{"one name twice", byURL + ")\npulumi.schema(name = 'clock'", "schema clock is declared twice"},
	} {
		t.Run(bad.name, func(t *testing.T) {
			declareClock(t, bad.attributes)
			require.Contains(t, w.Fail(t, "build", "@clock"), bad.want)
		})
	}

	w.Write(t, "clock.json", clockSchema)
	w.Write(t, "BUILD.bazel", `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_schema", "pulumi_sdk")
pulumi_schema(name = "schema", src = "clock.json", version = "1.2.0")
pulumi_sdk(name = "clock", schema = ":schema", languages = ["nodejs"])
`)
	npmPlatform := runtime.GOOS + "-" + strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	t.Run("compiler from the workspace's npm registry", func(t *testing.T) {
		declare(t, "")
		w.Write(t, ".npmrc", "@typescript:registry="+site.url+"/npm/\n")
		require.Contains(t, w.Fail(t, "build", "//:clock"), "`npm pack @typescript/typescript-"+npmPlatform+"@7.1.2 ")
		require.Contains(t, site.requested(), "/npm/@typescript/typescript-"+npmPlatform)
	})
	t.Run("another compiler needs its integrity", func(t *testing.T) {
		declare(t, "pulumi.typescript(version = '7.0.0')")
		require.Contains(t, w.Fail(t, "build", "//:clock"), "TypeScript 7.0.0 needs `integrity` for \""+npmPlatform+`"`)
	})
	t.Run("compiler from URLs", func(t *testing.T) {
		declare(t, "pulumi.typescript(urls = ['%s/typescript-typescript-{platform}-{version}.tgz'])", site.url)
		site.put(t, "typescript-typescript-"+npmPlatform+"-7.1.2.tgz", "not the compiler")
		require.Regexp(t, `Checksum was sha512-\S+ but wanted sha512-`, w.Fail(t, "build", "//:clock"))

		clients.Shell{Dir: site.dir}.Run(t, "npm", "pack", "--silent", "@typescript/typescript-"+npmPlatform+"@7.1.2")
		require.FileExists(t, filepath.Join(w.Output(t, "//:clock.nodejs.pack"), "pulumi-clock-1.2.0.tgz"))
	})
}

// publishGoModule makes the site a proxy for example.com/clock v1.0.0, and returns the module's sum.
func publishGoModule(t *testing.T, site *site) string {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	file, err := w.Create("example.com/clock@v1.0.0/cmd/schema.json")
	require.NoError(t, err)
	_, err = file.Write([]byte(clockSchema))
	require.NoError(t, err)
	require.NoError(t, w.Close())

	const prefix = "example.com/clock/@v/v1.0.0"
	site.put(t, prefix+".zip", archive.String())
	site.put(t, prefix+".mod", "module example.com/clock\n")
	site.put(t, prefix+".info", `{"Version": "v1.0.0"}`)
	sum, err := dirhash.HashZip(filepath.Join(site.dir, prefix+".zip"), dirhash.Hash1)
	require.NoError(t, err)
	return sum
}
