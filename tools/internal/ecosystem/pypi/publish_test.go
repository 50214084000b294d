package pypi

import (
	"testing"

	"github.com/blang/semver"
	"github.com/stretchr/testify/require"

	pb "rules_pulumi_codegen/proto"
)

func TestPythonVersionMustSurviveTheRoundTrip(t *testing.T) {
	for version, readAs := range map[string]string{
		"1.2.3":              "",
		"1.2.3-alpha.4":      "",
		"1.2.3-beta.1":       "",
		"1.2.3-rc.10":        "",
		"1.2.3-dev.7":        "",
		"1.2.3+abc":          "1.2.3-abc",
		"1.2.3-alpha.4+abc":  "1.2.3-alpha.4",
		"1.2.3-rc1":          "1.2.3-rc.1",
		"1.2.3-beta.1.dev.2": "1.2.3-beta.1",
	} {
		err := checkVersion(&pb.ReleaseArtifact{
			Language: "python", SchemaSha256: "00", Version: version, RegistryVersion: pulumiSpelling(semver.MustParse(version)),
		})
		if readAs == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "would ask for plugin version "+readAs+";")
		}
	}
}
