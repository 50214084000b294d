package compat

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
)

// A Job is what a pulumi_schema_compatibility_test asks for.
type Job struct {
	// Baseline and Schema are paths of JSON files that pulumi_schema wrote.
	Baseline string   `json:"baseline"`
	Schema   string   `json:"schema"`
	Accepted []string `json:"accepted"`
}

// Run is Check for the job's files.
func (j Job) Run(notes io.Writer) error {
	var specs [2]Package
	for i, path := range []string{j.Baseline, j.Schema} {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &specs[i]); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return Check(&specs[0], &specs[1], j.Accepted, notes)
}
