package schemadoc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/base/diag"
)

// Validate runs Pulumi's checks and returns their warnings. Each problem names
// the file and a JSON pointer.
func (d *Document) Validate(loader schema.Loader) (warnings []string, err error) {
	spec, err := d.Spec()
	if err != nil {
		return nil, err
	}
	// Validity does not depend on the version, so documents carry none and a new one validates nothing.
	spec.Version = cmp.Or(spec.Version, "0.0.0")
	if meetsMetaschema(spec) {
		defer skipMetaschema()()
	}
	pkg, diagnostics, err := bindSpec(spec, loader, true)
	if err == nil && !diagnostics.HasErrors() {
		diagnostics = append(diagnostics, danglingTypes(spec, pkg, loader)...)
	}
	warnings, invalid := d.report(diagnostics)
	if invalid == nil && err != nil {
		return nil, fmt.Errorf("%s: %w", d.Source, err)
	}
	return warnings, invalid
}

// report restates the binder's diagnostics, each of which starts with a pointer.
func (d *Document) report(diagnostics hcl.Diagnostics) (warnings []string, err error) {
	causes := map[string][]string{}
	for _, diagnostic := range diagnostics {
		pointer, cause, _ := strings.Cut(diagnostic.Summary, ": ")
		if diagnostic.Detail != "" {
			cause += "; " + diagnostic.Detail
		}
		if diagnostic.Severity == hcl.DiagError {
			causes[pointer] = append(causes[pointer], cause)
		} else {
			warnings = append(warnings, d.Errorf(pointer, "warning: %s", cause).Error())
		}
	}
	var problems []string
	for _, pointer := range innermost(slices.Collect(maps.Keys(causes))) {
		problems = append(problems, d.Errorf(pointer, "%s", clearest(causes[pointer])).Error())
	}
	return warnings, diag.Error(problems)
}

func bindSpec(spec schema.PackageSpec, loader schema.Loader, allowDangling bool) (*schema.Package, hcl.Diagnostics, error) {
	var diagnostics hcl.Diagnostics
	pkg, err := diag.Guard("Pulumi's schema binder", func() (pkg *schema.Package, err error) {
		pkg, diagnostics, err = schema.BindSpec(spec, loader, schema.ValidationOptions{AllowDanglingReferences: allowDangling})
		return pkg, err
	})
	return pkg, diagnostics, err
}

// danglingTypes reports $refs to types that the schema does not define, for
// which the generators write code that cannot compile. A $ref with a primitive
// type beside it is an alias for that type, and is allowed.
func danglingTypes(spec schema.PackageSpec, pkg *schema.Package, loader schema.Loader) hcl.Diagnostics {
	var messages []string
	for _, t := range pkg.Types {
		if token, isToken := t.(*schema.TokenType); isToken && token.UnderlyingType == nil {
			messages = append(messages, fmt.Sprintf(": type %s not found", token.Token))
		}
	}
	if len(messages) == 0 {
		return nil
	}
	// Only a strict binding says where the references are.
	_, strict, _ := bindSpec(spec, loader, false)
	return slices.DeleteFunc(strict, func(diagnostic *hcl.Diagnostic) bool {
		diagnostic.Detail = "define it under types, or correct the $ref"
		return !slices.ContainsFunc(messages, func(message string) bool { return strings.Contains(diagnostic.Summary, message) })
	})
}

// innermost drops the pointers that lead to others: the metaschema reports one
// mistake again at every level above it.
func innermost(pointers []string) []string {
	enclosing := map[string]bool{}
	for _, pointer := range pointers {
		for i, c := range pointer {
			if c == '/' {
				enclosing[pointer[:i]] = true
			}
		}
	}
	return slices.DeleteFunc(pointers, func(pointer string) bool { return enclosing[pointer] })
}

// clearest joins the causes at one place, less the metaschema's bookkeeping.
func clearest(causes []string) string {
	causes = slices.Compact(slices.Sorted(slices.Values(causes)))
	specific := slices.DeleteFunc(slices.Clone(causes), func(cause string) bool {
		return strings.HasPrefix(cause, "doesn't validate with") || strings.HasSuffix(cause, "Of failed")
	})
	if len(specific) > 0 {
		causes = specific
	}
	return strings.Join(causes, "; ")
}
