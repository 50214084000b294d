package main

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The faults of this version that v3.280 mends.

func extension(a attempt) string {
	if a.IsExtension {
		return "the package has extensionParameterization"
	}
	return ""
}

func positionalArguments(a attempt) string {
	if a.failure == "" {
		return ""
	}
	for _, token := range slices.Sorted(maps.Keys(a.Spec.Functions)) {
		if function := a.Spec.Functions[token]; bytes.Contains(function, []byte(`"multiArgumentInputs":["`)) && !bytes.Contains(function, []byte(`"isOverlay":true`)) {
			return fmt.Sprintf("the function %s has multiArgumentInputs", token)
		}
	}
	return ""
}

// hyphenatedGoModule is a package clause that does not parse.
func hyphenatedGoModule(a attempt) string {
	return hyphenatedModule(a, func(module string) bool {
		return strings.Contains(a.failure, "/"+strings.ToLower(module)+"/")
	})
}

// hyphenatedNodeModule is an export or a namespace that does not parse.
func hyphenatedNodeModule(a attempt) string {
	return hyphenatedModule(a, func(module string) bool {
		pasted := regexp.MustCompile(`(?im)^ *(\w+ as|export namespace) ` + regexp.QuoteMeta(module) + `(,| \{)$`)
		for name, content := range a.files {
			if (path.Base(name) == "index.ts" || path.Dir(name) == "types") && bytes.Contains(content, []byte("-")) && pasted.Match(content) {
				return true
			}
		}
		return false
	})
}

// hyphenatedModule looks for an element of a module that has a hyphen and is broken. Settings may have renamed it.
func hyphenatedModule(a attempt, broken func(element string) bool) string {
	pkg, err := a.Import(a.Loader)
	if err != nil {
		return ""
	}
	tried := map[string]bool{}
	for _, token := range a.Tokens() {
		if !strings.Contains(token, "-") {
			continue
		}
		for element := range strings.SplitSeq(pkg.TokenToModule(token), "/") {
			if strings.Contains(element, "-") && !tried[element] && broken(element) {
				return fmt.Sprintf("the module of %s has a hyphen", token)
			}
			tried[element] = true
		}
	}
	return ""
}

var (
	nestedCollection = regexp.MustCompile(`"(items|additionalProperties)":\{"(items|additionalProperties)":`)
	nestedTypeName   = regexp.MustCompile(`(?:^|[^.\w])((\w+?)(?:Array|Map){2,}(?:Input|Output))\b`)
	typeDeclaration  = []byte("type ")
)

// nestedGoCollections is a collection of collections of one of the SDK's types, which the code uses but does not declare.
func nestedGoCollections(a attempt) string {
	if !nestedCollection.Match(a.JSON) {
		return ""
	}
	declared, elementOf := map[string]bool{}, map[string]string{}
	for _, content := range a.files {
		for line := range bytes.Lines(content) {
			if rest, found := bytes.CutPrefix(line, typeDeclaration); found {
				name, _, _ := bytes.Cut(rest, []byte(" "))
				declared[string(name)] = true
			}
			if !mentionsNested(line) || bytes.HasPrefix(bytes.TrimSpace(line), []byte("//")) {
				continue
			}
			for _, match := range nestedTypeName.FindAllSubmatch(line, -1) {
				elementOf[string(match[1])] = string(match[2])
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(elementOf)) {
		if element := elementOf[name]; !declared[name] && (declared[element+"Input"] || declared[element+"Output"]) {
			return fmt.Sprintf("a property nests collections of %s, and so needs the Go type %s", element, name)
		}
	}
	return ""
}

// mentionsNested spares nearly every line the regular expression.
func mentionsNested(line []byte) bool {
	return slices.ContainsFunc([]string{"ArrayArray", "ArrayMap", "MapArray", "MapMap"}, func(pair string) bool { return bytes.Contains(line, []byte(pair)) })
}
