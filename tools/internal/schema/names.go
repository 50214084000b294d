package schema

import (
	"encoding/json"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/base/diag"
)

// pathFields are the header fields that generators use in file names.
var pathFields = []string{
	"name", "namespace",
	"language/csharp/namespaces", "language/csharp/rootNamespace",
	"language/go/importBasePath", "language/go/internalModuleName", "language/go/modulePath",
	"language/go/moduleToPackage", "language/go/rootPackageName",
	"language/java/basePackage", "language/java/packages",
	"language/nodejs/extraTypeScriptFiles", "language/nodejs/moduleToPackage", "language/nodejs/packageName",
	"language/python/moduleNameOverrides", "language/python/packageName",
}

// literalFields are the header fields, none of them prose, that generators paste
// between quotes in code or build files, each with the syntax that is usual in it.
var literalFields = map[string]string{
	"extensionParameterization/baseProvider":        "",
	"parameterization/baseProvider":                 "",
	"pluginDownloadURL":                             "$&",
	"language/csharp/packageReferences":             "",
	"language/csharp/projectReferences":             `\`,
	"language/java/dependencies":                    "",
	"language/java/gradleNexusPublishPluginVersion": "",
	"language/java/repositories":                    "&",
}

// CheckNames refuses tokens and settings that would take a generated file out
// of its directory, or end the string that a generator puts them in.
func (d *Document) CheckNames() error {
	if _, err := d.Info(); err != nil {
		return err
	}
	var problems []string
	check := func(ok bool, value, rule string, keys ...string) {
		if !ok {
			problems = append(problems, d.Errorf(Pointer(keys...), "%q %s", value, rule).Error())
		}
	}
	const pathRule = `becomes part of file names, so it cannot start with "/" or hold "..", quotes or markup; rename it`
	const literalRule = "is pasted into generated code, so it cannot hold quotes, backslashes, line breaks, $ or markup; remove them"

	for section, members := range d.Members {
		for token := range members {
			check(isPathSafe(token) && !strings.Contains(token, ":/"), token, pathRule, section, token)
		}
	}
	var header any
	if err := json.Unmarshal(d.Header().Bytes(), &header); err != nil {
		return err
	}
	for _, field := range pathFields {
		keys := strings.Split(field, "/")
		for _, value := range stringsAt(header, keys) {
			check(isPathSafe(value), value, pathRule, keys...)
		}
	}
	for field, allowed := range literalFields {
		keys := strings.Split(field, "/")
		for _, value := range stringsAt(header, keys) {
			check(isLiteralSafe(value, allowed), value, literalRule, keys...)
		}
	}
	if name := d.Fields["name"]; len(name) <= len(`""`) || string(name) == "null" {
		problems = append(problems, d.Errorf("#/name", "a Pulumi package schema needs a name; is this the right file?").Error())
	}
	return diag.Error(problems)
}

func isLiteralSafe(s, allowed string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		return unicode.IsControl(r) || strings.ContainsRune("\"'`\\<>$&", r) && !strings.ContainsRune(allowed, r)
	})
}

func isPathSafe(s string) bool {
	return isLiteralSafe(s, "") && !strings.Contains(s, "..") && !strings.HasPrefix(s, "/")
}

// stringsAt returns every key and string under a path of keys. It ignores the
// case of that path, as Go's JSON decoder does for the generators.
func stringsAt(value any, keys []string) []string {
	var found []string
	switch value := value.(type) {
	case string:
		if len(keys) == 0 {
			found = append(found, value)
		}
	case []any:
		for _, element := range value {
			found = append(found, stringsAt(element, keys)...)
		}
	case map[string]any:
		for key, child := range value {
			if len(keys) == 0 {
				found = append(append(found, key), stringsAt(child, nil)...)
			} else if strings.EqualFold(key, keys[0]) {
				found = append(found, stringsAt(child, keys[1:])...)
			}
		}
	}
	return found
}
