package gocheck_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/generator/gocheck"
)

const core = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// compiled imports packages as the go command has compiled them.
func compiled(t *testing.T) types.Importer {
	if os.Getenv("TEST_SRCDIR") != "" {
		t.Skip("needs the go command, which a Bazel test lacks")
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		exported, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(exported)))
	})
}

// A wrong outline would refuse, or change, a Go program that compiles.
func TestTheOutlineOfGosCoreSDKIsTrue(t *testing.T) {
	actual, err := compiled(t).Import(core)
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
