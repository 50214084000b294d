package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bazelbuild/buildtools/build"
)

// symbol is a rule, macro, provider, module extension or tag.
type symbol struct {
	name, kind, doc string
	members         []member
}

// member is an attribute, a parameter or a field.
type member struct {
	name, kind, defaultValue, doc string
	required                      bool
}

// describe documents a definition. A module extension's tags follow it.
func describe(name string, definition node) ([]symbol, error) {
	if function, ok := definition.expr.(*build.DefStmt); ok {
		macro, err := describeMacro(name, definition, function)
		return []symbol{macro}, err
	}
	call, ok := definition.expr.(*build.CallExpr)
	if !ok {
		return nil, definition.errorf("cannot document %s: it is not a rule, macro, provider or extension", name)
	}
	doc, err := docOf(definition)
	if err != nil {
		return nil, err
	}
	switch function := build.FormatString(call.X); function {
	case "rule", "repository_rule", "tag_class":
		members, err := describeEntries(definition, "attrs", describeAttribute)
		if function != "tag_class" {
			members = slices.Insert(members, 0, member{name: "name", kind: "name", doc: "The target's name.", required: true})
		}
		kind := strings.ReplaceAll(strings.TrimSuffix(function, "_class"), "_", " ")
		return []symbol{{name, kind, doc, members}}, err
	case "provider":
		members, err := describeEntries(definition, "fields", func(field entry) ([]member, error) {
			doc, err := field.value.text()
			return []member{{name: field.key, doc: doc}}, err
		})
		return []symbol{{name, "provider", doc, members}}, err
	case "module_extension":
		tags, err := describeEntries(definition, "tag_classes", func(tag entry) ([]symbol, error) {
			return describe(name+"."+tag.key, tag.value)
		})
		return append([]symbol{{name: name, kind: "module extension", doc: doc}}, tags...), err
	default:
		return nil, definition.errorf("cannot document %s, the result of %s", name, function)
	}
}

// describeEntries describes each public entry of a call's dict argument.
func describeEntries[T any](call node, keyword string, describeEntry func(entry) ([]T, error)) ([]T, error) {
	dict, err := call.argument(keyword)
	if err != nil {
		return nil, err
	}
	entries, err := dict.entries()
	if err != nil {
		return nil, err
	}
	var all []T
	for _, e := range entries {
		if strings.HasPrefix(e.key, "_") {
			continue
		}
		described, err := describeEntry(e)
		if err != nil {
			return nil, err
		}
		all = append(all, described...)
	}
	return all, nil
}

// docOf returns a call's doc argument, which a provider may give first and without its keyword.
func docOf(call node) (string, error) {
	doc, err := call.argument("doc")
	if err != nil {
		return "", err
	}
	if expr := call.expr.(*build.CallExpr); build.FormatString(expr.X) == "provider" && len(expr.List) > 0 && definedName(expr.List[0]) == "" {
		doc = call.with(expr.List[0])
	}
	return doc.text()
}

func describeAttribute(attribute entry) ([]member, error) {
	doc, err := docOf(attribute.value)
	if err != nil {
		return nil, err
	}
	mandatory, mandatoryErr := attribute.value.argument("mandatory")
	defaultValue, defaultErr := attribute.value.argument("default")
	kind := strings.TrimPrefix(build.FormatString(attribute.value.expr.(*build.CallExpr).X), "attr.")
	return []member{{
		name:         attribute.key,
		kind:         strings.ReplaceAll(kind, "_", " "),
		defaultValue: source(defaultValue),
		doc:          doc,
		required:     source(mandatory) == "True",
	}}, errors.Join(mandatoryErr, defaultErr)
}

func describeMacro(name string, definition node, function *build.DefStmt) (symbol, error) {
	doc, docs := splitArgs(docString(function.Body))
	macro := symbol{name: name, kind: "macro", doc: doc}
	for _, parameter := range function.Params {
		m := member{name: build.FormatString(parameter)}
		if assignment, ok := parameter.(*build.AssignExpr); ok {
			defaultValue, err := definition.with(assignment.RHS).resolve()
			if err != nil {
				return symbol{}, err
			}
			m.name, m.defaultValue = definedName(assignment), source(defaultValue)
		}
		if m.name == "*" {
			continue
		}
		m.doc = docs[m.name]
		m.required = m.defaultValue == "" && !strings.HasPrefix(m.name, "*")
		delete(docs, m.name)
		macro.members = append(macro.members, m)
	}
	for stale := range docs {
		return symbol{}, definition.errorf("%s has no parameter %s: remove it from Args", name, stale)
	}
	return macro, nil
}

// splitArgs takes the "Args:" section out of a doc string, and returns its entries by name.
func splitArgs(doc string) (string, map[string]string) {
	before, section, _ := strings.Cut(doc, "\nArgs:\n")
	args := map[string]string{}
	name, after, depth := "", "", indentation(section)
	for line := range strings.Lines(section) {
		switch {
		case after != "" || strings.TrimSpace(line) != "" && indentation(line) == 0:
			after += line
		case indentation(line) == depth:
			var text string
			name, text, _ = strings.Cut(line[depth:], ":")
			args[name] = text
		default:
			args[name] += line
		}
	}
	return strings.TrimSpace(before + "\n" + after), args
}

func source(n node) string {
	if n.expr == nil {
		return ""
	}
	oneLine := strings.Join(strings.Fields(build.FormatString(n.expr)), " ")
	return strings.NewReplacer("[ ", "[", ", ]", "]").Replace(oneLine)
}

// undocumented names each part of a symbol that lacks a doc string.
func (s symbol) undocumented() error {
	var missing []error
	if s.doc == "" {
		missing = append(missing, fmt.Errorf("%s has no doc string", s.name))
	}
	for _, m := range s.members {
		if strings.TrimSpace(m.doc) == "" {
			missing = append(missing, fmt.Errorf("%s: %s has no doc string", s.name, m.name))
		}
	}
	return errors.Join(missing...)
}
