package pypi

import (
	"cmp"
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

// interpreter follows the imports inside an SDK.
type interpreter struct {
	root     string
	outlines map[string]*outline
	loaded   map[string]*module
}

// module is a file that is loaded, or is loading.
type module struct {
	*outline
	name  string
	names map[string]binding
	// foreign holds the names that it imported from outside the SDK.
	foreign map[string]bool
	done    bool
}

// binding is the value of a name: a module of the SDK, a definition, or with neither something from outside.
type binding struct {
	module     string
	definition *step
}

func (in *interpreter) isOwn(name string) bool {
	return name == in.root || strings.HasPrefix(name, in.root+".")
}

func (in *interpreter) isPackage(name string) bool {
	return in.outlines[name] != nil && path.Base(in.outlines[name].Name) == "__init__.py"
}

// isEntangled reports whether a package's files import from another package, other than the root's utilities.
func (in *interpreter) isEntangled(pkg string) bool {
	for _, s := range in.outlines[pkg].steps {
		if s.action != importAll || in.outlines[s.module] == nil {
			continue
		}
		if slices.ContainsFunc(in.outlines[s.module].steps, func(s step) bool {
			return in.isOwn(s.module) && s.name != "_utilities" && s.module != pkg && !strings.HasPrefix(s.module, pkg+".")
		}) {
			return true
		}
	}
	return false
}

// load returns nil for a module that the SDK lacks.
func (in *interpreter) load(name string) *module {
	var parent *module
	dot := strings.LastIndexByte(name, '.')
	if dot >= 0 && in.loaded[name] == nil {
		parent = in.load(name[:dot])
	}
	if in.loaded[name] != nil {
		return in.loaded[name]
	}
	m := &module{outline: in.outlines[name], name: name, names: map[string]binding{}, foreign: map[string]bool{}}
	if m.outline == nil {
		// A folder without __init__.py is a package too.
		if !slices.ContainsFunc(slices.Collect(maps.Keys(in.outlines)), func(other string) bool { return strings.HasPrefix(other, name+".") }) {
			return nil
		}
		m.outline = &outline{}
	}
	in.loaded[name] = m
	for i := range m.steps {
		in.run(m, &m.steps[i])
	}
	if m.done = true; parent != nil {
		if _, taken := parent.names[name[dot+1:]]; !taken {
			parent.names[name[dot+1:]] = binding{module: name}
		}
	}
	return m
}

func (in *interpreter) run(m *module, s *step) {
	switch {
	case s.action == define:
		m.names[s.name] = binding{definition: s}
	case s.action == use:
		if value, found := m.names[s.name]; m.foreign[s.name] && value != (binding{}) {
			m.Faultf(s.offset, ecosystem.Rename, "something called %s hides what the SDK imports under that name", s.name)
		} else if !found && !builtins[s.name] && !m.open {
			m.Faultf(s.offset, ecosystem.Restate, "it uses %s, which it does not import", s.name)
		}
	case s.action == lazyImport:
		if m.names[s.alias].definition != nil {
			m.Faultf(s.offset, ecosystem.TellApart, "a function and a module are both called %s", s.alias)
		} else if in.outlines[s.module] == nil {
			m.Faultf(s.offset, ecosystem.Restate, "it imports %s, which is not generated", s.module)
		}
		m.names[s.alias] = binding{module: s.module}
	case !in.isOwn(s.module):
		name, _, _ := strings.Cut(cmp.Or(s.alias, s.name), ".")
		m.names[name], m.foreign[name] = binding{}, true
		m.open = m.open || s.action == importAll
	default:
		in.importOwn(m, s)
	}
}

var builtins = lexer.Words("bool dict float int list object str type")

func (in *interpreter) importOwn(m *module, s *step) {
	from := in.load(s.module)
	switch {
	case from == nil:
		m.Faultf(s.offset, ecosystem.Restate, "it imports %s, and there is no such module", s.module)
		m.open = true
	case s.action == importAll:
		in.importAll(m, from, s)
	case s.action == importModule && s.alias == "":
		m.names[in.root] = binding{module: in.root}
	case s.action == importModule:
		m.names[s.alias] = binding{module: s.module}
	default:
		value, found := from.names[s.name]
		if !found && in.load(s.module+"."+s.name) != nil {
			value, found = binding{module: s.module + "." + s.name}, true
		}
		if !found && !from.done {
			m.Faultf(s.offset, ecosystem.BreakCycle, "it imports %s from %s, which is waiting for it", s.name, s.module)
		} else if !found && !from.open {
			m.Faultf(s.offset, ecosystem.Restate, "it imports %s from %s, which does not define it", s.name, s.module)
		}
		m.names[cmp.Or(s.alias, s.name)] = value
	}
}

func (in *interpreter) importAll(m, from *module, s *step) {
	names := from.exported
	if names == nil || !from.done && !from.hasExports() {
		names = slices.DeleteFunc(slices.Sorted(maps.Keys(from.names)), func(name string) bool { return name[0] == '_' })
	}
	m.open = m.open || from.open || from.Written
	for _, name := range names {
		value, found := from.names[name]
		switch earlier := m.names[name].definition; {
		case !found && !from.done:
			m.Faultf(s.offset, ecosystem.BreakCycle, "it imports %s from %s, which is waiting for it", name, s.module)
		case !found:
			m.Faultf(s.offset, ecosystem.Restate, "%s exports %s, and does not define it", s.module, name)
		case earlier != nil && value.definition != nil && from.exported != nil && earlier.text != value.definition.text && in.isPackage(m.name):
			// Two functions that return one type each define it, to the letter.
			m.Faultf(s.offset, ecosystem.TellApart, "the module %s has two things called %s", m.name, name)
		}
		if !from.Written || value.definition == nil {
			m.names[name] = value
		} else {
			m.names[name] = binding{} // The user may mean to replace a generated name.
			delete(m.foreign, name)
		}
	}
}

// hasExports reports whether a loading file has reached its __all__, which comes before its definitions.
func (m *module) hasExports() bool {
	return slices.ContainsFunc(m.exported, func(name string) bool { return m.names[name].definition != nil })
}

func (in *interpreter) checkHints(m *module) {
	for _, hint := range m.hints {
		scope := m
		for part := range strings.SplitSeq(hint.name, ".") {
			value, found := scope.names[part]
			if !found && !scope.open {
				m.Faultf(hint.offset, ecosystem.Restate, "a property has the type %s, which its file cannot find", hint.name)
			}
			if value.module == "" {
				break
			}
			if scope = in.load(value.module); scope == nil {
				break
			}
		}
	}
}
