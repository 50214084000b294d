package release

import (
	"context"
	"fmt"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

// refuseEarly returns the reasons against publishing that no registry needs to be asked for. Some may be nil.
func refuseEarly(ctx context.Context, artifacts []*pb.ReleaseArtifact, options PublishOptions, clients ecosystem.Clients) (reasons []error) {
	var versions []string
	for _, artifact := range artifacts {
		reasons = append(reasons, refuse(artifact, options.AllowSourceOnly))
		if !slices.Contains(options.PluginsElsewhere, artifact.PluginName) {
			reasons = append(reasons, refuseLostPlugin(artifact, artifacts, options.Flags))
		}
		if !slices.Contains(versions, artifact.Version) && options.Workspace != "" {
			versions = append(versions, artifact.Version)
		}
	}
	clients.WorkDir = options.Workspace
	for _, version := range versions {
		reasons = append(reasons, refuseUncommitted(ctx, version, clients))
	}
	return reasons
}

// refuse returns why an artifact must not be published anywhere, if it must not.
func refuse(artifact *pb.ReleaseArtifact, allowSourceOnly bool) error {
	switch {
	case artifact.PlaceholderVersion:
		return fmt.Errorf("%s has the placeholder version %s; build with --stamp if its pulumi_schema has a version_key, "+
			"or else give Bazel the flag that version_flag names, as in: bazel run --//:version=1.2.3 <the release>", artifact.Package, artifact.Version)
	case artifact.SourceOnly && !allowSourceOnly:
		return fmt.Errorf("the %s package %s holds no compiled code; add pulumi.%[1]s() to MODULE.bazel, leave %[1]s out with --languages, or pass --allow-source-only",
			artifact.Language, artifact.RegistryName)
	}
	return nil
}

// refuseLostPlugin returns why an SDK's users would not find its plugin, if they would not.
func refuseLostPlugin(sdk *pb.ReleaseArtifact, all []*pb.ReleaseArtifact, flags map[string]string) error {
	name, address := sdk.PluginName, sdk.PluginDownloadUrl
	var problem error
	switch {
	case slices.ContainsFunc(all, func(a *pb.ReleaseArtifact) bool { return a.Language == pluginarchive.Folder && a.Package == name }):
		problem = pluginarchive.CheckDownloadURL(name, address, flags)
	case name == sdk.Package && address == "": // A parameterized package has the plugin of another, who says where that is.
		problem = pluginarchive.ErrNoDownloadURL
	}
	if problem == nil {
		return nil
	}
	return fmt.Errorf("the SDKs of %s would not find their plugin: %w; set pluginDownloadURL to where you publish the plugin, or if users get it in another way, add --plugins-elsewhere=%s",
		sdk.Package, problem, name)
}

// refuseUncommitted fails if the checkout is at the tag of a version, and has changes that the tag lacks.
// It holds whatever gave the version, since a status script need not look.
func refuseUncommitted(ctx context.Context, version string, clients ecosystem.Clients) error {
	tags, err := clients.Run(ctx, "git", "tag", "--points-at=HEAD", "--list", version, "v"+version, "*/v"+version)
	if err != nil || len(tags) == 0 {
		return nil //nolint:nilerr // Without git or a checkout, there is no tag to differ from.
	}
	// Bazel itself may rewrite its lock file.
	changed, err := clients.Run(ctx, "git", "diff", "--name-only", "HEAD", "--", ".", ":(exclude)MODULE.bazel.lock")
	if err != nil || len(changed) == 0 {
		return err
	}
	first, _, _ := strings.Cut(string(changed), "\n")
	return fmt.Errorf("version %s would hold changes that the tag %s lacks, such as in %s; commit them under a new tag, or undo them",
		version, strings.Fields(string(tags))[0], first)
}
