// Package classes reads the declarations of Java and C#, which have one shape.
// It skips the bodies of methods, and is meant for generated code.
package classes

import (
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
)

// Kind is the class of a declaration.
type Kind uint8

// The kinds. A Field is also a property or a constant of an enum.
const (
	Field Kind = iota
	Method
	Type
	Namespace
)

// Member is a declaration.
type Member struct {
	Kind Kind
	Name lexer.Token
	// Path is the whole name of a Namespace.
	Path string
	// Head is what comes before the name, less annotations.
	Head lexer.Tokens
	// Parameters are a Method's, each without annotations and default.
	Parameters []lexer.Tokens
	Members    []Member
}

// Parser reads one language.
type Parser struct {
	// Keywords cannot be names.
	Keywords map[string]bool
}

// Parse returns the declarations in a file or a class, apart from Java's package and either's imports.
func (p Parser) Parse(tokens lexer.Tokens) (members []Member, err *lexer.Error) {
	for len(tokens) > 0 {
		var declaration lexer.Tokens
		declaration, tokens = cut(tokens)
		declaration = withoutAnnotations(declaration)
		switch declaration.At(0).Text {
		case "", ";", "import", "package", "using", "{":
			continue
		}
		if declaration[0].Text == "static" && declaration.At(1).Text == "{" {
			continue
		}
		member, err := p.member(declaration)
		if err != nil {
			return nil, err
		}
		members = append(members, member)
	}
	return members, nil
}

// cut splits off the first declaration. A value runs up to its semicolon, whatever braces it holds.
func cut(tokens lexer.Tokens) (first, rest lexer.Tokens) {
	inValue := false
	for i := 0; i < len(tokens); i = tokens.Next(i) {
		end := tokens.Next(i)
		inValue = inValue || tokens[i].Text == "=" && tokens.At(i-1).Text != "operator" && tokens.At(i-2).Text != "operator"
		if tokens[i].Text == ";" || tokens[i].Text == "{" && !inValue && tokens.At(end).Text != "=" {
			return tokens[:end], tokens[end:]
		}
	}
	return tokens, nil
}

func withoutAnnotations(tokens lexer.Tokens) lexer.Tokens {
	for {
		switch tokens.At(0).Text {
		case "[":
			tokens = tokens[tokens.Next(0):]
		case "@":
			if len(tokens) == 2 {
				return tokens // In C# this is a keyword as a name.
			}
			if tokens = tokens[1+len(tokens[1:].Dotted()):]; tokens.At(0).Text == "(" {
				tokens = tokens[tokens.Next(0):]
			}
		default:
			return tokens
		}
	}
}

func (p Parser) member(tokens lexer.Tokens) (Member, *lexer.Error) {
	end := tokens.Index("(", "=", "{", ";")
	if end < 1 {
		return Member{}, lexer.Errorf(tokens[0], "%q starts no declaration", tokens[0].Text)
	}
	if i := tokens[:end].Index("class", "enum", "interface", "namespace", "struct"); i >= 0 && tokens[end].Text == "{" && p.Keywords[tokens[i].Text] {
		return p.container(tokens[i].Text, tokens[i+1:end], tokens.Inside(end), tokens[i])
	}
	if i := tokens[:end].Index("operator"); i >= 0 && p.Keywords["operator"] {
		return Member{Kind: Method}, nil
	}
	member := Member{Name: tokens[end-1], Head: tokens[:end-1]}
	if tokens[end].Text == "(" {
		member.Kind = Method
		if i := member.Head.Index("<"); member.Name.Text == ">" && i > 0 {
			return Member{Kind: Method}, nil // A generic method of C#, which no schema names.
		}
		for parameter := range tokens.Inside(end).List(true) {
			if parameter = withoutAnnotations(parameter); parameter.Index("=") >= 0 {
				parameter = parameter[:parameter.Index("=")]
			}
			if err := p.checkName(parameter); err != nil {
				return member, err
			}
			member.Parameters = append(member.Parameters, parameter)
		}
	}
	return member, p.checkName(tokens[:end])
}

// checkName takes a type and the name after it.
func (p Parser) checkName(tokens lexer.Tokens) *lexer.Error {
	for i := 0; i < len(tokens); i = tokens.Next(i) {
		if token := tokens[i]; token.Kind != lexer.Word && !strings.Contains("<>,.?[@:", token.Text) {
			return lexer.Errorf(token, "a declaration has the stray %q", tokens[max(0, i-1):min(len(tokens), i+2)].String())
		}
	}
	last := len(tokens) - 1
	if name := tokens.At(last); name.Kind != lexer.Word || p.Keywords[name.Text] && tokens.At(last-1).Text != "@" {
		return lexer.Errorf(name, "%q cannot be a name", name.Text)
	}
	return nil
}

func (p Parser) container(keyword string, header, body lexer.Tokens, at lexer.Token) (member Member, err *lexer.Error) {
	name := header
	if end := header.Index(":", "<", "extends", "implements"); end > 0 {
		name = header[:end]
	}
	if len(name) == 0 {
		return member, lexer.Errorf(at, "%q cannot be a name", keyword)
	}
	if err := p.checkName(name); err != nil {
		return member, err
	}
	member = Member{Kind: Type, Name: name[len(name)-1]}
	switch keyword {
	case "namespace":
		member.Kind, member.Path = Namespace, name.String()
	case "enum":
		constants := body
		if body = nil; constants.Index(";") >= 0 {
			constants, body = constants[:constants.Index(";")], constants[constants.Index(";"):]
		}
		for constant := range constants.List(false) {
			if constant = withoutAnnotations(constant); constant.Index("(", "=") > 0 {
				constant = constant[:constant.Index("(", "=")]
			}
			if err := p.checkName(constant); err != nil {
				return member, err
			}
			member.Members = append(member.Members, Member{Name: constant[len(constant)-1]})
		}
	}
	inner, err := p.Parse(body)
	member.Members = append(member.Members, inner...)
	return member, err
}

// Signature returns a method's name and the types of its parameters. With erase, those lose their type arguments.
func (m Member) Signature(erase bool) string {
	signature := m.Name.Text + "("
	for i, parameter := range m.Parameters {
		spelled := parameter[:len(parameter)-1].String()
		if open := strings.IndexByte(spelled, '<'); erase && open >= 0 {
			spelled = spelled[:open] + spelled[strings.LastIndexByte(spelled, '>')+1:]
		}
		if i > 0 {
			signature += ", "
		}
		signature += spelled
	}
	return signature + ")"
}

// RepeatedParameter returns a name that two parameters have, or "".
func (m Member) RepeatedParameter() string {
	for i, parameter := range m.Parameters {
		for _, earlier := range m.Parameters[:i] {
			if name := parameter[len(parameter)-1].Text; name == earlier[len(earlier)-1].Text {
				return name
			}
		}
	}
	return ""
}
