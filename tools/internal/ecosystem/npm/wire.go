package npm

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const manifestFile = "package.json"

// ownManifest is what the rules read of a package.json that a user wrote.
type ownManifest struct {
	Version              string            `json:"version"`
	PackageManager       string            `json:"packageManager"`
	Scripts              map[string]any    `json:"scripts"`
	Dependencies         map[string]string `json:"dependencies"`
	DevDependencies      map[string]string `json:"devDependencies"`
	OptionalDependencies map[string]string `json:"optionalDependencies"`
	Resolutions          map[string]string `json:"resolutions"`
	Pnpm                 struct {
		Overrides map[string]string `json:"overrides"`
	} `json:"pnpm"`
}

func (m ownManifest) sections() map[string]map[string]string {
	return map[string]map[string]string{
		"dependencies": m.Dependencies, "devDependencies": m.DevDependencies, "optionalDependencies": m.OptionalDependencies,
	}
}

func readOwnManifest(p *ecosystem.Project, name string) (m ownManifest, err error) {
	err = p.Read(name, func(text []byte) error { return json.Unmarshal(text, &m, jsontext.AllowDuplicateNames(true)) })
	return m, err
}

// Wire implements ecosystem.ProjectWirer.
func (Language) Wire(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	file := p.Nearest(manifestFile)
	if file == "" {
		return p.NoManifest(manifestFile)
	}
	manifest, err := readOwnManifest(p, file)
	if err != nil {
		return err
	}
	client, root := clientOf(p)
	for _, local := range p.Vendor(path.Dir(file), dependencies) {
		tarball := path.Join(path.Dir(file), local.Reference)
		spec := "file:" + ecosystem.Relative(path.Dir(file), tarball)
		set := func(section string) error {
			return p.Edit(file, func(text []byte) ([]byte, error) { return edit.JSON(text, spec, section, local.Name) })
		}
		isListed := false
		for section, ranges := range manifest.sections() {
			if _, found := ranges[local.Name]; found {
				isListed, err = true, cmp.Or(err, set(section))
			}
		}
		if !isListed {
			err = cmp.Or(err, set("dependencies"))
		}
		// Unlike npm, the others would ask the registry for a local SDK that another one depends on.
		if client != "npm" {
			err = cmp.Or(err, override(p, client, root, local.Name, tarball))
		}
	}
	return err
}

// override makes every dependency on a package take a tarball. root is the folder of the client's workspace.
func override(p *ecosystem.Project, client, root, name, tarball string) error {
	file, spec := path.Join(root, manifestFile), "file:"+ecosystem.Relative(root, tarball)
	manifest, err := readOwnManifest(p, file)
	err = cmp.Or(err, p.Edit(file, func(text []byte) ([]byte, error) { return edit.JSON(text, spec, "resolutions", name) }))
	if err != nil || client != "pnpm" {
		return err
	}
	// From version 11 on pnpm reads only this file, and in version 10 this file's overrides hide the others.
	return p.Edit(path.Join(root, pnpmWorkspaceFile), func(text []byte) ([]byte, error) {
		var workspace struct{ Overrides map[string]string }
		if err := yaml.Unmarshal(text, &workspace); err != nil {
			return nil, err
		}
		if workspace.Overrides == nil {
			workspace.Overrides = map[string]string{}
			maps.Copy(workspace.Overrides, manifest.Resolutions)
			maps.Copy(workspace.Overrides, manifest.Pnpm.Overrides)
		}
		if len(text) == 0 {
			text = []byte("packages: [.]\n") // Version 9 needs it.
		}
		workspace.Overrides[name] = spec
		return edit.YAML(text, workspace.Overrides, "overrides")
	})
}

// Merge implements ecosystem.ManifestMerger.
func (Language) Merge(generated, own fileset.Files) error {
	user := &ecosystem.Project{Files: own}
	if !user.Has(manifestFile) {
		return nil
	}
	pins, err := readOwnManifest(user, manifestFile)
	if err != nil {
		return err
	}
	defaults, err := readOwnManifest(&ecosystem.Project{Files: generated}, manifestFile)
	if err != nil {
		return err
	}
	listed := map[string]string{}
	for _, ranges := range pins.sections() {
		maps.Copy(listed, ranges)
	}
	err = user.Edit(manifestFile, func(text []byte) (_ []byte, err error) {
		for _, section := range slices.Sorted(maps.Keys(defaults.sections())) {
			ranges := defaults.sections()[section]
			for _, name := range slices.Sorted(maps.Keys(ranges)) {
				if _, isPinned := listed[name]; !isPinned && err == nil {
					text, err = edit.JSON(text, ranges[name], section, name)
				}
			}
		}
		return text, err
	})
	generated[manifestFile] = own[manifestFile]
	delete(own, manifestFile)
	return err
}

var clientsByLock = map[string]string{
	"bun.lock": "bun", "bun.lockb": "bun", "npm-shrinkwrap.json": "npm", "package-lock.json": "npm", "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn",
}

// lockFiles are in the order in which Pulumi's host prefers their clients.
var lockFiles = []string{"yarn.lock", "pnpm-lock.yaml", "bun.lock", "bun.lockb", "package-lock.json", "npm-shrinkwrap.json"}

// clientOf returns the project's package manager, and the folder in which that installs.
func clientOf(p *ecosystem.Project) (client, root string) {
	lock := p.Nearest(lockFiles...)
	root = path.Dir(p.Nearest(manifestFile))
	if marker := cmp.Or(lock, p.Nearest(pnpmWorkspaceFile)); marker != "" && p.Has(path.Join(path.Dir(marker), manifestFile)) {
		root = path.Dir(marker)
	}
	manifest, _ := readOwnManifest(p, path.Join(root, manifestFile)) // The client reports a malformed one.
	declared, _, _ := strings.Cut(manifest.PackageManager, "@")
	switch option, _ := p.Runtime.Options()["packagemanager"].(string); {
	case p.Runtime.Name() == "bun":
		return "bun", root
	case option != "" && option != "auto":
		return option, root
	}
	return cmp.Or(declared, clientsByLock[path.Base(lock)], "npm"), root
}
