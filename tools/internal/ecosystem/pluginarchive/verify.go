package pluginarchive

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/plugin/provider"
)

// Verify starts the plugin that the release in dir has for this machine, and compares the version that it reports.
func Verify(ctx context.Context, dir string, plugin *pb.ReleasePlugin) (summary string, err error) {
	platform := runtime.GOOS + "-" + runtime.GOARCH
	index := slices.IndexFunc(plugin.Files, func(file *pb.ReleaseFile) bool { return strings.HasSuffix(file.Path, "-"+platform+".tar.gz") })
	if index < 0 {
		return "not tried, since it is not built for " + platform, nil
	}
	files, err := archive.ReadTarGz(filepath.Join(dir, filepath.FromSlash(plugin.Files[index].Path)))
	if err != nil {
		return "", err
	}
	if _, isComponent := files[ecosystem.PluginFile]; isComponent && files[executableName(plugin.Name, platform)] == nil {
		return "not tried, since only Pulumi's CLI can install a component", nil
	}
	installed, err := os.MkdirTemp("", "plugin")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(installed)
	if err := files.WriteTo(installed); err != nil {
		return "", err
	}
	executable := filepath.Join(installed, executableName(plugin.Name, platform))
	if err := os.Chmod(executable, 0o755); err != nil {
		return "", err
	}
	reported, err := provider.GetVersion(ctx, executable)
	switch {
	case err != nil:
		return "", err
	case reported == "":
		return "starts on " + platform + ", and reports no version", nil
	case strings.TrimPrefix(reported, "v") != plugin.Version:
		return "", fmt.Errorf("the binary reports version %q, and the release is %s; link the version into it, as with x_defs", reported, plugin.Version)
	}
	return "starts on " + platform + ", and reports version " + plugin.Version, nil
}
