package main

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/bazelbuild/buildtools/build"
	"github.com/bazelbuild/buildtools/labels"
)

// node is a piece of Starlark, with the file that gives its names their meaning.
type node struct {
	root fs.FS
	file *build.File
	expr build.Expr
}

// entry is an item of a dict.
type entry struct {
	key   string
	value node
}

func parse(root fs.FS, name string) (node, error) {
	data, err := fs.ReadFile(root, name)
	if err != nil {
		return node{}, err
	}
	file, err := build.ParseBzl(name, data)
	return node{root, file, file}, err
}

func (n node) with(expr build.Expr) node {
	return node{n.root, n.file, expr}
}

func (n node) errorf(format string, args ...any) error {
	start, _ := n.expr.Span()
	return fmt.Errorf("%s:%d: %s", n.file.Path, start.Line, fmt.Sprintf(format, args...))
}

// resolve follows a name through assignments and loads to its definition. Anything else, a
// built-in name included, resolves to itself.
func (n node) resolve() (node, error) {
	name, ok := n.expr.(*build.Ident)
	if !ok {
		return n, nil
	}
	for _, statement := range n.file.Stmt {
		if definedName(statement) == name.Name {
			if assignment, ok := statement.(*build.AssignExpr); ok {
				statement = assignment.RHS
			}
			return n.with(statement).resolve()
		}
		load, ok := statement.(*build.LoadStmt)
		if !ok {
			continue
		}
		for i, local := range load.To {
			label := labels.ParseRelative(load.Module.Value, path.Dir(n.file.Path))
			if local.Name != name.Name || label.Repository != "" {
				continue
			}
			loaded, err := parse(n.root, path.Join(label.Package, label.Target))
			if err != nil {
				return node{}, err
			}
			return loaded.with(load.From[i]).resolve()
		}
	}
	return n, nil
}

// definedName returns the name that a statement or keyword argument binds, if any.
func definedName(expr build.Expr) string {
	switch expr := expr.(type) {
	case *build.DefStmt:
		return expr.Name
	case *build.AssignExpr:
		return build.FormatString(expr.LHS)
	}
	return ""
}

// argument returns a call's keyword argument, resolved. Its expr is nil when the call has none.
func (n node) argument(name string) (node, error) {
	call, ok := n.expr.(*build.CallExpr)
	if !ok {
		return node{}, n.errorf("expected a call")
	}
	for _, argument := range call.List {
		if definedName(argument) == name {
			return n.with(argument.(*build.AssignExpr).RHS).resolve()
		}
	}
	return n.with(nil), nil
}

// text evaluates a string or a sum of strings, without its indentation. Nothing gives "".
func (n node) text() (string, error) {
	raw, err := n.rawText()
	return dedent(raw), err
}

func (n node) rawText() (string, error) {
	n, err := n.resolve()
	if err != nil || n.expr == nil {
		return "", err
	}
	switch expr := n.expr.(type) {
	case *build.StringExpr:
		return expr.Value, nil
	case *build.ParenExpr:
		return n.with(expr.X).rawText()
	case *build.BinaryExpr:
		if expr.Op == "+" {
			left, err := n.with(expr.X).rawText()
			if err != nil {
				return "", err
			}
			right, err := n.with(expr.Y).rawText()
			return left + right, err
		}
	}
	return "", n.errorf("write documentation as plain strings")
}

// entries evaluates a dict or a union of dicts. Nothing gives none.
func (n node) entries() ([]entry, error) {
	n, err := n.resolve()
	if err != nil || n.expr == nil {
		return nil, err
	}
	switch expr := n.expr.(type) {
	case *build.DictExpr:
		var entries []entry
		for _, item := range expr.List {
			key, err := n.with(item.Key).text()
			if err != nil {
				return nil, err
			}
			value, err := n.with(item.Value).resolve()
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry{key, value})
		}
		return entries, nil
	case *build.BinaryExpr:
		if expr.Op == "|" {
			left, err := n.with(expr.X).entries()
			if err != nil {
				return nil, err
			}
			right, err := n.with(expr.Y).entries()
			return append(left, right...), err
		}
	}
	return nil, n.errorf("write this as a dict, or as dicts joined by |")
}

// docString returns the string that opens a file's or a function's body.
func docString(body []build.Expr) string {
	for _, statement := range body {
		if _, isComment := statement.(*build.CommentBlock); isComment {
			continue
		}
		if doc, ok := statement.(*build.StringExpr); ok {
			return dedent(doc.Value)
		}
		break
	}
	return ""
}

// dedent removes the indentation that all lines after the first share.
func dedent(text string) string {
	lines := strings.Split(text, "\n")
	shared := len(text)
	for _, line := range lines[1:] {
		if strings.TrimSpace(line) != "" {
			shared = min(shared, indentation(line))
		}
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = lines[i][min(shared, len(lines[i])):]
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func indentation(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}
