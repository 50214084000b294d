package npm

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// packageName allows capitals, which npm still installs and some registries take.
var packageName = regexp.MustCompile(`^(@[\w.~-]+/[\w~-]|[A-Za-z\d~-])[\w.~-]*$`)

// Check implements ecosystem.Checker. Of the user's files it reads only the imports: Pack's compiler parses them.
func (Language) Check(inspection *ecosystem.Inspection) error {
	inspection.CheckName(packageName, "package.json", "nodejs.packageName", "a name that npm takes, such as @acme/cloud")
	c := checker{files: map[string]bool{}, modules: map[string]*module{}}
	for _, entry := range inspection.Sources {
		c.files[entry.Name] = true
	}
	scanner := lexer.Scanner{Syntax: syntax}
	for source := range inspection.Files(".ts") {
		tokens, err := scanner.Scan(source.Text)
		m := &module{Source: source, exports: map[string]space{}, imports: readImports(tokens)}
		if c.modules[source.Name] = m; source.Written || source.Malformed(err) {
			m.exports = nil
		} else {
			m.readScope(tokens, m.exports)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.modules)) {
		for _, imported := range c.modules[name].imports {
			c.checkImport(c.modules[name], imported)
		}
	}
	return inspection.Err()
}

type checker struct {
	files   map[string]bool
	modules map[string]*module
}

// resolve returns the file that a relative import means, or "".
func (c checker) resolve(from *module, specifier string) string {
	target := path.Join(path.Dir(from.Name), specifier)
	candidates := []string{target + "/index.ts", target + "/index.js", target + "/index.d.ts", target + "/package.json"}
	if base := path.Base(specifier); base != "." && base != ".." {
		stem := strings.TrimSuffix(target, ".js")
		candidates = append([]string{stem + ".ts", stem + ".tsx", target, target + ".js", target + ".json", stem + ".d.ts"}, candidates...)
	}
	for _, candidate := range candidates {
		if candidate = path.Clean(candidate); c.files[candidate] {
			return candidate
		}
	}
	return ""
}

func (c checker) checkImport(from *module, imported importation) {
	if !strings.HasPrefix(imported.specifier, ".") {
		return
	}
	file := c.resolve(from, imported.specifier)
	if file == "" {
		from.Faultf(imported.offset, ecosystem.Restate, "it imports %q, and there is no such file", imported.specifier)
		return
	}
	exports := c.exportsOf(c.modules[file], nil)
	if exports == nil {
		return
	}
	for _, name := range imported.names {
		if exports[name] == 0 {
			from.Faultf(imported.offset, ecosystem.Restate, "it imports %s from %q, which does not export it", name, imported.specifier)
		}
	}
	if imported.reexportsAll {
		for _, name := range slices.Sorted(maps.Keys(exports)) {
			if from.exports[name]&exports[name]&^namespaceSpace != 0 {
				from.Faultf(imported.offset, ecosystem.TellApart, "a module exports two things called %s", name)
			}
		}
	}
}

// exportsOf follows `export *`. It returns nil if the way leads through a file that was not read.
func (c checker) exportsOf(m *module, trail []*module) map[string]space {
	if m == nil || m.exports == nil || slices.Contains(trail, m) {
		return nil
	}
	if !m.gathered {
		all := maps.Clone(m.exports)
		for _, imported := range m.imports {
			if !imported.reexportsAll {
				continue
			}
			more := c.exportsOf(c.modules[c.resolve(m, imported.specifier)], append(trail, m))
			if more == nil {
				all = nil
				break
			}
			maps.Copy(all, more)
		}
		m.allExports, m.gathered = all, true
	}
	return m.allExports
}
