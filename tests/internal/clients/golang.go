package clients

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tools/tooltest"
)

// GoDownload has go fetch module@version from a folder laid out as a module
// proxy, and from nowhere else. It returns the folder that go unpacked it into.
func GoDownload(t testing.TB, proxy, moduleAtVersion string) string {
	t.Helper()
	isolated := Shell{Dir: t.TempDir(), Env: []string{
		"GOPROXY=file://" + filepath.ToSlash(proxy),
		"GONOPROXY=none",
		"GOSUMDB=off",
		"GOMODCACHE=" + t.TempDir(),
		"GOFLAGS=-modcacherw",
	}}
	var module struct{ Dir string }
	check(t, json.Unmarshal([]byte(isolated.Run(t, "go", "mod", "download", "-json", moduleAtVersion)), &module))
	return module.Dir
}

// AlignGoModule raises the requirements of the module in Dir to GoCoreVersion, and
// to those of this checkout. The core SDK's dependencies then come compiled
// from the build cache, where other versions of them would cost minutes.
func (s Shell) AlignGoModule(t testing.TB) {
	t.Helper()
	s.align(t, func(string) bool { return true })
	s.Run(t, "go", "mod", "edit", "-require=github.com/pulumi/pulumi/sdk/v3@"+GoCoreVersion)
}

// align gives the module in Dir some of this checkout's requirements.
func (s Shell) align(t testing.TB, takes func(module string) bool) {
	t.Helper()
	module := readGoMod(t, filepath.Join(s.Dir, "go.mod"))
	for _, required := range readGoMod(t, filepath.Join(tooltest.Checkout(), "go.mod")).Require {
		// A path with no dot is a module of this checkout, which no proxy has.
		if strings.Contains(required.Mod.Path, ".") && takes(required.Mod.Path) {
			check(t, module.AddRequire(required.Mod.Path, required.Mod.Version))
			for _, own := range slices.Clone(module.Require) {
				if releasedWith[own.Mod.Path] == required.Mod.Path {
					check(t, module.AddRequire(own.Mod.Path, required.Mod.Version))
				}
			}
		}
	}
	formatted, err := module.Format()
	check(t, err)
	s.Write(t, "go.mod", string(formatted))

	sums, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "go.sum"))
	check(t, err)
	own, _ := os.ReadFile(filepath.Join(s.Dir, "go.sum")) // It need not have one.
	s.Write(t, "go.sum", string(own)+string(sums))
}

const logExporter = "go.opentelemetry.io/otel/exporters/otlp/otlplog/otlploggrpc"

// releasedWith maps a module that this checkout lacks to one that it has, where they only compile at the same version.
var releasedWith = map[string]string{
	"go.opentelemetry.io/otel/exporters/otlp/otlplog/otlploghttp": logExporter,
	"go.opentelemetry.io/otel/exporters/stdout/stdoutlog":         logExporter,
}

func readGoMod(t testing.TB, path string) *modfile.File {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	module, err := modfile.Parse(path, content, nil)
	check(t, err)
	return module
}

// GoGet makes the module in Dir use a module that GoDownload fetches.
func (s Shell) GoGet(t testing.TB, proxy, module, version string) {
	t.Helper()
	id := module + "@" + version
	s.Run(t, "go", "mod", "edit", "-require="+id, "-replace="+id+"="+GoDownload(t, proxy, id))
}
