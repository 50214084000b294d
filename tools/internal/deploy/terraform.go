package deploy

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/plugin/terraform"
)

// terraformNeed is the Terraform provider behind a package. Label is its pulumi_terraform_provider, if it has one.
type terraformNeed struct{ Source, Version, Label string }

func (job *Job) terraformProviders() (providers []terraform.Provider) {
	for _, plugin := range job.Plugins {
		if plugin.Terraform != nil {
			providers = append(providers, *plugin.Terraform)
		}
	}
	return providers
}

// check lets the bridge alone suffice only for a workspace that has pinned nothing. Otherwise the bridge would
// run whatever a registry has at the address of a provider that is pinned, or that is built in the workspace.
func (n terraformNeed) check(job *Job, who string) error {
	pinned := job.terraformProviders()
	isIt := func(p terraform.Provider) bool { return p.Source == n.Source && p.Version == n.Version }
	if n.Source == "" || n.Label == "" && len(pinned) == 0 || slices.ContainsFunc(pinned, isIt) {
		return nil
	}
	cure := "Declare a pulumi_terraform_provider with that source and version, and add it to plugins"
	if n.Label != "" {
		cure = fmt.Sprintf("Add %q to plugins", n.Label)
	}
	return fmt.Errorf("%s: %s needs the Terraform provider %s %s, and plugins lacks it.\n%s", job.Label, who, n.Source, n.Version, cure)
}

// pinBridge returns a folder whose bridge is the one in dir, kept to the job's own Terraform providers.
// A job that has none gets dir as it is.
func (s *stage) pinBridge(job *Job, dir, name string) (string, error) {
	bridge := terraform.Deployed{Deployment: job.Label, Bridge: filepath.Join(dir, terraform.BridgeExecutable), Providers: job.terraformProviders()}
	if len(bridge.Providers) == 0 {
		return dir, nil
	}
	for i, provider := range bridge.Providers {
		binary, err := filepath.Abs(provider.Binary)
		if err != nil {
			return "", err
		}
		bridge.Providers[i].Binary = binary
	}
	tool, err := os.Executable()
	if err != nil {
		return "", err
	}
	if dir, err = s.lay(Plugin{Kind: resourceKind, Name: terraform.Bridge, Executable: tool}, name+"-pinned"); err != nil {
		return "", err
	}
	return dir, bridge.Save(dir)
}
