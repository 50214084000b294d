package compat

import (
	"encoding/json"
	"fmt"
	"io"

	"rules_pulumi_codegen/tools/internal/schema"
)

// A Job is what a pulumi_schema_compatibility_test asks for.
type Job struct {
	// Baseline and Schema are paths of schema files.
	Baseline string `json:"baseline"`
	Schema   string `json:"schema"`
	Policy
}

// Read returns the job's two schemas. It loads no package that they refer to.
func (j Job) Read() (baseline, current *Package, err error) {
	var specs [2]Package
	for i, path := range []string{j.Baseline, j.Schema} {
		doc, err := schema.Read(path)
		if err != nil {
			return nil, nil, err
		}
		if err := json.Unmarshal(doc.Bytes(), &specs[i]); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		if specs[i].Name == "" {
			return nil, nil, fmt.Errorf("%s has no name, so it is not the schema of a Pulumi package", path)
		}
	}
	return &specs[0], &specs[1], nil
}

// Run is Check for the job's files.
func (j Job) Run(notes io.Writer) error {
	baseline, current, err := j.Read()
	if err != nil {
		return err
	}
	return Check(baseline, current, j.Policy, notes)
}
