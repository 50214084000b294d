package schemadoc

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"rules_pulumi_codegen/tools/internal/base/diag"
)

// Import returns the package with members that bind on demand, unvalidated.
func (d *Document) Import(loader schema.Loader) (*schema.PartialPackage, error) {
	info, err := d.Info()
	if err != nil {
		return nil, err
	}
	orEmpty := func(field string) json.RawMessage {
		if value, found := d.Fields[field]; found {
			return value
		}
		return json.RawMessage("{}")
	}
	pkg, err := schema.ImportPartialSpec(schema.PartialPackageSpec{
		PackageInfoSpec: info,
		Config:          orEmpty("config"),
		Provider:        orEmpty("provider"),
		Types:           d.Members[Types],
		Resources:       d.Members[Resources],
		Functions:       d.Members[Functions],
	}, nil, loader)
	var diagnostics hcl.Diagnostics
	if errors.As(err, &diagnostics) {
		_, err = d.report(diagnostics)
	}
	return pkg, err
}

// Bind returns the whole package, unvalidated. Generators change the package
// that they are given, so each run needs its own.
func (d *Document) Bind(loader schema.Loader) (*schema.Package, error) {
	partial, err := d.Import(loader)
	if err != nil {
		return nil, err
	}
	return partial.Definition()
}

// Spec decodes the whole schema.
func (d *Document) Spec() (schema.PackageSpec, error) {
	var spec schema.PackageSpec
	if err := json.Unmarshal(d.Bytes(), &spec); err != nil {
		return spec, d.explain(err)
	}
	return spec, nil
}

// explain restates a decoding error, which speaks of Go types, as the places
// where the document departs from Pulumi's metaschema.
func (d *Document) explain(cause error) error {
	var raw any
	var invalid *jsonschema.ValidationError
	if json.Unmarshal(d.Bytes(), &raw) != nil || !errors.As(schema.MetaSchema.Validate(raw), &invalid) {
		return fmt.Errorf("%s: %w", d.Source, cause)
	}
	messages := map[string]string{}
	for pending := []*jsonschema.ValidationError{invalid}; len(pending) > 0; pending = pending[1:] {
		problem := pending[0]
		pending = append(pending, problem.Causes...)
		if current, found := messages[problem.InstanceLocation]; len(problem.Causes) == 0 && (!found || problem.Message < current) {
			messages[problem.InstanceLocation] = problem.Message
		}
	}
	var problems []string
	for _, location := range innermost(slices.Collect(maps.Keys(messages))) {
		problems = append(problems, d.Errorf("#"+location, "%s", messages[location]).Error())
	}
	return diag.Error(problems)
}
