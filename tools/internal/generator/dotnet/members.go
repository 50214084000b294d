package dotnet

import (
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var classLine = regexp.MustCompile(`^ +(?:public|internal) (?:\w+ )*class (\w+)`)

// renameSelfNamedMembers gives the suffix Value to each member that has the name of its class, which C# forbids.
// A member's attribute or its constructor's parameter holds its name in the schema.
func renameSelfNamedMembers(files driver.Files, _ []string) {
	for name, content := range files {
		if path.Ext(name) == ".cs" {
			files[name] = []byte(renameSelfNamed(string(content)))
		}
	}
}

func renameSelfNamed(source string) string {
	var class, replacement string
	lines := strings.SplitAfter(source, "\n")
	for i, line := range lines {
		code := strings.TrimLeft(line, " ")
		if strings.HasPrefix(code, "//") {
			continue
		}
		if strings.Contains(code, " class ") {
			if match := classLine.FindStringSubmatch(line); match != nil {
				class, replacement = match[1], ""
				continue
			}
		}
		at := memberAt(code, class)
		if at < 0 || at == 0 && replacement == "" {
			continue
		}
		if replacement == "" {
			for replacement = class + "Value"; strings.Contains(source, " "+replacement); {
				replacement += "_"
			}
		}
		at += len(line) - len(code)
		lines[i] = line[:at] + replacement + line[at+len(class):]
	}
	return strings.Join(lines, "")
}

// memberAt returns where a line of generated code declares or assigns a member, or -1.
func memberAt(code, name string) int {
	if name == "" {
		return -1
	}
	if rest, found := strings.CutPrefix(code, name); found && strings.HasPrefix(rest, " = ") {
		return 0
	}
	if !strings.HasPrefix(code, "public ") {
		return -1
	}
	declaration := strings.TrimRight(code[:strings.IndexAny(code+";", "{;=")], " \n")
	if !strings.HasSuffix(declaration, " "+name) {
		return -1
	}
	return len(declaration) - len(name)
}
