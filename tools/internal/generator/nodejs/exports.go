package nodejs

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var (
	interfaceExport = regexp.MustCompile(`(?m)^export \{ (.*) \}( from ".*\n)`)
	classExport     = regexp.MustCompile(`\nexport type (\w+(?:Args|State)) = import\(`)
)

// dropTakenExports is for a resource such as BoxArgs beside Box. It keeps its name in the index, and the interface stays in the other's file.
func dropTakenExports(files driver.Files, _ []string) {
	for name, content := range files {
		if path.Base(name) != "index.ts" {
			continue
		}
		var classes []string
		for _, match := range classExport.FindAllSubmatch(content, -1) {
			classes = append(classes, string(match[1]))
		}
		if classes == nil {
			continue
		}
		files[name] = interfaceExport.ReplaceAllFunc(content, func(line []byte) []byte {
			match := interfaceExport.FindSubmatch(line)
			kept := slices.DeleteFunc(strings.Split(string(match[1]), ", "), func(export string) bool { return slices.Contains(classes, export) })
			if len(kept) == 0 {
				return nil
			}
			return []byte("export { " + strings.Join(kept, ", ") + " }" + string(match[2]))
		})
	}
}
