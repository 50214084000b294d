package pypi

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/schema"
)

// normalVersion matches the normal form of PEP 440 that a wheel's name needs.
var normalVersion = regexp.MustCompile(`^(\d+)\.(\d+)\.\d+((a|b|rc)(0|[1-9]\d*))?(\.post(0|[1-9]\d*))?(\.dev(0|[1-9]\d*))?(\+[a-z0-9]+(\.[a-z0-9]+)*)?$`)

func noWheelVersion(semantic, spelled string) error {
	return fmt.Errorf("the version %s has no PEP 440 form (Pulumi makes %q of it); name the pre-release alpha.N, beta.N, rc.N or dev.N", semantic, spelled)
}

var leadingZeros = regexp.MustCompile(`([+.])0+(\d+)\b`)

// WheelVersion returns a semantic version as Pulumi spells it for Python. For a
// few pre-releases, such as 1.0.0-1, that is no PEP 440 version, and Pack refuses it.
func WheelVersion(semantic string) (string, error) {
	version, err := schema.ParseVersion(semantic)
	if err != nil {
		return "", err
	}
	return leadingZeros.ReplaceAllString(strings.ToLower(pulumiSpelling(version)), "$1$2"), nil
}

var (
	dottedNumber = regexp.MustCompile(`(alpha|beta|rc|dev|post)\.(\d+)`)
	phaseTag     = regexp.MustCompile(`^(a|alpha|b|beta|rc)\d+$`)
	devTag       = regexp.MustCompile(`^dev\d+$`)
	postTag      = regexp.MustCompile(`^post\d+$`)
)

// pulumiSpelling is the version that the generator writes into a manifest, with
// its oddities. A test compares the two.
func pulumiSpelling(version semver.Version) string {
	version = semver.MustParse(dottedNumber.ReplaceAllString(version.String(), "$1$2"))
	var tags []string
	for _, tag := range version.Pre {
		tags = append(tags, tag.VersionStr) // It is empty for a number.
	}
	text, local := fmt.Sprintf("%d.%d.%d", version.Major, version.Minor, version.Patch), tags
	for _, pattern := range []*regexp.Regexp{phaseTag, devTag, postTag} {
		if len(local) > 0 && pattern.MatchString(local[0]) {
			if pattern != phaseTag {
				text += "."
			}
			text, local = text+strings.NewReplacer("alpha", "a", "beta", "b").Replace(local[0]), local[1:]
		}
	}
	if len(tags) > 0 && phaseTag.MatchString(tags[0]) {
		local = tags[1:] // After a phase, dev and post tags appear twice.
	}
	if local = slices.Concat(local, version.Build); len(local) > 0 {
		text += "+" + strings.ReplaceAll(strings.Join(local, "."), "-", ".")
	}
	return text
}

// compatibleRelease accepts the version and the later ones that semver calls compatible.
func compatibleRelease(version string) string {
	match := normalVersion.FindStringSubmatch(version)
	switch {
	case match == nil:
		return ""
	case strings.Contains(version, "+"): // PEP 440 only matches a local version exactly.
		return "==" + version
	}
	major, _ := strconv.Atoi(match[1])
	minor, _ := strconv.Atoi(match[2])
	if major == 0 {
		return fmt.Sprintf(">=%s,<0.%d.0", version, minor+1)
	}
	return fmt.Sprintf(">=%s,<%d.0.0", version, major+1)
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
