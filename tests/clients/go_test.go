package clients_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func testGo(t *testing.T, built packs) {
	sh := project(t, "go")
	sh.Run(t, "go", "mod", "init", "program")
	sh.AlignGoModule(t)
	sh.GoGet(t, built["gcp.go.pack"], "github.com/pulumi/pulumi-gcp/sdk/v9", "v9.35.1")
	sh.GoGet(t, built["clock.go.pack"], "example.com/clock/sdk", "v1.2.3-alpha.4")
	sh.Run(t, "go", "build", "-mod=mod", "github.com/pulumi/pulumi-gcp/sdk/v9/...", "example.com/clock/sdk/...")
	sh.Run(t, "go", "build", "-mod=mod", "-ldflags=-s -w", ".")

	requireCluster(t, sh.Run(t, "./program"))
	require.Equal(t, chime, sh.Run(t, "./program", "chime"))
}
