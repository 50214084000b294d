package npm

import (
	"path"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const pnpmWorkspaceFile = "pnpm-workspace.yaml"

// installScripts run when a project is installed, and may build it from any of its files.
var installScripts = []string{"install", "postinstall", "preinstall", "prepare"}

// Stage implements ecosystem.Stager.
func (Language) Stage(p *ecosystem.Project, _ string) (ecosystem.Staging, error) {
	client, root := clientOf(p)
	manifests := p.Named(manifestFile, pnpmWorkspaceFile)
	tarballs, err := p.NameByContent(path.Dir(p.Nearest(manifestFile)), ".tgz", manifests)
	staging := ecosystem.Staging{
		Inputs:    slices.Concat(manifests, p.Named(lockFiles...), p.Named(".npmrc", ".yarnrc", ".yarnrc.yml"), p.PathDependencies(manifests, manifestFile)),
		Installed: []string{path.Join(root, "node_modules"), path.Join(path.Dir(p.Nearest(manifestFile)), "node_modules")},
		// Left to itself, the host takes npm if the lock file's client is missing, and so ignores that file.
		Options: map[string]string{"packagemanager": client},
	}
	for _, lock := range lockFiles {
		staging.Installed = append(staging.Installed, path.Join(root, lock))
	}
	if len(tarballs) > 0 {
		// Under CI these clients refuse to add to a lock file.
		staging.Env = []string{"npm_config_frozen_lockfile=false", "pnpm_config_frozen_lockfile=false", "YARN_ENABLE_IMMUTABLE_INSTALLS=false"}
	}
	for _, file := range []string{p.Nearest(manifestFile), path.Join(root, manifestFile)} {
		manifest, _ := readOwnManifest(p, file) // The client reports a malformed one.
		if slices.ContainsFunc(installScripts, func(script string) bool { return manifest.Scripts[script] != nil }) {
			staging.Inputs = p.Files.Names()
		}
	}
	return staging, err
}
