package clients_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

func testWheel(t *testing.T, built packs) {
	wheels := []string{
		filepath.Join(built["gcp.python.pack"], "pulumi_gcp-9.35.1-py3-none-any.whl"),
		filepath.Join(built["clock.python.pack"], "pulumi_clock-1.2.3a4-py3-none-any.whl"),
		filepath.Join(built["kubernetes.python.pack"], "pulumi_kubernetes-4.24.0-py3-none-any.whl"),
	}
	sh, venv := installPython(t, wheels)
	require.Equal(t, "Deployment\n", sh.Run(t, venv.Bin("python"), "-c",
		"import pulumi_kubernetes as k8s; print(k8s.apps.v1.Deployment.__name__)"))

	// pip does not check a wheel's RECORD, and `wheel unpack` does.
	for _, wheel := range wheels[:2] {
		sh.Run(t, clients.PythonTools(t).Bin("wheel"), "unpack", wheel)
	}
}

func testSdist(t *testing.T, built packs) {
	installPython(t, []string{
		filepath.Join(built["gcp.python.pack"], "pulumi_gcp-9.35.1.tar.gz"),
		filepath.Join(built["clock.python.pack"], "pulumi_clock-1.2.3a4.tar.gz"),
	})
}

// installPython installs distributions, among them gcp and clock, and checks those two.
func installPython(t *testing.T, distributions []string) (clients.Shell, clients.Venv) {
	sh, venv := project(t, "python"), clients.NewVenv(t)
	sh.Run(t, clients.PythonTools(t).Bin("twine"), append([]string{"check", "--strict"}, distributions...)...)
	sh.PipInstall(t, venv, append([]string{"--no-compile"}, distributions...)...)

	requireCluster(t, sh.Run(t, venv.Bin("python"), "cluster.py"))
	require.Equal(t, chime+"\n", sh.Run(t, venv.Bin("python"), "-c", "from pulumi_clock.extras.chime import chime; print(chime())"))
	for name, version := range map[string]string{"gcp": "9.35.1", "clock": "1.2.3-alpha.4"} {
		dir := filepath.Join(venv.SitePackages(t), "pulumi_"+name)
		require.FileExists(t, filepath.Join(dir, "py.typed"))
		require.JSONEq(t, `{"resource": true, "name": "`+name+`", "version": "`+version+`"}`, read(t, dir, "pulumi-plugin.json"))
	}
	return sh, venv
}
