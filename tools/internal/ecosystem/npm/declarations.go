package npm

import (
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// space says whether a name stands for a value, a type or both. A namespace merges with either.
type space uint8

const (
	valueSpace space = 1 << iota
	typeSpace
	namespaceSpace
)

var spaces = map[string]space{
	"class": valueSpace | typeSpace, "const": valueSpace, "function": valueSpace, "let": valueSpace, "var": valueSpace,
	"interface": typeSpace, "type": typeSpace, "namespace": namespaceSpace,
}

// reserved are the words that no declaration in strict code can take.
var reserved = lexer.Words(`arguments await break case catch class const continue debugger default delete do else enum eval export extends
	false finally for function if implements import in instanceof interface let new null package private protected public return static
	super switch this throw true try typeof var void while with yield`)

// module is one file.
type module struct {
	ecosystem.Source
	imports []importation
	// exports is nil for a file whose declarations were not read.
	exports map[string]space

	allExports map[string]space
	gathered   bool
}

// readScope checks the declarations of a generated file or namespace, and records what it exports.
func (m *module) readScope(tokens lexer.Tokens, exports map[string]space) {
	locals, imported := map[string]space{}, map[string]bool{}
	add := func(scope map[string]space, name lexer.Token, s space) {
		if scope[name.Text]&s&^namespaceSpace != 0 {
			m.Faultf(name.Offset, ecosystem.TellApart, "a module has two things called %s", name.Text)
		}
		scope[name.Text] |= s
	}
	for i := 0; i < len(tokens); i = tokens.Next(i) {
		if !tokens[i].StartsLine {
			continue
		}
		statement, exported := tokens[i:], tokens[i].Text == "export"
		for statement.At(0).Text == "export" || statement.At(0).Text == "declare" || statement.At(0).Text == "async" {
			statement = statement[1:]
		}
		if statement.At(0).Text == "import" && statement.At(1).Text == "type" {
			statement = statement[1:]
		}
		switch keyword := statement.At(0).Text; {
		case statement.At(1).Text == "*" && statement.At(2).Text == "as":
			if m.checkName(statement[3:], "from") {
				add(locals, statement[3], valueSpace)
				imported[statement[3].Text] = true
			}
		case keyword == "import" && statement.At(1).Text == "{":
			for item := range statement.Inside(1).List(false) {
				add(locals, item[len(item)-1], valueSpace|typeSpace)
			}
		case keyword == "{" && exported:
			// The generator re-exports types from files, and lists modules without one.
			s := namespaceSpace
			if statement.At(statement.Next(0)).Text == "from" {
				s = typeSpace
			}
			for item := range statement.Inside(0).List(false) {
				add(exports, item[len(item)-1], s)
			}
		case spaces[keyword] != 0 && m.checkName(statement[1:], "( < = : ; . { extends"):
			if keyword == "namespace" && imported[statement[1].Text] {
				m.Faultf(statement[1].Offset, ecosystem.Rename, "the module %s hides what the SDK imports under that name", statement[1].Text)
			}
			if add(locals, statement[1], spaces[keyword]); exported {
				exports[statement[1].Text] |= spaces[keyword]
			}
			m.readDeclaration(keyword, statement[1], statement[2:])
		}
	}
}

// checkName reports whether the tokens start with a name, and go on with one of the texts.
func (m *module) checkName(tokens lexer.Tokens, followers string) bool {
	name := tokens.At(0)
	if name.Kind != lexer.Word || reserved[name.Text] || !strings.Contains(followers, tokens.At(1).Text) {
		spelled, _, _ := strings.Cut(m.Text[name.Offset:], " ")
		m.Faultf(name.Offset, ecosystem.Rename, "%s cannot be a name", strings.TrimRight(strings.SplitN(spelled, "(", 2)[0], "?:"))
		return false
	}
	return true
}

func (m *module) readDeclaration(keyword string, name lexer.Token, rest lexer.Tokens) {
	body := rest.Index("{", ";")
	switch {
	case (keyword == "class" || keyword == "function") && strings.Contains(" Object exports require ", " "+name.Text+" "):
		m.Faultf(name.Offset, ecosystem.Rename, "the %s %s hides the CommonJS variable of that name", keyword, name.Text)
	case keyword == "function" && rest.At(0).Text == "(":
		seen := map[string]bool{}
		for parameter := range rest.Inside(0).List(true) {
			if parameter[0].Text != "." && m.checkName(parameter, "? : =") {
				m.once(seen, name, parameter[0], "parameters")
			}
		}
	case body < 0 || rest[body].Text != "{":
	case keyword == "namespace":
		m.readScope(rest.Inside(body), map[string]space{})
	case keyword == "const" && body == 1:
		seen := map[string]bool{}
		for entry := range rest.Inside(body).List(false) {
			if entry[0].Text == ":" {
				m.Faultf(entry[0].Offset, ecosystem.Rename, "%s has a member without a name", name.Text)
			}
			m.once(seen, name, entry[0], "members")
		}
	case keyword == "class" || keyword == "interface":
		m.readMembers(name, rest.Inside(body))
	}
}

// readMembers takes each member's name from the start of its line.
func (m *module) readMembers(owner lexer.Token, body lexer.Tokens) {
	seen := map[string]bool{}
	for i := 0; i < len(body); i = body.Next(i) {
		if !body[i].StartsLine {
			continue
		}
		isStatic := false
		for body[i].Kind == lexer.Word && (body.At(i+1).Kind == lexer.Word || body.At(i+1).Kind == lexer.Literal) {
			isStatic = isStatic || body[i].Text == "static"
			i++
		}
		if name := body[i]; name.Kind == lexer.Mark || name.Kind == lexer.Number || !strings.Contains("( : ? = <", body.At(i+1).Text) {
			m.Faultf(name.Offset, ecosystem.Rename, "%s has a member that starts with %s", owner.Text, body[i:min(len(body), i+3)].String())
		} else if !isStatic && name.Text != "constructor" {
			m.once(seen, owner, name, "members")
		}
	}
}

func (m *module) once(seen map[string]bool, owner, name lexer.Token, what string) {
	if seen[name.Text] {
		m.Faultf(name.Offset, ecosystem.TellApart, "%s has two %s called %s", owner.Text, what, name.Text)
	}
	seen[name.Text] = true
}
