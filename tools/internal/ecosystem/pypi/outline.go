package pypi

import (
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// outline is what loading a file does to its names.
type outline struct {
	ecosystem.Source
	steps []step
	// exported is __all__, or nil.
	exported []string
	// hints are the names in the types of properties, which the core SDK looks up when it uses a class.
	hints []step
	// open marks a file that may define more than its steps show.
	open bool
}

type action uint8

const (
	importModule action = iota
	importName
	importAll
	// lazyImport binds a subpackage without loading it.
	lazyImport
	define
	use
)

type step struct {
	action action
	offset int32
	// module is absolute, and dotted.
	module string
	// name is what is imported, defined or used, and alias what an import binds.
	name, alias string
	// text is the source of a class.
	text string
}

// reader builds an outline.
type reader struct {
	*outline
	// pkg is the package that relative imports start from.
	pkg string
	// used and hinted keep each name to one step.
	used, hinted map[string]bool
}

func (r *reader) readModule(statements []statement) {
	defined := map[string]bool{}
	for _, s := range statements {
		tokens := s.tokens
		switch first := tokens[0].Text; {
		case first == "import" || first == "from":
			r.readImport(tokens)
		case first == "class" || first == "def" || first == "async" && len(tokens) > 2:
			name := tokens[max(0, tokens.Index("class", "def"))+1:].At(0)
			if !r.Written {
				r.readDefinition(s, nil)
				if defined[name.Text] {
					r.Faultf(name.Offset, ecosystem.TellApart, "a module has two things called %s", name.Text)
				}
			}
			defined[name.Text] = true
			clear(r.used)
			r.steps = append(r.steps, step{action: define, offset: name.Offset, name: name.Text, text: r.Text[name.Offset:s.end()]})
		case first == "__all__" && tokens.At(2).Text == "[" && !r.Written:
			r.exported = []string{}
			for item := range tokens.Inside(2).List(false) {
				r.exported = append(r.exported, strings.Trim(item[0].Text, `'"`))
			}
		case tokens.At(2).Text == "_utilities" && tokens.At(4).Text == "lazy_import":
			r.steps = append(r.steps, step{action: lazyImport, offset: tokens[0].Offset, alias: first, module: strings.Trim(tokens.At(6).Text, `'"`)})
		case tokens.At(1).Text == "=" || tokens.At(1).Text == ":" && s.block == nil:
			r.steps = append(r.steps, step{action: define, offset: tokens[0].Offset, name: first})
		case r.Written:
			r.open = true
		case first == "else":
			r.readModule(s.block) // The generator's "if" is for type checkers, or for another Python.
		case first == "@":
			r.readUses(tokens, nil)
		}
	}
}

func (s statement) end() int {
	if len(s.block) > 0 {
		return s.block[len(s.block)-1].end()
	}
	last := s.tokens[len(s.tokens)-1]
	return int(last.Offset) + len(last.Text)
}

func (r *reader) readImport(tokens lexer.Tokens) {
	if end := tokens.Index(";"); end > 0 {
		tokens, r.open = tokens[:end], true
	}
	base := step{action: importModule, offset: tokens[0].Offset}
	split := tokens.Index("import")
	if split < 0 {
		r.Faultf(base.offset, ecosystem.Rename, "an import is malformed")
		return
	}
	items := tokens[split+1:]
	if split > 0 {
		base.action, base.module = importName, r.absolute(tokens[1:split])
	}
	if items.At(0).Text == "(" {
		items = items.Inside(0)
	}
	for item := range items.List(false) {
		s, name := base, item.Dotted()
		switch s.name = name.String(); {
		case item[0].Text == "*":
			s.action = importAll
		case len(item) == len(name)+2 && item[len(name)].Text == "as":
			s.alias = item[len(item)-1].Text
		case len(item) != len(name) || keywords[s.name]:
			r.Faultf(s.offset, ecosystem.Rename, "%s cannot be imported", item.String())
		}
		if s.action == importModule {
			s.module = s.name
		}
		r.steps = append(r.steps, s)
	}
	clear(r.used)
}

func (r *reader) absolute(tokens lexer.Tokens) string {
	name := strings.TrimLeft(tokens.String(), ".")
	dots := len(tokens.String()) - len(name)
	if dots == 0 {
		return name
	}
	parts := strings.Split(r.pkg, ".")
	parts = parts[:max(1, len(parts)-dots+1)]
	return strings.TrimSuffix(strings.Join(append(parts, name), "."), ".")
}

// readUses records the names that an expression looks up while the file loads.
func (r *reader) readUses(tokens lexer.Tokens, class map[string]role) {
	for i, token := range tokens {
		if token.Kind != lexer.Word || tokens.At(i-1).Text == "." || tokens.At(i+1).Text == ":" || tokens.At(i+1).Text == "=" {
			continue
		}
		if _, isMember := class[token.Text]; isMember {
			if tokens.At(i+1).Text == "." && tokens.At(i+2).Text != "setter" {
				r.Faultf(token.Offset, ecosystem.Rename, "a member called %s hides the module of that name", token.Text)
			}
		} else if next := tokens.At(i + 1).Text; !r.used[token.Text] && (next == "." || next == "[" || token.Text == "Enum") && !keywords[token.Text] {
			r.used[token.Text] = true
			r.steps = append(r.steps, step{action: use, offset: token.Offset, name: token.Text})
		}
	}
}

// role is what a member of a class is to the schema.
type role uint8

const (
	// helper is the generator's own, and a property may take its name.
	helper role = iota
	getter
	member
)

// readDefinition reads a generated class or function. The class that holds it may be nil.
func (r *reader) readDefinition(s statement, class map[string]role) {
	open := s.tokens.Index("(")
	if open > 0 {
		r.readUses(s.tokens[open:], class)
	}
	if s.tokens[0].Text == "class" {
		r.readClass(s.tokens.At(1).Text, s.block)
		return
	}
	seen := map[string]bool{}
	for parameter := range s.tokens.Inside(max(open, 0)).List(false) {
		switch name := parameter[0]; {
		case name.Kind == lexer.Mark:
		case seen[name.Text]:
			r.Faultf(name.Offset, ecosystem.TellApart, "%s has two parameters called %s", s.tokens[open-1].Text, name.Text)
		case name.Text == "pulumi":
			r.Faultf(name.Offset, ecosystem.Rename, "a parameter called pulumi hides the module of that name")
		}
		seen[parameter[0].Text] = true
	}
}

func (r *reader) readClass(class string, statements []statement) {
	members, next := map[string]role{}, member
	for _, s := range statements {
		name := s.tokens[0]
		switch {
		case name.Text == "@":
			r.readUses(s.tokens, members)
			if decorator := s.tokens.At(3).Text; decorator == "getter" {
				next = getter
			} else if decorator == "setter" || len(s.tokens) == 2 {
				next = helper
			}
			continue
		case name.Text == "def" || name.Text == "class":
			name = s.tokens.At(1)
			r.readDefinition(s, members)
			if next == getter {
				r.readHints(s.tokens)
			} else if name.Text == "get" && s.tokens.At(5).Text == "key" {
				next = helper
			}
		case name.Kind != lexer.Word || len(s.tokens) == 1:
			continue
		case s.tokens[1].Text == ":":
			r.readUses(s.tokens[2:], nil)
		}
		if earlier, taken := members[name.Text]; !taken || earlier == helper {
			members[name.Text] = next
		} else if next != helper {
			r.Faultf(name.Offset, ecosystem.TellApart, "%s has two members called %s", class, name.Text)
		}
		next = member
	}
}

// readHints records the quoted names in a getter's type.
func (r *reader) readHints(tokens lexer.Tokens) {
	for i, token := range tokens {
		if token.Kind == lexer.Literal && tokens.At(i-2).Text != "Literal" && !r.hinted[token.Text] {
			r.hinted[token.Text] = true
			r.hints = append(r.hints, step{action: use, offset: token.Offset, name: strings.Trim(token.Text, `'"`)})
		}
	}
}
