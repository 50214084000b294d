package golang

import (
	"encoding/hex"
	"fmt"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The generator spells a package in three ways that can differ from the name that it imports it
// under, and may forget an import or add one too many. Our patch therefore marks each spelling
// with the package that is meant, and hands every file to mendImports before formatting it.
var mark = regexp.MustCompile(`ǁ([^ǁǂ]*)ǂ([0-9a-f]*)ǂ([^ǁǂ]*)ǁ`)

// hookKey is where the patch looks for mendImports, among the package's language settings.
const hookKey = "mendImports"

const corePackage = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// use is a package that a file's code refers to.
type use struct {
	// name is what the package calls itself, and spellings are what the generator called it.
	name      string
	spellings []string
}

// unusable are the names that an import cannot have, since generated code needs them for something else.
var unusable = strings.Fields("append bool error false float64 init int nil string true")

// mendImports returns a file without marks. Unless its imports are wrong, that is the text that upstream would format.
func mendImports(source string) string {
	header, body, found := strings.Cut(source, "\nimport (\n")
	block, body, _ := strings.Cut(body, ")\n")
	if !found {
		return respell(source, nil)
	}
	uses := findUses(body)
	taken, names := map[string]bool{}, map[string]string{} // The names in scope, and each used package's.
	var lines []string
	for line := range strings.Lines(block) {
		alias, quoted, _ := strings.Cut(strings.TrimSpace(line), `"`)
		alias, imported := strings.TrimSpace(alias), strings.TrimSuffix(quoted, `"`)
		if alias == "" {
			alias = path.Base(imported)
		}
		if uses[imported] != nil {
			continue
		}
		if imported == "" || alias == "_" || mentions(body, alias+".") {
			lines, taken[alias] = append(lines, line), true
		}
	}
	// A plain type that holds an asset is all that some files need the core SDK for.
	if !taken["pulumi"] && uses[corePackage] == nil && (mentions(body, "pulumi.Asset") || mentions(body, "pulumi.Archive")) {
		lines, taken["pulumi"] = append(lines, "\t"+strconv.Quote(corePackage)+"\n"), true
	}
	for _, imported := range slices.Sorted(maps.Keys(uses)) {
		line, name := "\t"+strconv.Quote(imported)+"\n", uses[imported].name
		if before, _, listed := strings.Cut(block, ` "`+imported+`"`); listed {
			name = before[strings.LastIndexByte(before, '\t')+1:]
			line = "\t" + name + " " + line[1:]
		}
		isFree := func(name string) bool {
			return token.IsIdentifier(name) && !taken[name] && !slices.Contains(unusable, name)
		}
		if !isFree(name) || len(uses[imported].spellings) > 1 || uses[imported].spellings[0] != name {
			name = notIdentifier.ReplaceAllString(slices.MaxFunc(uses[imported].spellings, func(a, b string) int { return len(a) - len(b) }), "")
			for stem, i := name, 2; !isFree(name) || slices.Contains(locals, name); i++ {
				name = fmt.Sprintf("pkg%s%d", stem, i)
			}
			line = fmt.Sprintf("\t%s %q\n", name, imported)
		}
		lines, taken[name], names[imported] = append(lines, line), true, name // gofmt sorts them.
	}
	return respell(header, nil) + "\nimport (\n" + strings.Join(lines, "") + ")\n" + respell(body, names)
}

var (
	notIdentifier = regexp.MustCompile(`[^\pL\pN_]`)
	// locals are the variables of generated functions.
	locals = strings.Fields("args ctx d err i id in name o opts resource rv state tmp v val")
)

func isComment(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, "\t "), "//") }

func findUses(body string) map[string]*use {
	uses := map[string]*use{}
	if !strings.Contains(body, "ǂ") {
		return uses
	}
	for line := range strings.Lines(body) {
		if isComment(line) || !strings.Contains(line, "ǂ") {
			continue
		}
		for _, match := range mark.FindAllStringSubmatch(line, -1) {
			imported := unhex(match[2])
			if uses[imported] == nil {
				uses[imported] = &use{name: match[3]}
			}
			if !slices.Contains(uses[imported].spellings, match[1]) {
				uses[imported].spellings = append(uses[imported].spellings, match[1])
			}
		}
	}
	return uses
}

func unhex(text string) string {
	decoded, _ := hex.DecodeString(text) // The pattern has checked it.
	return string(decoded)
}

// mentions reports whether code, and not only a comment, has a text that starts a word.
func mentions(body, text string) bool {
	for rest := body; ; {
		i := strings.Index(rest, text)
		if i < 0 {
			return false
		}
		at := len(body) - len(rest) + i
		if before := body[strings.LastIndexByte(body[:at], '\n')+1 : at]; !isComment(before) && !token.IsIdentifier(before[max(0, len(before)-1):]) {
			return true
		}
		rest = rest[i+len(text):]
	}
}

// respell writes the name under which each marked package is imported, or else the generator's spelling.
func respell(text string, names map[string]string) string {
	if !strings.Contains(text, "ǂ") {
		return text
	}
	var result strings.Builder
	for line := range strings.Lines(text) {
		if strings.Contains(line, "ǂ") {
			line = mark.ReplaceAllStringFunc(line, func(marked string) string {
				match := mark.FindStringSubmatch(marked)
				if name, found := names[unhex(match[2])]; found && !isComment(line) {
					return name
				}
				return match[1]
			})
		}
		result.WriteString(line)
	}
	return result.String()
}
