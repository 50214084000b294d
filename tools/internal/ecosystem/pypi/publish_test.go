package pypi

import (
	pb "rules_pulumi_codegen/proto"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/stretchr/testify/require"
)

func TestPythonVersionMustSurviveTheRoundTrip(t *testing.T) {
	for version, readAs := range map[string]string{
		"1.2.3":              "",
		"1.2.3-alpha.4":      "",
		"1.2.3-beta.1":       "",
		"1.2.3-rc.10":        "",
		"1.2.3-dev.7":        "",
		"1.2.3-nightly":      "",
		"1.2.3+abc":          "1.2.3-abc",
		"1.2.3-alpha.4+abc":  "1.2.3-alpha.4",
		"1.2.3-rc1":          "1.2.3-rc.1",
		"1.2.3-beta.1.dev.2": "1.2.3-beta.1",
	} {
		err := Language{}.CheckPublishable(&pb.ReleaseArtifact{
			Language: "python", SchemaSha256: "00", Version: version, RegistryVersion: python.PypiVersion(semver.MustParse(version)),
		})
		if readAs == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "would ask for plugin version "+readAs+";")
		}
	}
}
