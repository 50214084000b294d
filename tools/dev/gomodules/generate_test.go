package main

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

func TestListIsCurrent(t *testing.T) {
	const root = "../../.."
	files, err := generate(root)
	require.NoError(t, err)
	require.NoError(t, generated.Check(root, files))
}

func TestTheCoreLinksNoGenerator(t *testing.T) {
	linked, err := listModules("../../..", "./tools/cmd/codegen")
	require.NoError(t, err)
	require.Contains(t, linked, "github.com/pulumi/pulumi/sdk/v3")
	for path := range linked {
		require.NotRegexp(t, `^github.com/pulumi/pulumi(/pkg|-dotnet|-java|-yaml)`, path)
	}
}
