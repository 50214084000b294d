// Package terraform gives Pulumi's bridge, the plugin terraform-provider, the Terraform providers that
// a build has pinned. The bridge looks in a cache folder before it asks a registry, so each is linked there.
package terraform

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/runfiles"
)

const (
	// Bridge is the plugin's name, and BridgeExecutable is the name under which the CLI starts it.
	Bridge           = "terraform-provider"
	BridgeExecutable = "pulumi-resource-" + Bridge

	cacheVariable   = "PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR"
	defaultRegistry = "registry.opentofu.org"
)

// Provider is a Terraform provider's executable.
type Provider struct {
	// Source is a full address in lower case, such as registry.opentofu.org/hashicorp/random.
	Source, Version string
	// Binary is the executable's path, and Label is its target.
	Binary, Label string
}

// fullSource spells an address as the bridge does.
func fullSource(source string) string {
	if strings.Count(source, "/") == 1 {
		source = defaultRegistry + "/" + source
	}
	return strings.ToLower(source)
}

// link puts the provider where the bridge looks for a version of it.
func (p Provider) link(cache, version string) error {
	binary, err := filepath.Abs(p.Binary)
	if err != nil {
		return err
	}
	name := "terraform-provider-" + filepath.Base(p.Source) + "_v" + version
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	// A provider that Bazel built may look for its runfiles beside the path that it was started by.
	links := map[string]string{name: binary}
	tree := cmp.Or(os.Getenv("RUNFILES_DIR"), binary+".runfiles")
	if _, err := os.Stat(tree); err == nil {
		links[name+".runfiles"] = tree
	}
	// The bridge looks under its own architecture, which on a Mac need not be ours.
	for _, arch := range []string{"amd64", "arm64"} {
		dir := filepath.Join(cache, filepath.FromSlash(p.Source), version, runtime.GOOS+"_"+arch)
		for link, target := range links {
			if err := runfiles.Link(target, filepath.Join(dir, link)); err != nil && !errors.Is(err, fs.ErrExist) {
				return err
			}
		}
	}
	return nil
}
