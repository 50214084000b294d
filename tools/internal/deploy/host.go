package deploy

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

// installHost has the CLI fetch the language host that it has pinned, if it comes without one, as recent ones do for yaml and java.
// It would do so by itself, but for the setting that keeps it from fetching providers.
func (c *cli) installHost(ctx context.Context, log io.Writer) error {
	language, host := c.job.Language, "pulumi-language-"+c.job.Language
	if slices.ContainsFunc(c.stage.settings.Plugins.Languages, func(p workspace.PluginOptions) bool { return p.Name == language }) {
		return nil
	}
	executable, err := filepath.EvalSymlinks(c.executable)
	if err != nil {
		return err
	}
	for _, place := range []string{host, filepath.Join(filepath.Dir(executable), host)} {
		if _, err := exec.LookPath(place); err == nil {
			return nil
		}
	}
	cmd := c.command(ctx, "plugin", "install", "language", language)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("the CLI comes without %s, and could not fetch it (%w); put it on PATH, or in the plugins of %s", host, err, c.job.Label)
	}
	return nil
}
