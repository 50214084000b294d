package maven

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/classes"
	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

var parser = classes.Parser{Keywords: lexer.Words(`_ abstract assert boolean break byte case catch char class const continue default do double
	else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private
	protected public return short static strictfp super switch synchronized this throw throws transient true try void volatile while`)}

// inherited are the methods of Object that a property's getter cannot override.
var inherited = lexer.Words("finalize() getClass() hashCode() notify() notifyAll() wait()")

var (
	escape      = regexp.MustCompile(`\\(?s:.)`)
	validEscape = regexp.MustCompile(`^\\[0-7bfnrstu"'\\\n]`)
	validCode   = regexp.MustCompile(`^\\u+[[:xdigit:]]{4}`)
)

var syntax = lexer.Syntax{LineComment: '/', Quotes: `"'`, Literal: literal}

func literal(text string, _ lexer.Token, _ bool) (int, error) {
	quote := text[:1]
	if strings.HasPrefix(text, `"""`) {
		quote = `"""`
	}
	length, err := lexer.Quoted(text, quote, len(quote) > 1)
	if strings.IndexByte(text[:length], '\\') >= 0 {
		for _, found := range escape.FindAllString(text[:length], -1) {
			if !validEscape.MatchString(found) {
				return 0, fmt.Errorf("a string has the unknown escape %s", found)
			}
		}
	}
	return length, err
}

// Check implements ecosystem.Checker. The user's files are left to javac.
func (Language) Check(inspection *ecosystem.Inspection) error {
	group, artifact, _ := strings.Cut(inspection.Name, ":")
	c := checker{own: group + "." + strings.ReplaceAll(artifact, "-", "") + ".", files: map[string]bool{}}
	for _, entry := range inspection.Sources {
		c.files[strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(entry.Name, sourceRoot), ".java"), "/", ".")] = true
	}
	scanner := lexer.Scanner{Syntax: syntax}
	for source := range inspection.Files(".java") {
		if source.Written || source.Malformed(checkUnicodeEscapes(source.Text)) {
			continue
		}
		tokens, err := scanner.Scan(source.Text)
		if source.Malformed(err) {
			continue
		}
		c.checkImports(source, tokens)
		if members, err := parser.Parse(tokens); !source.Malformed(err) {
			checkMembers(source, nil, members)
		}
	}
	return inspection.Err()
}

// checkUnicodeEscapes looks everywhere, since javac reads these even in a comment.
func checkUnicodeEscapes(text string) *lexer.Error {
	for i := 0; ; i += 2 {
		found := strings.Index(text[i:], `\u`)
		if found < 0 {
			return nil
		}
		if i += found; !lexer.IsEscaped(text, i) && !validCode.MatchString(text[i:min(len(text), i+16)]) {
			return &lexer.Error{Offset: i, Problem: `a \u starts no Unicode escape`}
		}
	}
}

type checker struct {
	// own is the prefix of the SDK's classes, and files holds their qualified names.
	own   string
	files map[string]bool
}

func (c checker) checkImports(source ecosystem.Source, tokens lexer.Tokens) {
	imported := map[string]string{}
	for tokens.At(0).Text == "package" || tokens.At(0).Text == "import" {
		end := max(1, tokens.Index(";"))
		keyword, name := tokens[0], tokens[1:end]
		tokens = tokens[min(len(tokens), end+1):]
		if name.At(0).Text == "static" || name.At(len(name)-1).Text == "*" {
			continue
		}
		qualified := name.String()
		for i, part := range name {
			if i%2 == 0 && (part.Kind != lexer.Word || parser.Keywords[part.Text]) || i%2 == 1 && part.Text != "." {
				source.Faultf(part.Offset, ecosystem.Rename, "%s cannot be the name of a package or a class", qualified)
				return
			}
		}
		if keyword.Text == "package" {
			class := strings.TrimSuffix(path.Base(source.Name), ".java")
			imported[class] = qualified + "." + class
			continue
		}
		simple := name.At(len(name) - 1).Text
		if other, taken := imported[simple]; taken && other != qualified {
			source.Faultf(keyword.Offset, ecosystem.TellApart, "%s and %s are both called %s in one file", other, qualified, simple)
		}
		imported[simple] = qualified
		if strings.HasPrefix(qualified, c.own) && !c.declares(qualified) {
			source.Faultf(keyword.Offset, ecosystem.Restate, "it imports %s, which is not generated", qualified)
		}
	}
}

// declares also accepts a class that is nested in one of the files.
func (c checker) declares(qualified string) bool {
	return c.files[qualified] || c.files[qualified[:strings.LastIndexByte(qualified, '.')]]
}

func checkMembers(source ecosystem.Source, enclosing []string, members []classes.Member) {
	type key struct {
		kind classes.Kind
		name string
	}
	seen := map[key]bool{}
	for _, member := range members {
		name, at := member.Name.Text, member.Name.Offset
		if member.Kind == classes.Method {
			name = member.Signature(true)
		}
		switch repeated := member.RepeatedParameter(); {
		case seen[key{member.Kind, name}]:
			source.Faultf(at, ecosystem.TellApart, "%s has two members called %s", strings.Join(enclosing, "."), name)
		case repeated != "":
			source.Faultf(at, ecosystem.TellApart, "%s has two parameters called %s", member.Name.Text, repeated)
		case inherited[name] && member.Head.At(len(member.Head)-1).Text != "int":
			source.Faultf(at, ecosystem.Rename, "%s has the method %s, which belongs to Object", strings.Join(enclosing, "."), name)
		case member.Kind == classes.Type && len(enclosing) > 0 && enclosing[0] == name:
			source.Faultf(at, ecosystem.Rename, "the class %s holds another of that name", name)
		case member.Kind == classes.Type:
			checkMembers(source, append(enclosing, name), member.Members)
		}
		seen[key{member.Kind, name}] = true
	}
}

// WithoutComments implements ecosystem.CommentStripper.
func (Language) WithoutComments(name string, content []byte) []byte {
	if path.Ext(name) != ".java" || checkUnicodeEscapes(string(content)) != nil {
		return content
	}
	return syntax.WithoutComments(content, nil)
}

// IsBody implements ecosystem.Sharder.
func (Language) IsBody(name string) bool {
	return path.Ext(name) == ".java" && path.Base(name) != "Utilities.java"
}
