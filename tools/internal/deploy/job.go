// Package deploy runs Pulumi's own CLI on a generated project. It stages the project, tells the
// CLI where the plugins and the configuration are, and leaves all else, credentials too, to the CLI.
package deploy

import (
	"encoding/json"
	"os"
)

// Job is a target's attributes. Its paths are from the folder in the runfiles where the tool starts.
type Job struct {
	Label, Language, Project string
	// Module is the name of the target's Bazel module, if it has one, and Program is the label of its program.
	Module, Program string
	// Package is the target's folder, and Config the stack's file or empty. Both are from the root of the workspace.
	Package, Config string
	// Stack is empty for a test that takes a new name on each run.
	Stack string
	// CLI is empty for the one on PATH.
	CLI     string
	Plugins []Plugin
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
}

// ReadJob reads a job as JSON.
func ReadJob(path string) (*Job, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	job := &Job{}
	return job, json.Unmarshal(content, job)
}
