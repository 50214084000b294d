package differential_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/generators/gocheck"
)

// A wrong outline would refuse, or change, a Go program that compiles.
func TestTheOutlineOfGosCoreSDKIsTrue(t *testing.T) {
	t.Parallel()
	const core = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	module := clients.Shell{Dir: t.TempDir()}
	module.Write(t, "go.mod", "module outline\n\ngo 1.25\n")
	module.AlignGoModule(t)
	exported := strings.TrimSpace(module.Run(t, "go", "list", "-mod=mod", "-export", "-f", "{{.Export}}", core))
	actual, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(exported) }).Import(core)
	require.NoError(t, err)
	outline, err := gocheck.New(nil).Import(core)
	require.NoError(t, err)

	var typeNames []string
	for _, name := range outline.Scope().Names() {
		require.NotNil(t, actual.Scope().Lookup(name), name)
		if _, isType := outline.Scope().Lookup(name).(*types.TypeName); isType {
			typeNames = append(typeNames, name)
		}
	}
	require.Greater(t, len(typeNames), 300)
	fits := func(pkg *types.Package, value, place string) bool {
		return types.AssignableTo(pkg.Scope().Lookup(value).Type(), pkg.Scope().Lookup(place).Type())
	}
	for _, place := range typeNames {
		if !types.IsInterface(outline.Scope().Lookup(place).Type()) {
			continue
		}
		for _, value := range typeNames {
			assert.Equal(t, fits(actual, value, place), fits(outline, value, place), "%s as %s", value, place)
		}
	}
}
