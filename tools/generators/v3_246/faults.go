package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/generators/driver"
)

// A fault finds what a generator would get wrong in a package, and describes it.
type fault func(*driver.Package) string

// refusing makes a generator fail for a package that has one of the faults.
func refusing(language driver.Language, name string, faults ...fault) driver.Language {
	generate := language.Package
	language.Package = func(request *driver.Package) (driver.Files, error) {
		for _, find := range faults {
			if found := find(request); found != "" {
				return nil, fmt.Errorf("%s, which the built-in %s generator does not support; "+
					"declare a newer %s with pulumi_language_host and list it in hosts", found, name, driver.Tool(name))
			}
		}
		return generate(request)
	}
	return language
}

func positionalArguments(request *driver.Package) string {
	functions := request.Spec.Functions
	for _, token := range slices.Sorted(maps.Keys(functions)) {
		if bytes.Contains(functions[token], []byte(`"multiArgumentInputs":["`)) && !bytes.Contains(functions[token], []byte(`"isOverlay":true`)) {
			return fmt.Sprintf("the function %s has multiArgumentInputs", token)
		}
	}
	return ""
}
