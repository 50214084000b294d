package npm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

type registry struct {
	ecosystem.Clients
	// flags are what the command line says of every package.
	flags          settings
	prereleaseTags string
	stages         bool
	// targets holds where each file goes, and chosen holds Vet's decision for it.
	targets map[string]target
	chosen  map[string]settings
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "npm-tag", Usage: "the dist-tag, in place of the one that follows from the version"},
		{Name: "npm-prerelease-tags", Default: "next", Usage: `"next" for every prerelease, or "pulumi" for dev, beta and rc`},
		{Name: "npm-access", Usage: `"public" or "restricted", for a package's first version; a package that exists keeps its access`},
		{Name: "npm-stage", IsSwitch: true, Usage: "run npm stage publish, so that a maintainer must approve each version"},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	n := registry{
		Clients:        c,
		flags:          settings{Access: flags["npm-access"], Tag: flags["npm-tag"]},
		prereleaseTags: flags["npm-prerelease-tags"],
		stages:         flags["npm-stage"] == "true",
		targets:        map[string]target{},
		chosen:         map[string]settings{},
	}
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

// AwaitsApproval implements ecosystem.Reviewed.
func (n registry) AwaitsApproval() bool { return n.stages }

// Vet settles the tag and the access.
func (n registry) Vet(ctx context.Context, files []ecosystem.File) error {
	f, t := files[0], n.targets[files[0].Path]
	version, err := semver.Parse(f.Artifact.RegistryVersion)
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	if t.Private {
		return fmt.Errorf(`%s has "private": true, which npm does not publish; leave nodejs out with --languages`, t.name)
	}
	as, err := n.findLogin(ctx, f, t)
	if err != nil {
		return err
	}
	latest, err := n.latest(ctx, f, as)
	if err != nil {
		return err
	}

	chosen := settings{Tag: cmp.Or(n.flags.Tag, n.tagFor(version, latest, cmp.Or(t.PublishConfig.Tag, t.configured.Tag)))}
	var accessErr, tagErr error
	if latest == nil && as != trustedPublisher {
		chosen.Access, accessErr = n.firstAccess(t)
	}
	// A registry answers for a private package that the caller may not read as it does for none.
	if latest == nil && as != account && t.isScoped() && chosen.Tag == "latest" && n.flags.Tag == "" && chosen.Access != "public" {
		tagErr = fmt.Errorf("npm may be unable to read %s, so %s could move its latest tag backwards; "+
			"give npm a token that can read it, or add --npm-tag=latest if no version is higher", t.name, version)
	}
	if err := errors.Join(accessErr, tagErr); err != nil {
		return err
	}
	n.chosen[f.Path] = chosen
	fmt.Fprintf(n.Log, "%s@%s goes to %s, gets the tag %s, and its access is %s\n",
		t.name, version, ecosystem.Server(t.address), chosen.Tag, cmp.Or(chosen.Access, "unchanged"))
	return nil
}

// firstAccess returns the user's choice for a new package. Publishing to everyone cannot be undone, so there is no default.
func (n registry) firstAccess(t target) (string, error) {
	switch access := cmp.Or(n.flags.Access, t.PublishConfig.Access, t.configured.Access); {
	case !t.isScoped() && access != "public":
		return "", fmt.Errorf("%s is new to %s, and has no scope, so whoever can read that registry could install it; "+
			"add --npm-access=public, or give it a scope", t.name, ecosystem.Server(t.address))
	case access == "":
		return "", fmt.Errorf("%s is new to %s; say who may install it with --npm-access=public or --npm-access=restricted",
			t.name, ecosystem.Server(t.address))
	default:
		return access, nil
	}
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

func (n registry) publishArguments(f ecosystem.File, tag string) []string {
	// "null" overrides an access in npm's settings or in the tarball, which would change that of a package that exists.
	args := []string{"publish", f.Local, "--ignore-scripts", "--tag=" + tag, "--access=" + cmp.Or(n.chosen[f.Path].Access, "null")}
	if n.stages {
		return append([]string{"stage"}, args...)
	}
	return args
}

func (n registry) Upload(ctx context.Context, f ecosystem.File) error {
	// A dry-run in npm's settings would make it report success and upload nothing.
	args := append(n.publishArguments(f, n.chosen[f.Path].Tag), "--dry-run=false")
	_, err := n.Run(ctx, "npm", args...)
	needsPassword := ecosystem.Says(err, "EOTP", "one-time pass")
	switch id := f.Artifact.RegistryName + "@" + f.Artifact.RegistryVersion; {
	case needsPassword && n.HasTerminal():
		return n.RunAtTerminal(ctx, "npm", append(args, "--loglevel=warn")...)
	case needsPassword:
		return fmt.Errorf("%w\nnpm asks for a one-time password only at a terminal; without one, use trusted publishing or --npm-stage", err)
	case n.stages && ecosystem.Says(err, "E409"):
		fmt.Fprintf(n.Log, "%s was staged or published before, and npm may not read it; compare it with %s before you approve it\n", id, f.Path)
		return nil
	case ecosystem.Says(err, "EPUBLISHCONFLICT", "E409", "cannot publish over"):
		return fmt.Errorf("%w\nThe registry has %s, and did not show it; give npm a token that can read it, so that the two can be compared", err, id)
	}
	return err
}
