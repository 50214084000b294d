package pypi

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// packageName is also a distribution's name, which is ASCII and has no _ at either end.
var packageName = regexp.MustCompile(`^[A-Za-z](\w*[A-Za-z\d])?$`)

// Check implements ecosystem.Checker. It reads each file's outline, and then imports the package as Python would.
func (Language) Check(inspection *ecosystem.Inspection) error {
	if !inspection.CheckName(packageName, inspection.Name+"/__init__.py", "python.packageName", "a name that Python can import, such as acme_cloud") {
		return nil
	}
	outlines := map[string]*outline{}
	for name := range inspection.Sound {
		if path.Base(name) == "__init__.py" {
			outlines[strings.ReplaceAll(path.Dir(name), "/", ".")] = &outline{open: true}
		}
	}
	scanner := lexer.Scanner{Syntax: syntax}
	for source := range inspection.Files(".py") {
		file := &outline{Source: source}
		pkg := strings.ReplaceAll(path.Dir(source.Name), "/", ".")
		if err := file.read(&scanner, pkg); source.Malformed(err) {
			file.steps, file.open = nil, true
		}
		if name := strings.TrimSuffix(pkg+"."+strings.TrimSuffix(path.Base(source.Name), ".py"), ".__init__"); pkg != "." {
			if outlines[name] != nil {
				source.Faultf(0, ecosystem.TellApart, "a file and a folder are both the module %s", name)
			}
			outlines[name] = file
		}
	}
	if len(inspection.Faults) > 0 {
		return inspection.Err()
	}
	// Whether a cycle fails depends on where it is entered, and a program may start with any subpackage.
	names := slices.Sorted(maps.Keys(outlines))
	run := interpreter{root: inspection.Name, outlines: outlines, loaded: map[string]*module{}}
	for _, name := range names {
		if !run.isPackage(name) || run.isEntangled(name) {
			continue
		}
		run.load(name)
	}
	for _, name := range names {
		if run.isPackage(name) && run.isEntangled(name) {
			(&interpreter{root: run.root, outlines: outlines, loaded: map[string]*module{}}).load(name)
		}
	}
	for _, name := range names {
		run.checkHints(run.load(name))
	}
	return inspection.Err()
}

func (o *outline) read(scanner *lexer.Scanner, pkg string) *lexer.Error {
	tokens, err := scanner.Scan(o.Text)
	if err == nil && !o.Written {
		err = checkOperands(tokens)
	}
	if err != nil {
		return err
	}
	statements, err := (&parser{o.Text, tokens}).block(0)
	(&reader{o, pkg, map[string]bool{}, map[string]bool{}}).readModule(statements)
	return err
}

// WithoutComments implements ecosystem.CommentStripper.
func (Language) WithoutComments(name string, content []byte) []byte {
	if path.Ext(name) != ".py" {
		return content
	}
	return syntax.WithoutComments(content, func(token lexer.Token) bool { return token.StartsLine && strings.HasPrefix(token.Text, `"""`) })
}
