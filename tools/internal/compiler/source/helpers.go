package source

import (
	"regexp"
	"slices"
	"strings"
)

// Helpers picks the functions that a program calls out of a file of them.
type Helpers struct {
	separator string
	imports   []string
	names     []string
	code      map[string]string
	isUsed    map[string]bool
}

var (
	definition = regexp.MustCompile(`(?m)^(?:export function|def) (\w+)`)
	// mention matches a name that is called or passed, and captures what makes it a method's.
	mention    = regexp.MustCompile(`([\w)\]"?]\.)?(\w+)[()<]`)
	importedAs = regexp.MustCompile(`^import (?:\* as )?(\w+)|^from \S+ import (\w+)`)
)

// NewHelpers takes a file that has one import on each line, and then functions with a separator between them.
func NewHelpers(file, separator string) *Helpers {
	h := &Helpers{separator: separator, code: map[string]string{}, isUsed: map[string]bool{}}
	for part := range strings.SplitSeq(strings.TrimSpace(file), separator) {
		if match := definition.FindStringSubmatch(part); match != nil {
			h.names, h.code[match[1]] = append(h.names, match[1]), part
		} else {
			h.imports = append(h.imports, strings.Split(part, "\n")...)
		}
	}
	return h
}

// Use picks a function, and those that it needs.
func (h *Helpers) Use(name string) {
	if h.code[name] != "" && !h.isUsed[name] {
		h.isUsed[name] = true
		for _, match := range mention.FindAllStringSubmatch(h.code[name], -1) {
			if match[1] == "" {
				h.Use(match[2])
			}
		}
	}
}

// File returns the picked functions with their imports, or "" if there are none.
func (h *Helpers) File() string {
	var functions []string
	for _, name := range h.names {
		if h.isUsed[name] {
			functions = append(functions, h.code[name])
		}
	}
	if functions == nil {
		return ""
	}
	code := strings.Join(functions, h.separator)
	imports := slices.DeleteFunc(slices.Clone(h.imports), func(line string) bool {
		match := importedAs.FindStringSubmatch(line)
		switch {
		case match == nil:
			return line != ""
		case match[1] != "":
			return !regexp.MustCompile(`[^."\w]` + match[1] + `\.\w`).MatchString(code)
		}
		return !regexp.MustCompile(`\b` + match[2] + `\b`).MatchString(code)
	})
	if header := strings.TrimSpace(strings.Join(imports, "\n")); header != "" {
		return header + h.separator + code + "\n"
	}
	return code + "\n"
}
