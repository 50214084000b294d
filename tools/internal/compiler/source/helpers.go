package source

import (
	"cmp"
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
	definition = regexp.MustCompile(`(?m)^(?:export function|def) (\w+)|^    (?:\w+ )*(?:class|@interface) (\w+)|^    (?:\w+ )?static [^=\n]*? (\w+)(?:<[\w, ]+>)?\(`)
	// mention matches a name that is called or passed, and captures what makes it a method's.
	mention    = regexp.MustCompile(`([\w)\]"?]\.)?(\w+)(?:[()<]|\.class)`)
	importedAs = regexp.MustCompile(`^import [\w.]+\.(\w+);|^import (?:\* as )?(\w+)|^from \S+ import (\w+)`)
)

// NewHelpers takes a file that has one import on each line, and then functions with a separator between them.
func NewHelpers(file, separator string) *Helpers {
	h := &Helpers{separator: separator, code: map[string]string{}, isUsed: map[string]bool{}}
	for part := range strings.SplitSeq(strings.TrimSpace(file), separator) {
		if match := definition.FindStringSubmatch(part); match != nil {
			name := cmp.Or(match[1:]...)
			if h.code[name] == "" {
				h.names, h.code[name] = append(h.names, name), part
			} else { // An overload.
				h.code[name] += separator + part
			}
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

// Picked returns the picked functions and their imports. Both are empty if there are none.
func (h *Helpers) Picked() (imports, code string) {
	var functions []string
	for _, name := range h.names {
		if h.isUsed[name] {
			functions = append(functions, h.code[name])
		}
	}
	code = strings.Join(functions, h.separator)
	lines := slices.DeleteFunc(slices.Clone(h.imports), func(line string) bool {
		match := importedAs.FindStringSubmatch(line)
		switch {
		case match == nil:
			return line != ""
		case match[2] != "":
			return !regexp.MustCompile(`[^."\w]` + match[2] + `\.\w`).MatchString(code)
		}
		return !regexp.MustCompile(`\b` + cmp.Or(match[1:]...) + `\b`).MatchString(code)
	})
	return strings.TrimSpace(strings.Join(lines, "\n")), code
}

// File joins what Picked returns.
func (h *Helpers) File() string {
	switch imports, code := h.Picked(); {
	case code == "":
		return ""
	case imports == "":
		return code + "\n"
	default:
		return imports + h.separator + code + "\n"
	}
}
