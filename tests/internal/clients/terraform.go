package clients

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

// BridgeVersion is the one that the bridge reports.
const BridgeVersion = "1.1.4"

// Bridged returns a folder with the real bridge, as pulumi-resource-terraform-provider, and with
// pulumi-tfgen-garden and terraform-provider-garden from examples/bridged.
func Bridged(t testing.TB) string {
	t.Helper()
	const bridge = "github.com/pulumi/pulumi-terraform-bridge/v3/dynamic"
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
		Shell{Dir: module}.BuildBridged(t, "-ldflags=-s -X "+bridge+"/version.version=v"+BridgeVersion,
			"-o", filepath.Join(s.Dir, "pulumi-resource-terraform-provider"), bridge)
		Shell{Dir: example}.BuildBridged(t, "-o", s.Dir, "./provider/cmd/pulumi-tfgen-garden", "./upstream/cmd/terraform-provider-garden")
	})
}

// BuildBridged runs `go build` in a module that needs the bridge. It optimises nothing, which saves minutes.
func (s Shell) BuildBridged(t testing.TB, args ...string) {
	t.Helper()
	s.Env = []string{"GOWORK=off", "CGO_ENABLED=0"}
	s.Run(t, "go", append([]string{"build", "-buildvcs=false", "-trimpath", "-gcflags=all=-N -l -dwarf=false"}, args...)...)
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
