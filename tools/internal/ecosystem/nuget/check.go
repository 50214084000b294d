package nuget

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/classes"
	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

var parser = classes.Parser{Keywords: lexer.Words(`abstract as base bool break byte case catch char checked class const continue decimal default
	delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is lock
	long namespace new null object operator out override params private protected public readonly ref return sbyte sealed short sizeof
	stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while`)}

var escape = regexp.MustCompile(`\\(?s:.)`)

func literal(text string, before lexer.Token, adjacent bool) (int, error) {
	if adjacent && before.Text == "@" && text[0] == '"' {
		for i := 1; ; i += 2 {
			found := strings.IndexByte(text[i:], '"')
			if found < 0 {
				return 0, errors.New("a string does not end")
			}
			if i += found; !strings.HasPrefix(text[i:], `""`) {
				return i + 1, nil
			}
		}
	}
	length, err := lexer.Quoted(text, text[:1], false)
	if strings.IndexByte(text[:length], '\\') >= 0 {
		for _, found := range escape.FindAllString(text[:length], -1) {
			if !strings.Contains(`0abefnrtuUvx"'\`, found[1:]) {
				return 0, fmt.Errorf("a string has the unknown escape %s", found)
			}
		}
	}
	return length, err
}

// directive matches the lines that the compiler's preprocessor takes.
var directive = regexp.MustCompile(`(?m)^ *#(?:pragma|nullable).*`)

var packageID = regexp.MustCompile(`^[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)+$`)

// Check implements ecosystem.Checker. The user's files are left to the compiler.
func (Language) Check(inspection *ecosystem.Inspection) error {
	inspection.CheckName(packageID, inspection.Name+".csproj", "csharp.rootNamespace", "a namespace, such as Acme")
	declared := map[string]classes.Kind{}
	for name := range inspection.Sound {
		if module, _, found := strings.Cut(name, "/"); found {
			declared[inspection.Name+"."+module] = classes.Namespace
		}
	}
	scanner := lexer.Scanner{Syntax: lexer.Syntax{LineComment: '/', Quotes: `"'`, Literal: literal}}
	for source := range inspection.Files(".cs") {
		if source.Written {
			continue
		}
		if strings.Contains(source.Text, "#pragma") || strings.Contains(source.Text, "#nullable") {
			source.Text = directive.ReplaceAllString(source.Text, "")
		}
		tokens, err := scanner.Scan(source.Text)
		if source.Malformed(err) {
			continue
		}
		if namespaces, err := parser.Parse(tokens); !source.Malformed(err) {
			for _, namespace := range namespaces {
				checkNamespace(source, namespace, declared)
			}
		}
	}
	return inspection.Err()
}

// checkNamespace adds to the qualified names that are declared. Files share a namespace, and nothing else.
func checkNamespace(source ecosystem.Source, namespace classes.Member, declared map[string]classes.Kind) {
	declare := func(name string, member classes.Member) {
		if kind, taken := declared[name]; taken && (kind != classes.Namespace || member.Kind != classes.Namespace) {
			source.Faultf(member.Name.Offset, ecosystem.TellApart, "two classes or namespaces are called %s", name)
		}
		declared[name] = member.Kind
	}
	for name, found := namespace.Path, true; found; {
		declare(name, namespace)
		dot := strings.LastIndexByte(name, '.')
		name, found = name[:max(dot, 0)], dot > 0
	}
	for _, class := range namespace.Members {
		declare(namespace.Path+"."+class.Name.Text, class)
		checkClass(source, class)
	}
}

func checkClass(source ecosystem.Source, class classes.Member) {
	kinds, signatures := map[string]classes.Kind{}, map[string]bool{}
	for _, member := range class.Members {
		name, at, isMethod := member.Name.Text, member.Name.Offset, member.Kind == classes.Method
		isConstructor := isMethod && (len(member.Head) == 0 || strings.Contains("public private internal static", member.Head[len(member.Head)-1].Text))
		kind, taken := kinds[name]
		switch repeated := member.RepeatedParameter(); {
		case name == "":
			continue
		case repeated != "":
			source.Faultf(at, ecosystem.TellApart, "%s has two parameters called %s", name, repeated)
		case name == class.Name.Text && !isConstructor && len(member.Head) > 0:
			source.Faultf(at, ecosystem.TellApart, "the class %s has a member of its own name", name)
		case taken && (!isMethod || kind != classes.Method || signatures[member.Signature(false)]):
			source.Faultf(at, ecosystem.TellApart, "%s has two members called %s", class.Name.Text, name)
		}
		if kinds[name] = member.Kind; isMethod {
			signatures[member.Signature(false)] = true
		}
		checkClass(source, member)
	}
}

// IsBody implements ecosystem.Sharder.
func (Language) IsBody(name string) bool {
	return strings.HasSuffix(name, ".cs") && name != "Utilities.cs"
}
