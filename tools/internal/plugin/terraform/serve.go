package terraform

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin"
)

const settingsFile = "providers.json"

// Deployed is the bridge of a deployment, which runs the deployment's own providers and no others.
// A cache that is filled ahead would not do: a stack's state may ask for any provider and
// version, and the bridge downloads and runs whatever it does not find.
type Deployed struct {
	// Deployment is the target's label.
	Deployment string
	// Bridge is the real bridge. All paths are absolute.
	Bridge    string
	Providers []Provider
}

// Save writes what Serve reads, into the folder in which the CLI finds this tool as BridgeExecutable.
func (d Deployed) Save(dir string) error {
	content, err := json.Marshal(d)
	if err != nil {
		return err
	}
	return fileset.WriteFile(filepath.Join(dir, settingsFile), content)
}

// Serve acts as the bridge that was saved in a folder. args are the engine's.
func Serve(dir string, args []string) error {
	content, err := os.ReadFile(filepath.Join(dir, settingsFile))
	if err != nil {
		return err
	}
	var d Deployed
	if err := json.Unmarshal(content, &d); err != nil {
		return err
	}
	cache := filepath.Join(dir, "cache")
	bridge := exec.Command(d.Bridge, args...)
	bridge.Env = append(bridge.Environ(), cacheVariable+"="+cache)
	return plugin.Relay(bridge, func(request *pulumirpc.ParameterizeRequest) error {
		if request.GetArgs() != nil {
			return d.admitArguments(cache, request.GetArgs())
		}
		return d.admitValue(cache, request.GetValue().GetValue())
	})
}

// admitValue readies the provider that an SDK or a stack's state asks for.
func (d Deployed) admitValue(cache string, value []byte) error {
	var parameter struct {
		Remote *struct{ URL, Version string }
	}
	if err := json.Unmarshal(value, &parameter); err != nil || parameter.Remote == nil {
		return err // One that is given by its path needs no download.
	}
	source, version := fullSource(parameter.Remote.URL), parameter.Remote.Version
	provider, found := d.find(source, version)
	if !found {
		return d.lacks(source + " " + version)
	}
	if _, err := semver.Parse(version); err != nil {
		return fmt.Errorf("the version %q of the Terraform provider %s: %w", version, source, err)
	}
	// The engine insists on the version that it asked for, whichever binary answers.
	return provider.link(cache, version)
}

// admitArguments readies the provider that a command line or a Pulumi.yaml asks for, and settles its version.
func (d Deployed) admitArguments(cache string, request *pulumirpc.ParameterizeRequest_ParametersArgs) error {
	for i, arg := range request.GetArgs() {
		if i == 0 && (strings.HasPrefix(arg, ".") || strings.HasPrefix(arg, "/")) {
			return nil
		}
		rest, wanted := request.GetArgs()[i+1:], ""
		if len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
			wanted, rest = rest[0], rest[1:]
		}
		if provider, found := d.find(fullSource(arg), wanted); found {
			request.Args = slices.Concat(request.GetArgs()[:i+1], []string{provider.Version}, rest)
			return provider.link(cache, provider.Version)
		}
	}
	return d.lacks(strings.Join(request.GetArgs(), " "))
}

// find falls back on the last provider of a source, since a stack's state asks for the version that wrote it.
func (d Deployed) find(source, version string) (provider Provider, found bool) {
	for _, candidate := range d.Providers {
		if candidate.Source == source && (!found || provider.Version != version) {
			provider, found = candidate, true
		}
	}
	return provider, found
}

func (d Deployed) lacks(provider string) error {
	var has []string
	for _, p := range d.Providers {
		has = append(has, p.Source+" "+p.Version)
	}
	return fmt.Errorf("the program or the stack's state needs the Terraform provider %s, and nothing is downloaded; "+
		"add a pulumi_terraform_provider for it to the plugins of %s, which have only %s", provider, d.Deployment, strings.Join(has, ", "))
}
