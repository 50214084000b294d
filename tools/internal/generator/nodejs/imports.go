package nodejs

import (
	"bytes"
	"regexp"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var (
	moduleImport = regexp.MustCompile(`(?m)^(import (?:type )?\* as )(\w+) `)
	// wordOrText matches a dotted name with the keyword that declares it, and whatever may only look like one.
	wordOrText = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:namespace )?[\w$.]+`)
)

// reachHiddenImports imports a module with an underscore before its name, in a file of types that has a namespace of that name.
func reachHiddenImports(files driver.Files, _ []string) {
	for _, file := range []string{"types/input.ts", "types/output.ts"} {
		header, _, _ := bytes.Cut(files[file], []byte("\nexport "))
		for _, match := range moduleImport.FindAllSubmatch(header, -1) {
			statement, name := match[0], string(match[2])
			if !bytes.Contains(files[file], []byte("export namespace "+name+" {\n")) {
				continue
			}
			renamed := bytes.Replace(files[file], statement, []byte(string(match[1])+"_"+name+" "), 1)
			files[file] = wordOrText.ReplaceAllFunc(renamed, func(word []byte) []byte {
				if bytes.HasPrefix(word, []byte(name+".")) {
					return append([]byte("_"), word...)
				}
				return word
			})
		}
	}
}
