// Package prepare_test compiles what several topics need. tools/test runs it first, since
// two go commands that start on one package at the same time both compile it.
package prepare_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestTheCLIIsOfTheGeneratorsVersion(t *testing.T) {
	t.Parallel()
	const module = "github.com/pulumi/pulumi/pkg/v3"
	version := clients.Shell{Dir: tooltest.Checkout()}.Run(t, "go", "list", "-m", "-f", "{{.Version}}", module)
	built := clients.Shell{Dir: clients.PulumiCLI(t)}.Run(t, "go", "version", "-m", "pulumi")
	require.Contains(t, built, module+"\t"+version[:len(version)-1]+"\t")
}

func TestAnEmptySDKWorksOnGosLatestCoreSDK(t *testing.T) {
	schema := &tooltest.Schema{Src: tooltest.WriteFile(t, "a.yaml", "name: a"), Version: "1.0.0"}
	output, err := tooltest.TestSDKs(t, &tooltest.SDK{Schema: schema, Attrs: tooltest.Attrs{"languages": []string{"go"}}})
	require.NoError(t, err, output)
}

func TestBazelBuildsAnSDK(t *testing.T) {
	t.Parallel()
	w := bazeltest.Example(t, "publish", bazeltest.Options{WritesClasses: true})
	w.Bazel(t, "build", "//:release", "--//:version=1.0.0")
	require.FileExists(t, w.Path("bazel-bin/release/manifest.json"))
}
