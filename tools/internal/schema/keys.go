package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"rules_pulumi_codegen/tools/internal/base/diag"
)

// contentKeys hold what an SDK is made of, so that one misspelt loses code.
var contentKeys = []string{"config", Functions, "language", "provider", Resources, Types}

var packageKeys = slices.Concat(contentKeys, strings.Fields(`allowedPackageNames attribution configurationDocsUrl dependencies description
	displayName extensionParameterization homepage keywords license logoUrl meta name namespace parameterization pluginDownloadURL
	publisher repository validateCredentialsOnNew version`))

var memberKeys = strings.Fields(`aliases deprecationMessage description enum inputProperties inputs isComponent isOverlay language methods
	multiArgumentInputs outputs overlaySupportedLanguages plain plainInputs properties required requiredInputs returnType stateInputs type`)

// respellKeys gives the top-level keys their proper case. Pulumi reads JSON without regard to it.
func respellKeys(fields Object) (repeated string) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		i := slices.IndexFunc(packageKeys, func(known string) bool { return known != key && strings.EqualFold(known, key) })
		if i < 0 {
			continue
		}
		if fields[packageKeys[i]] != nil {
			return key
		}
		fields[packageKeys[i]] = fields[key]
		delete(fields, key)
	}
	return ""
}

// CheckKeys looks for misspelt keys, which Pulumi would ignore. A key that is
// like no other is taken to be the user's own, such as one that holds YAML anchors.
func (d *Document) CheckKeys() (warnings []string, err error) {
	var problems []string
	for key := range d.Fields {
		switch meant := misspelt(key, packageKeys); {
		case meant == "":
		case slices.Contains(contentKeys, meant):
			problems = append(problems, d.Errorf(Pointer(key), "a schema has no key %q, so everything under it would be lost; did you mean %q?", key, meant).Error())
		default:
			warnings = append(warnings, d.Errorf(Pointer(key), "warning: the key %q is ignored; did you mean %q?", key, meant).Error())
		}
	}
	for section, members := range d.Members {
		for token, value := range members {
			fields, _ := splitObject(value) // Validation reports a member that is no object.
			for key := range fields {
				if meant := misspelt(key, memberKeys); meant != "" {
					warnings = append(warnings, d.Errorf(Pointer(section, token, key), "warning: the key %q is ignored; did you mean %q?", key, meant).Error())
				}
			}
		}
	}
	return warnings, diag.Error(problems)
}

// misspelt returns the known key that a key nearly is, or "".
func misspelt(key string, known []string) string {
	if slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(key, other) }) || len(key) > 40 {
		return ""
	}
	distance := func(other string) int { return levenshtein.Distance(strings.ToLower(key), strings.ToLower(other), nil) }
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	// "_types" and ".resources" are how people name a place for anchors.
	if distance(nearest) > min(3, len(nearest)/4) || strings.IndexAny(key, "$._") == 0 || strings.HasPrefix(key, "x-") {
		return ""
	}
	return nearest
}
