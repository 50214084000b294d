package golang

import (
	"go/token"
	"go/types"
	"unicode"

	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// newGlobalScope has Go's own names, and those that every program has.
func newGlobalScope() *source.Scope {
	global := source.NewScope("_", "cfg", "ctx", "err", "init", "main")
	global.Take(types.Universe.Names()...)
	for keyword := token.BREAK; keyword.IsKeyword(); keyword++ {
		global.Take(keyword.String())
	}
	return global
}

func unexported(text string) string {
	name := []rune(source.Pascal(text))
	name[0] = unicode.ToLower(name[0])
	return string(name)
}

// fieldNames gives each of a struct's fields a name of its own.
func fieldNames(texts []string, taken ...string) map[string]string {
	declared, names := source.NewScope(taken...), map[string]string{}
	for _, text := range texts {
		names[text] = declared.Declare(source.Pascal(text), "Value")
	}
	return names
}
