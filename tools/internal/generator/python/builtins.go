package python

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// hideable are the names that generated functions need, and that a property's parameter can hide.
var hideable = strings.Fields("bool dict float int isinstance list str super warnings")

var (
	parameter = regexp.MustCompile(`(?:^\s*|, |\()(\w+)[:=]`)
	// builtinUse matches each line of a generated body that uses one, up to that name and on.
	builtinUse = regexp.MustCompile(`^(\s*(?:if (?:\w+ and )?not )?)(isinstance|super|warnings)([(.])|^(\s*__args__ = )(dict)\(\)$`)
	// quoting matches an escape, three quotes, or a whole string of one line, such as a default.
	quoting    = regexp.MustCompile(`\\.|"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	testedType = regexp.MustCompile(`^(\s*if \w+ and not \S*isinstance\(\w+, )(\w+)\):$`)
)

// reachHiddenBuiltins qualifies a built-in name in a function that has a parameter of that name.
func reachHiddenBuiltins(files driver.Files, _ []string) {
	for name, content := range files {
		if strings.HasSuffix(name, ".py") && bytes.Contains(content, []byte("\nimport builtins as _builtins\n")) && mayHide(content) {
			files[name] = []byte(qualifyHidden(string(content)))
		}
	}
}

// mayHide looks at the lines by which a function stores a parameter.
func mayHide(content []byte) bool {
	for line := range bytes.Lines(content) {
		var stored []byte
		if code := bytes.TrimLeft(line, " "); bytes.HasPrefix(code, []byte("__args__['")) {
			_, stored, _ = bytes.Cut(code, []byte("'] = ")) // It may be an expression, such as one that applies a default.
		} else if bytes.HasPrefix(code, []byte(`pulumi.set(__self__, "`)) || bytes.HasPrefix(code, []byte(`__props__.__dict__["`)) {
			stored, _, _ = bytes.Cut(code[bytes.IndexByte(code, '"')+1:], []byte(`"`))
		}
		for word := range bytes.FieldsFuncSeq(stored, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) }) {
			if slices.Contains(hideable, string(word)) {
				return true
			}
		}
	}
	return false
}

func qualifyHidden(text string) string {
	var result strings.Builder
	result.Grow(len(text))
	hidden, inSignature, inComment := map[string]bool{}, false, false
	qualify := func(name string) string {
		switch {
		case !hidden[name] || !slices.Contains(hideable, name):
			return name
		case name == "warnings":
			return `__import__("warnings")`
		}
		return "_builtins." + name
	}
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		code := strings.TrimSpace(line)
		if !inComment && strings.HasPrefix(code, "def ") {
			hidden, inSignature = map[string]bool{}, true
		} else if !inComment && code != "" && line[0] != ' ' {
			clear(hidden)
		}
		if inSignature {
			if slices.ContainsFunc(hideable, func(name string) bool { return strings.Contains(line, name+":") || strings.Contains(line, name+"=") }) {
				for _, match := range parameter.FindAllStringSubmatch(line, -1) {
					hidden[match[1]] = true
				}
			}
			inSignature = !strings.HasSuffix(code, ":") && !strings.HasSuffix(code, "...")
		} else if !inComment && len(hidden) > 0 {
			if match := testedType.FindStringSubmatch(line); match != nil {
				line = match[1] + qualify(match[2]) + "):"
			}
			if match := builtinUse.FindStringSubmatch(line); match != nil {
				before, name := match[1]+match[4], match[2]+match[5]
				line = before + qualify(name) + line[len(before)+len(name):]
			}
		}
		inComment = endsInLongString(code, inComment) // A deprecation's message may span lines too.
		result.WriteString(line)
		result.WriteByte('\n')
	}
	return result.String()
}

// endsInLongString reports whether a string in three quotes is open at the end of a line.
func endsInLongString(line string, isOpen bool) bool {
	for strings.Contains(line, `"""`) {
		if isOpen {
			_, line, _ = strings.Cut(line, `"""`)
			isOpen = false
			continue
		}
		at := quoting.FindStringIndex(line)
		line, isOpen = line[at[1]:], line[at[0]:at[1]] == `"""`
	}
	return isOpen
}
