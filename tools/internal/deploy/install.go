package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

// install readies the program and its components, and on request its policy packs.
func (c *cli) install(ctx context.Context, log io.Writer, withPolicies bool) error {
	for _, f := range c.stage.folders() {
		if !withPolicies && slices.Contains(c.stage.policies, f) {
			continue
		}
		if err := c.installHost(ctx, log, f.Runtime.Name()); err != nil {
			return err
		}
		if f.needsInstall() {
			if err := c.installDependencies(ctx, log, f); err != nil {
				return fmt.Errorf("installing the dependencies of %s: %w", f.path(f.SettingsFile), err)
			}
		}
	}
	return nil
}

func (c *cli) installDependencies(ctx context.Context, log io.Writer, f *folder) (err error) {
	install := c.command(ctx, "install", "--no-plugins")
	install.Dir, install.Stdout, install.Stderr = f.root(), log, log
	if args := f.staging.Prepare; args != nil {
		prepare := exec.CommandContext(ctx, args[0], args[1:]...)
		prepare.Dir, prepare.Env, prepare.Stdout, prepare.Stderr = f.path(f.Dir), install.Env, log, log
		if err := prepare.Run(); err != nil {
			return fmt.Errorf("%s: %w", strings.Join(args, " "), err)
		}
	}
	if err := install.Run(); err != nil {
		return err
	}
	if f == c.stage.folder && c.job.Incomplete {
		if f.record.Needs, err = c.installedNeeds(ctx); err != nil {
			return err
		}
	}
	return f.markInstalled()
}

// installedNeeds asks the language's host which plugins the installed packages need.
func (c *cli) installedNeeds(ctx context.Context) (needs []need, err error) {
	// The command also describes the backend, which is no concern here.
	empty, err := os.MkdirTemp("", "backend")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(empty)
	offline := *c
	offline.env = append(slices.Clip(c.env), "PULUMI_BACKEND_URL="+fileBackend(empty), "PULUMI_CREDENTIALS_PATH="+empty)

	var about struct {
		Plugins []struct{ Name, Version, Kind string }
	}
	err = offline.ask(ctx, &about, "about", "--json")
	for _, plugin := range about.Plugins {
		if plugin.Kind == resourceKind {
			needs = append(needs, need{Name: plugin.Name, Version: plugin.Version})
		}
	}
	return needs, err
}

// checkInstalledNeeds does for the packages in a user's own manifest what the build does for labels.
func (c *cli) checkInstalledNeeds() error {
	var missing []error
	for _, n := range c.stage.record.Needs {
		// The name of a plugin from a Git repository, which the CLI installs itself, has its host in it.
		if c.job.Incomplete && !slices.Contains(c.stage.ownPlugins, n.Name) && !strings.Contains(n.Name, ".") {
			missing = append(missing, n.check(c.job, "the program"))
		}
	}
	return errors.Join(missing...)
}

// installHost has the CLI fetch the language host that it has pinned, if it comes without one, as recent ones do for yaml and java.
// It would do so by itself, but for the setting that keeps it from fetching providers.
func (c *cli) installHost(ctx context.Context, log io.Writer, language string) error {
	host := "pulumi-language-" + language
	if slices.ContainsFunc(c.stage.Plugins.Languages, func(p workspace.PluginOptions) bool { return p.Name == language }) {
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
