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
