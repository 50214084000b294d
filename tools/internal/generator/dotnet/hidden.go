package dotnet

import (
	"bytes"
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

const utilities = "Utilities"

var (
	topLevelType = regexp.MustCompile(`(?m)^    (?:public|internal) (?:\w+ )*(class|struct|enum) (\w+)`)
	// wordOrText matches a dotted name, with a keyword new before it and a little of what follows it, and whatever may only look like one.
	wordOrText = regexp.MustCompile(`@"(?:[^"]|"")*"|"(?:\\.|[^"\\])*"|//.*|(new )?([\w:@]+)((?:\.[\w@]+)*)( Get\(| Empty\b|[<>?,(]| [a-z_@]| Invoke| Make)?`)
)

// reachHiddenNames spells a borrowed name in full wherever one of the SDK's classes, namespaces or properties hides it.
func reachHiddenNames(files driver.Files, _ []string) {
	root := namespaceOf(files[utilities+".cs"])
	if root == "" {
		return // The files are a program's.
	}
	declared := declaredNames(files, root)
	for name, content := range files {
		if path.Ext(name) != ".cs" || protocol.IsHelper(name) {
			continue
		}
		s := scope{root: root, types: map[string]bool{}}
		for borrowed := range protocol.BorrowedInCSharp {
			for namespace := namespaceOf(content); len(namespace) >= len(root); namespace = parentOf(namespace) {
				if declared[namespace+"."+borrowed] {
					s.types[borrowed] = true
				}
			}
			if s.types[borrowed] || bytes.Contains(content, []byte(borrowed+".")) && mayDeclare(content, borrowed) {
				s.suspects = append(s.suspects, borrowed)
			}
		}
		if s.suspects != nil {
			files[name] = []byte(s.qualifyFile(string(content)))
		}
	}
}

func namespaceOf(content []byte) string {
	_, rest, _ := bytes.Cut(content, []byte("\nnamespace "))
	name, _, _ := bytes.Cut(rest, []byte("\n"))
	return string(name)
}

func parentOf(namespace string) string {
	return namespace[:max(0, strings.LastIndexByte(namespace, '.'))]
}

// declaredNames returns the full names of an SDK's modules, and of its classes but for the root's Utilities.
func declaredNames(files driver.Files, root string) map[string]bool {
	declared := map[string]bool{}
	for name, content := range files {
		class, isCode := strings.CutSuffix(path.Base(name), ".cs")
		if !isCode || name == utilities+".cs" {
			continue
		}
		namespace := namespaceOf(content)
		if declared[namespace+"."+class] = true; class == "Enums" {
			for _, match := range topLevelType.FindAllSubmatch(content, -1) {
				declared[namespace+"."+string(match[2])] = true
			}
		}
		for ; len(namespace) > len(root); namespace = parentOf(namespace) {
			declared[namespace] = true
		}
	}
	return declared
}

func mayDeclare(content []byte, member string) bool {
	return bytes.Contains(content, []byte(" "+member+" ")) || bytes.Contains(content, []byte(" "+member+"\n")) || bytes.Contains(content, []byte(" "+member+";"))
}

// scope is what hides borrowed names in one file.
type scope struct {
	root string
	// types are hidden by a class or a namespace. The other suspects may be hidden by a property, and then only in expressions.
	types    map[string]bool
	suspects []string
}

func (s scope) qualifyFile(text string) string {
	classes := topLevelType.FindAllStringSubmatchIndex(text, -1)
	for i := len(classes) - 1; i >= 0; i-- {
		start, end := classes[i][0], len(text)
		if length := strings.Index(text[start:], "\n    }\n"); length >= 0 {
			end = start + length
		}
		kind, name := text[classes[i][2]:classes[i][3]], text[classes[i][4]:classes[i][5]]
		text = text[:start] + s.qualifyClass(text[start:end], name, kind == "struct") + text[end:]
	}
	return text
}

func (s scope) qualifyClass(class, self string, isEnum bool) string {
	members := map[string]bool{}
	for line := range strings.Lines(class) {
		for _, name := range s.suspects {
			if memberAt(strings.TrimLeft(line, " "), name) > 0 {
				members[name] = true
			}
		}
	}
	if len(members)+len(s.types) == 0 {
		return class
	}
	return wordOrText.ReplaceAllStringFunc(class, func(found string) string {
		match := wordOrText.FindStringSubmatch(found)
		keyword, name, selector, after := match[1], match[2], match[3], match[4]
		// An enum names itself throughout, and a class in its constructors, Get and Empty. A property's name is followed by none of these.
		isOwn := name == self && (isEnum || after == "(" || after == " Get(" || after == " Empty")
		isType := !isOwn && after != "<" && (keyword != "" || after != "" && after != "(")
		if selector != "" && (s.types[name] || members[name]) || isType && s.types[name] {
			namespace := protocol.BorrowedInCSharp[name]
			if name == utilities {
				namespace = s.root + "."
			}
			return keyword + "global::" + namespace + found[len(keyword):]
		}
		return found
	})
}
