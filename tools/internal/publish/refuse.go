package publish

import (
	"fmt"
	"regexp"
	"strings"

	pb "rules_pulumi_codegen/proto"
)

// refuse returns why an artifact must not be published, if it must not.
func refuse(artifact *pb.ReleaseArtifact, allowSourceOnly bool) error {
	switch {
	case artifact.PlaceholderVersion:
		return fmt.Errorf("%s has the placeholder version %s; build with --stamp, or set its version_flag", artifact.Package, artifact.Version)
	case artifact.SourceOnly && !allowSourceOnly:
		return fmt.Errorf("the %s package %s holds no compiled code; leave %[1]s out with --languages, or pass --allow-source-only",
			artifact.Language, artifact.RegistryName)
	case artifact.Language == "python" && artifact.SchemaSha256 != "":
		// Only a generated SDK, which has a schema, picks a plugin by its version.
		if read := readBack(artifact.RegistryVersion); read != artifact.Version {
			return fmt.Errorf("the Python SDK of %s %s would ask for plugin version %s; use a version such as 1.2.3, 1.2.3-alpha.4 or 1.2.3-rc.1",
				artifact.Package, artifact.Version, read)
		}
	}
	return nil
}

var pep440 = regexp.MustCompile(`^(\d+\.\d+\.\d+)(?:(a|b|rc)(\d+))?(?:\.post\d+)?(?:\.dev(\d+))?(?:\+(.+))?$`)

// readBack returns the semver that a generated Python SDK makes of the version
// of its own distribution.
func readBack(version string) string {
	match := pep440.FindStringSubmatch(version)
	if match == nil {
		return version
	}
	base, phase, number, dev, local := match[1], match[2], match[3], match[4], match[5]
	switch {
	case phase != "":
		return base + "-" + map[string]string{"a": "alpha", "b": "beta", "rc": "rc"}[phase] + "." + number
	case dev != "":
		return base + "-dev." + dev
	case local != "":
		return base + "-" + strings.NewReplacer("-", ".", "_", ".").Replace(strings.ToLower(local))
	}
	return base
}
