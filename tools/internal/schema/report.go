package schema

import (
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Report restates the validator's diagnostics, each of which starts with a pointer.
func (d *Document) Report(diagnostics []protocol.Diagnostic) (warnings []string, err error) {
	causes := map[string][]string{}
	for _, diagnostic := range diagnostics {
		pointer, cause, _ := strings.Cut(diagnostic.Summary, ": ")
		if diagnostic.Detail != "" {
			cause += "; " + diagnostic.Detail
		}
		if diagnostic.Warning {
			warnings = append(warnings, d.Errorf(pointer, "warning: %s", cause).Error())
		} else {
			causes[pointer] = append(causes[pointer], cause)
		}
	}
	var problems []string
	for _, pointer := range innermost(slices.Collect(maps.Keys(causes))) {
		problems = append(problems, d.Errorf(pointer, "%s", clearest(causes[pointer])).Error())
	}
	return warnings, diag.Error(problems)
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
