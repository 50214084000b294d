// Package deploy runs Pulumi's own CLI on a project. It stages the project, tells the
// CLI where the plugins and the configuration are, and leaves all else, credentials too, to the CLI.
package deploy

import (
	"encoding/json"
	"os"

	"rules_pulumi_codegen/tools/internal/plugin/terraform"
)

// Job is a target's attributes. Its paths are from the folder in the runfiles where the tool starts.
type Job struct {
	Label string
	// Project is the program's directory, and Name is the one in its Pulumi.yaml. Binary is the program if it is an executable.
	Project, Name, Binary string
	// Module is the name of the target's Bazel module, if it has one, and Program is the label of its program.
	Module, Program string
	// Package is the target's folder, and Config the stack's file or empty. Both are from the root of the workspace.
	Package, Config string
	// Settings is the program's Pulumi.yaml in the workspace, or empty.
	Settings string
	// Stack is empty for a test that takes a new name on each run.
	Stack string
	// CLI is empty for the one on PATH.
	CLI      string
	Plugins  []Plugin
	Policies []Policy
	// References are the files of the jobs whose stacks this one reads.
	References []string
	// Incomplete marks a program whose own manifest may need more plugins than the build has seen.
	Incomplete bool
	// Packages are the names of those that the program uses.
	Packages []string
	// Expected are a test's outputs.
	Expected map[string]string
}

// Plugin is a provider or a language host, in one of three forms.
type Plugin struct {
	Label string
	// Kind is "resource" or "language". A plugin without a version serves every one.
	Kind, Name, Version string
	// Executable has any name, Folder is laid out as the CLI wants it, and Archive is a pulumi_plugin's.
	Executable, Folder, Archive string
	// IsComponent marks one whose archive holds sources.
	IsComponent bool
	// Terraform is set for a pulumi_terraform_provider, whose bridge this is.
	Terraform *terraform.Provider
	// Package is the name of the package that it serves, if the build knows it.
	Package string
}

// Policy is a policy pack: an executable, or else the files of a folder.
type Policy struct {
	Label, Executable string
	Files             []string
}

// ReadJob reads a job as JSON.
func ReadJob(path string) (*Job, error) {
	job := &Job{}
	return job, readJSON(path, job)
}

func readJSON(path string, into any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(content, into)
}
