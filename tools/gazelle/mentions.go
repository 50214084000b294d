package gazelle

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// writtenNeeds holds the code of a project that a user wrote.
type writtenNeeds struct {
	language string
	code     []byte
}

var codeExtensions = map[string][]string{
	"dotnet": {".cs", ".fs", ".vb"},
	"go":     {".go"},
	"java":   {".java", ".kt"},
	"nodejs": {".cjs", ".cts", ".js", ".mjs", ".mts", ".ts", ".tsx"},
	"python": {".py"},
	"yaml":   {".json", ".yaml"},
}

func (g *generator) readCode(language string, files []string) (code []byte) {
	for _, file := range files {
		if slices.Contains(codeExtensions[language], path.Ext(file)) {
			text, _ := textfile.Read(filepath.Join(g.Dir, file)) // The build reports a file that cannot be read.
			code = append(append(code, text...), '\n')
		}
	}
	return code
}

// mention matches the way in which a language's code names a package. schema is nil if it comes from a provider,
// and then the package's namespace is not known.
func mention(language, name string, schema *schemafile.Schema, version string) *regexp.Regexp {
	quoted, joined := regexp.QuoteMeta(name), regexp.QuoteMeta(strings.ReplaceAll(name, "-", ""))
	npm, python, java := `@[\w.-]+/`+quoted, `\w+_`+strings.ReplaceAll(quoted, "-", "_"), `com\.\w+\.`+joined
	goPath := `[^"]*\b` + quoted + `/sdk`
	if schema != nil {
		npm, python, java = regexp.QuoteMeta(schema.NpmPackage()), regexp.QuoteMeta(schema.PythonPackage()), regexp.QuoteMeta(schema.JavaPackage())
		goPath = regexp.QuoteMeta(schema.GoImportPath(version))
	}
	return regexp.MustCompile(map[string]string{
		"dotnet": `(?i)\bPulumi\.` + joined + `\b`,
		"go":     `"` + goPath + `["/]`,
		"java":   `\b` + java + `\.`,
		"nodejs": `["']` + npm + `["'/]`,
		"python": `(?m)^\s*(from|import)\s+([\w., ]+,\s*)?` + python + `\b`,
		"yaml":   `(?i)((type|function)["']?\s*:\s*["']?(pulumi:providers:` + quoted + `(\s|["',}])|` + quoted + `:)|fn::` + quoted + `:)`,
	}[language])
}

// mentioned returns the workspace's packages that some code uses.
func (rs resolver) mentioned(needs writtenNeeds) (sources []source, complete bool) {
	var names []string
	for _, name := range sortedSet(slices.Concat(slices.Collect(maps.Keys(rs.index.schemasByName)), slices.Collect(maps.Keys(settingsOf(rs.config).packages)))) {
		found, _ := rs.index.findPackage(rs.config, name) // find reports that, if the package is used.
		if mention(needs.language, name, rs.index.schemaFiles[found.schema], rs.index.versions[found.schema]).Match(needs.code) {
			names = append(names, name)
		}
	}
	return rs.find(names, true)
}

// setWrittenDeps leaves the published packages to the project's own manifest, which a program in YAML lacks.
func (rs resolver) setWrittenDeps(needs writtenNeeds) {
	sources, complete := rs.mentioned(needs)
	local, published := partition(sources)
	rs.setLabels("local_dependencies", append(local, rs.unknown("local_dependencies")...), complete)
	if needs.language == "yaml" {
		rs.setLabels("deps", append(published, rs.unknown("deps")...), complete)
	}
}

// unknown returns those of an attribute's labels that are in other repositories, where Gazelle does not look.
func (rs resolver) unknown(attribute string) (labels []label.Label) {
	for _, text := range rs.rule.AttrStrings(attribute) {
		if parsed, err := absoluteLabel(rs.config, rs.from.Pkg, text); err == nil && parsed.Repo != rs.config.RepoName {
			labels = append(labels, parsed)
		}
	}
	return labels
}
