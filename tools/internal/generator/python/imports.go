package python

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// importedNames are those that a file of types takes from the standard library.
var importedNames = strings.Fields("Any Enum Mapping NotRequired Optional Sequence TypedDict Union")

// wordOrText matches a dotted name with the keyword that declares or imports it, and whatever may only look like one.
var wordOrText = regexp.MustCompile(`(?s)""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#[^\n]*|from \w+ import [^\n]*|(?:class |def )?[\w.]+`)

// reachHiddenImports imports a name with an underscore before it, in a file that has a class of that name.
func reachHiddenImports(files driver.Files, tokens []string) {
	if !slices.ContainsFunc(tokens, func(token string) bool {
		return slices.Contains(importedNames, cgstrings.UppercaseFirst(adapt.NameOf(token)))
	}) {
		return
	}
	for file, content := range files {
		if !slices.Contains([]string{"_enums.py", "_inputs.py", "outputs.py"}, path.Base(file)) {
			continue
		}
		for _, name := range importedNames {
			if bytes.Contains(content, []byte("\nclass "+name+"(")) || bytes.Contains(content, []byte("\nclass "+name+":")) {
				files[file] = importedAside(files[file], name)
			}
		}
	}
}

// importedAside relies on the file's own classes being named only in quotes, or before a dot.
func importedAside(content []byte, name string) []byte {
	inImport := regexp.MustCompile(`( )(` + name + `)(,|$)`)
	return wordOrText.ReplaceAllFunc(content, func(word []byte) []byte {
		switch {
		case string(word) == name:
			return []byte("_" + name)
		case bytes.HasPrefix(word, []byte("from ")):
			return inImport.ReplaceAll(word, []byte("$1$2 as _$2$3"))
		}
		return word
	})
}
