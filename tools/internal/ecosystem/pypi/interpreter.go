package pypi

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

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
	// stars are the modules whose exports it has too, where names lacks one. Copying those of
	// a large module into each of its files would take time and memory in the square of its size.
	stars []*module
	// exports is __all__ with its values, once another module has imported them all.
	exports map[string]binding
	// foreign holds the names that it imported from outside the SDK.
	foreign map[string]bool
	done    bool
}

func (m *module) lookUp(name string) (binding, bool) {
	value, found := m.names[name]
	for i := len(m.stars) - 1; i >= 0 && !found; i-- {
		value, found = m.stars[i].exports[name]
	}
	return value, found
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
		if value, found := m.lookUp(s.name); m.foreign[s.name] && value != (binding{}) {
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
		value, found := from.lookUp(s.name)
		if !found && in.load(s.module+"."+s.name) != nil {
			value, found = binding{module: s.module + "." + s.name}, true
		}
		if !found && !from.done {
			m.Faultf(s.offset, ecosystem.BreakCycle, "it imports %s from %s, which imports this file before it defines that name", s.name, s.module)
		} else if !found && !from.open {
			m.Faultf(s.offset, ecosystem.Restate, "it imports %s from %s, which does not define it", s.name, s.module)
		}
		m.names[cmp.Or(s.alias, s.name)] = value
	}
}

func (in *interpreter) importAll(m, from *module, s *step) {
	if from.exports != nil && m.exported != nil && !in.isPackage(m.name) {
		for name := range m.names {
			if value, found := from.exports[name]; found {
				m.names[name] = value
			}
		}
		m.stars, m.open = append(m.stars, from), m.open || from.open
		return
	}
	if from.done && from.exported != nil {
		from.exports = map[string]binding{}
		for _, name := range from.exported {
			from.exports[name], _ = from.lookUp(name) // The loop below reports one that is missing.
		}
	}
	names := from.exported
	if names == nil || !from.done && !from.hasExports() {
		names = slices.DeleteFunc(slices.Sorted(maps.Keys(from.names)), func(name string) bool { return name[0] == '_' })
	}
	m.open = m.open || from.open || from.Written
	for _, name := range names {
		value, found := from.lookUp(name)
		switch earlier := m.names[name].definition; {
		case !found && !from.done:
			m.Faultf(s.offset, ecosystem.BreakCycle, "it imports %s from %s, which imports this file before it defines that name", name, s.module)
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
			value, found := scope.lookUp(part)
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
