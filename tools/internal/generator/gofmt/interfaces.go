package gofmt

import (
	"go/format"
	"strings"
)

// placeholder stands for a type's name in the text of its interface.
const placeholder = "Zqx"

// interfaces formats those that the generator writes for each input. With their doc comments, they differ only in one name.
// It holds the formatted text of each, or "" for one that cannot be formatted apart.
type interfaces map[string]string

// leadingInterface returns the doc comment and the interface that the text starts with, and the name that they repeat.
func leadingInterface(text string) (declaration, name string) {
	length := 0
	for strings.HasPrefix(text[length:], "//") {
		length += len(firstLine(text[length:]))
	}
	name, isInput := strings.CutSuffix(firstLine(text[length:]), "Input interface {\n")
	name, isType := strings.CutPrefix(name, "type ")
	if !isInput || !isType || length == 0 || !isName(name) || name[0] > 'Z' {
		return "", ""
	}
	for _, suffix := range []string{"Array", "Map", "Ptr"} {
		name = strings.TrimSuffix(name, suffix)
	}
	block := leadingBlock(text[length:], "type ")
	declaration = text[:length+len(block)]
	// The widths of names would align comments and fields, and decide where a long list breaks.
	if len(name) < len(placeholder) || block == "" || strings.ContainsAny(block[len(firstLine(block)):], "/,;{`\"'[") ||
		strings.Contains(declaration, placeholder) || strings.Contains(declaration, "+build") || strings.Contains(declaration, "//go:") || strings.Contains(declaration, "//line") {
		return "", ""
	}
	return declaration, name
}

func (known interfaces) appendFormatted(out []byte, declaration, name string) ([]byte, bool) {
	const clause = "package p\n\n"
	template := strings.ReplaceAll(declaration, name, placeholder)
	formatted, found := known[template]
	if !found {
		if text, err := format.Source([]byte(clause + template)); err == nil {
			formatted = string(text[len(clause):])
		}
		known[template] = formatted
	}
	return append(out, strings.ReplaceAll(formatted, placeholder, name)...), strings.HasPrefix(formatted, "//")
}
