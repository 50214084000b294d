package python

import (
	"bytes"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// wordOrText matches a dotted name with the keyword that declares or imports it, and whatever may only look like one.
var wordOrText = regexp.MustCompile(`(?s)""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#[^\n]*|from \w+ import [^\n]*|(?:class |def )?[\w.]+`)

// reachHiddenImports imports a name with an underscore before it, in a file that declares or imports a type of that name.
func reachHiddenImports(files driver.Files, tokens []string) {
	if !slices.ContainsFunc(tokens, func(token string) bool { return protocol.HidesPythonName(adapt.NameOf(token)) }) {
		return
	}
	for file, content := range files {
		var visible [][]byte
		for _, module := range []string{"_enums", "_inputs", "outputs"} {
			if path.Base(file) == module+".py" || bytes.Contains(content, []byte("\nfrom ."+module+" import *\n")) {
				visible = append(visible, files[path.Join(path.Dir(file), module+".py")])
			}
		}
		for _, name := range protocol.BorrowedInPython {
			if path.Base(file) != "__init__.py" && slices.ContainsFunc(visible, func(types []byte) bool { return declares(types, name) }) {
				files[file] = importedAside(files[file], name)
			}
		}
	}
}

func declares(content []byte, class string) bool {
	return bytes.Contains(content, []byte("\nclass "+class+"(")) || bytes.Contains(content, []byte("\nclass "+class+":"))
}

// importedAside relies on the SDK's own classes being named only in quotes, or before a dot.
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
