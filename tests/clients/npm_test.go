package clients_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

func testNpm(t *testing.T, built packs) {
	sh := project(t, "nodejs")
	sh.NpmInstall(t, clients.NodeCore,
		filepath.Join(built["gcp.nodejs.pack"], "pulumi-gcp-9.35.1.tgz"),
		filepath.Join(built["clock.nodejs.pack"], "pulumi-clock-1.2.3-alpha.4.tgz"),
		filepath.Join(built["kubernetes.nodejs.pack"], "pulumi-kubernetes-4.24.0.tgz"))
	require.NoDirExists(t, filepath.Join(sh.Dir, "node_modules/typescript"), "the packages must load without a compiler")
	for _, suffix := range []string{".js", ".js.map", ".d.ts", ".d.ts.map"} {
		require.FileExists(t, filepath.Join(sh.Dir, "node_modules/@pulumi/gcp/gkeonprem/bareMetalCluster"+suffix))
	}

	require.Equal(t, "9.35.1\n"+chime+"\nkubernetes:apps/v1:Deployment\n", sh.Run(t, "node", "--eval", `
		console.log(require("@pulumi/gcp/utilities").getVersion());
		console.log(require("@pulumi/clock/extras/chime").chime());
		console.log(require("@pulumi/kubernetes").apps.v1.Deployment.__pulumiType);`))

	tsc := filepath.Join(clients.NodeModules(t, clients.TypeScript), ".bin/tsc")
	sh.Run(t, tsc, "--strict", "--module", "nodenext", "cluster.ts", "types.ts")
	requireCluster(t, sh.Run(t, "node", "cluster.js"))
}
