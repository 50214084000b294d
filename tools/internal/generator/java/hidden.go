package java

import (
	"bytes"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// reachHiddenAnnotations spells an annotation in full in a file that can see a class of the same name.
func reachHiddenAnnotations(files driver.Files, tokens []string) {
	if !slices.ContainsFunc(tokens, func(token string) bool { return protocol.HidesJavaName(adapt.NameOf(token)) }) {
		return
	}
	for _, annotation := range protocol.BorrowedInJava {
		use := regexp.MustCompile(`(?m)^( *@)(` + annotation + `\b)`)
		for name, content := range files {
			if files[path.Join(path.Dir(name), annotation+".java")] != nil || bytes.Contains(content, []byte("."+annotation+";\n")) {
				files[name] = use.ReplaceAll(content, []byte("${1}java.lang.$2"))
			}
		}
	}
}
