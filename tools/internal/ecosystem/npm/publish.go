package npm

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

type registry struct {
	ecosystem.Clients
	// flags are what the command line says of every package.
	flags          settings
	prereleaseTags string
	// chosen holds Vet's decision for each file.
	chosen map[string]settings
}

// settings are those of npm's that decide where a package ends up, and for whom.
type settings struct {
	Access, Registry, Tag string
	// all has every setting, such as a scope's registry.
	all map[string]any
}

func (s *settings) UnmarshalJSON(data []byte) error {
	type fields settings
	return cmp.Or(json.Unmarshal(data, (*fields)(s)), json.Unmarshal(data, &s.all))
}

// scopeRegistry returns the registry that is set for a package's scope, which npm prefers, or "".
func (s settings) scopeRegistry(name string) string {
	scope, _, _ := strings.Cut(name, "/")
	address, _ := s.all[scope+":registry"].(string)
	return address
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "npm-tag", Usage: "the dist-tag, in place of the one that follows from the version"},
		{Name: "npm-prerelease-tags", Default: "next", Usage: `"next" for every prerelease, or "pulumi" for dev, beta and rc`},
		{Name: "npm-access", Usage: `"public" or "restricted"; without it or a setting of npm's, a new scoped package is public`},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	n := registry{c, settings{Access: flags["npm-access"], Tag: flags["npm-tag"]}, flags["npm-prerelease-tags"], map[string]settings{}}
	if !slices.Contains([]string{"", "public", "restricted"}, n.flags.Access) {
		return nil, errors.New("--npm-access must be public or restricted")
	}
	if !slices.Contains([]string{"", "next", "pulumi"}, n.prereleaseTags) {
		return nil, errors.New("--npm-prerelease-tags must be next or pulumi")
	}
	return n, c.Need("nodejs", "npm")
}

func (registry) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".tgz")
}

// publishConfig returns what a tarball itself says of its publishing.
func publishConfig(f ecosystem.File) (settings, error) {
	files, err := archive.ReadTarGz(f.Local)
	var manifest struct{ PublishConfig settings }
	if content, found := files["package/package.json"]; found {
		err = json.Unmarshal(content, &manifest)
	}
	return manifest.PublishConfig, err
}

// view returns a field of one version of a package, or nil if the registry lacks that version.
func view[T any](ctx context.Context, n registry, f ecosystem.File, version, field string) (*T, error) {
	own, err := publishConfig(f)
	if err != nil {
		return nil, err
	}
	args := []string{"view", "--json", "--prefer-online"}
	if own.Registry != "" {
		args = append(args, "--registry="+own.Registry)
	}
	output, err := n.Run(ctx, "npm", append(args, "--", f.Artifact.RegistryName+"@"+version, field)...)
	if output = bytes.TrimSpace(output); err != nil {
		var failure struct{ Error struct{ Code string } }
		if json.Unmarshal(output, &failure) == nil && failure.Error.Code == "E404" {
			return nil, nil
		}
		return nil, err
	}
	// From version 12 on, npm answers with a list. Older ones answer with nothing for a package that lacks only the version.
	if !bytes.HasPrefix(output, []byte("[")) {
		output = slices.Concat([]byte("["), output, []byte("]"))
	}
	var answers []T
	if err := json.Unmarshal(output, &answers); err != nil {
		return nil, fmt.Errorf("npm view: %w", err)
	}
	if len(answers) == 0 {
		return nil, nil
	}
	return &answers[0], nil
}

func (n registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	dist, err := view[struct{ Integrity, Shasum string }](ctx, n, f, f.Artifact.RegistryVersion, "dist")
	if dist == nil {
		return ecosystem.Absent, err
	}
	tarball, err := os.ReadFile(f.Local)
	if err != nil {
		return ecosystem.Absent, err
	}
	if !strings.Contains(dist.Integrity, "sha512-") {
		return ecosystem.PresenceOf(dist.Shasum == fmt.Sprintf("%x", sha1.Sum(tarball))), nil
	}
	sum := sha512.Sum512(tarball)
	return ecosystem.PresenceOf(strings.Contains(dist.Integrity, "sha512-"+base64.StdEncoding.EncodeToString(sum[:]))), nil
}

// Vet settles the tag and the access.
func (n registry) Vet(ctx context.Context, files []ecosystem.File) error {
	f := files[0]
	version, err := semver.Parse(f.Artifact.RegistryVersion)
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	own, ownErr := publishConfig(f)
	configured, configuredErr := n.configured(ctx)
	latest, latestErr := view[semver.Version](ctx, n, f, "latest", "version")
	if err := cmp.Or(ownErr, configuredErr, latestErr); err != nil {
		return err
	}

	chosen := settings{Access: cmp.Or(n.flags.Access, own.Access, configured.Access), Tag: n.flags.Tag}
	if chosen.Tag == "" {
		chosen.Tag = n.tagFor(version, latest, cmp.Or(own.Tag, configured.Tag))
	}
	// The public registry would make it private. An access given for an existing package would change that package's.
	if chosen.Access == "" && latest == nil && strings.HasPrefix(f.Artifact.RegistryName, "@") {
		chosen.Access = "public"
	}
	n.chosen[f.Path] = chosen
	name := f.Artifact.RegistryName
	server := ecosystem.Server(cmp.Or(own.scopeRegistry(name), configured.scopeRegistry(name), own.Registry, configured.Registry))
	fmt.Fprintf(n.Log, "%s@%s goes to %s, gets the tag %s, and its access is %s\n", name, version, server, chosen.Tag, cmp.Or(chosen.Access, "unchanged"))
	return nil
}

// configured returns the user's own settings.
func (n registry) configured(ctx context.Context) (found settings, err error) {
	output, err := n.Run(ctx, "npm", "config", "list", "--json")
	if err == nil {
		err = json.Unmarshal(output, &found)
	}
	return found, err
}

// tagFor never lets "latest" fall back, or onto a prerelease.
func (n registry) tagFor(version semver.Version, latest *semver.Version, usual string) string {
	switch {
	case len(version.Pre) > 0 && n.prereleaseTags != "pulumi":
		return "next"
	case len(version.Pre) > 0:
		if phase := version.Pre[0].VersionStr; phase == "beta" || phase == "rc" {
			return phase
		}
		return "dev"
	case usual == "latest" && latest != nil && len(latest.Pre) == 0 && version.LT(*latest):
		return fmt.Sprintf("release-%d.%d", version.Major, version.Minor) // npm refuses a tag that reads as a range, such as v4.20.
	}
	return usual
}

func (n registry) Upload(ctx context.Context, f ecosystem.File) error {
	chosen := n.chosen[f.Path]
	args := []string{"publish", f.Local, "--ignore-scripts", "--tag=" + chosen.Tag}
	if chosen.Access != "" {
		args = append(args, "--access="+chosen.Access)
	}
	_, err := n.Run(ctx, "npm", args...)
	return err
}
