package clients

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

const (
	// BridgeVersion is the one that the bridge reports.
	BridgeVersion = "1.1.4"

	bridge = "github.com/pulumi/pulumi-terraform-bridge/v3/dynamic"
)

// Bridged returns a folder with the real bridge, as pulumi-resource-terraform-provider, and with
// pulumi-tfgen-garden and terraform-provider-garden from examples/bridged.
func Bridged(t testing.TB) string {
	t.Helper()
	module, example := filepath.Join(tooltest.Checkout(), "third_party", "bridge"), filepath.Join(tooltest.Checkout(), "examples", "bridged")
	var sources []string
	for _, dir := range []string{module, example} {
		check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
			if extension := filepath.Ext(name); err == nil && (extension == ".go" || extension == ".mod" || extension == ".json") {
				content, err := os.ReadFile(filepath.Join(dir, name))
				sources = append(sources, string(content))
				return err
			}
			return err
		}))
	}
	return shared(t, sources, func(s Shell) {
		Shell{Dir: module}.BuildBridged(t, filepath.Join(s.Dir, "pulumi-resource-terraform-provider"), bridge)
		Shell{Dir: example}.BuildBridged(t, s.Dir, "./provider/cmd/pulumi-tfgen-garden", "./upstream/cmd/terraform-provider-garden")
	})
}

// BuildBridged runs `go build` in a module that needs the bridge. What that shares with the CLI, apart from Pulumi itself, is
// taken at the CLI's versions, and so comes from the build cache.
func (s Shell) BuildBridged(t testing.TB, out string, packages ...string) {
	t.Helper()
	aligned := Shell{Dir: t.TempDir()}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(s.Dir, name))
		check(t, err)
		aligned.Write(t, name, string(content))
	}
	aligned.align(t, func(module string) bool { return !strings.HasPrefix(module, "github.com/pulumi/") })
	s.Env = []string{"GOWORK=off", "GOFLAGS=" + os.Getenv("GOFLAGS") + " -mod=mod -modfile=" + filepath.Join(aligned.Dir, "go.mod")}
	s.Run(t, "go", slices.Concat(
		[]string{"build", "-buildvcs=false", "-o", out, "-ldflags=-s -X " + bridge + "/version.version=v" + BridgeVersion},
		unoptimised(t, s.imports(t, packages...)),
		[]string{"-gcflags=github.com/pulumi/...=-N -l -dwarf=false"},
		packages)...)
}

// TerraformRandom returns the path of HashiCorp's provider of that name, version 3.9.0, as conda-forge builds it.
func TerraformRandom(t testing.TB) string {
	t.Helper()
	const spec = "terraform-provider-random=3.9.0"
	dir := shared(t, []string{spec}, func(s Shell) {
		s.Run(t, "micromamba", "create", "--yes", "--quiet", "--no-deps", "--override-channels", "--channel=conda-forge", "--prefix", filepath.Join(s.Dir, "conda"), spec)
	})
	return Only(t, dir, "conda/plugins/*/hashicorp/random/*/*/terraform-provider-*")
}
