// Package pypi makes Python SDKs, wheels, sdists and Python projects.
package pypi

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is python.
type Language struct{}

// languageSettings is what we read of a schema's language.python.
type languageSettings struct {
	PackageName, PythonRequires string
	Requires                    map[string]string
}

// IsIndex implements ecosystem.ModuleIndexer: the root __init__.py registers every resource.
func (Language) IsIndex(name string) bool {
	_, inPackage, _ := strings.Cut(name, "/")
	return inPackage == "__init__.py"
}

// GeneratorFiles implements ecosystem.ExtraFileFilter. The generator star-imports
// whatever it is given, so it only gets modules.
func (Language) GeneratorFiles(sdk ecosystem.SDK, extra fileset.Files) fileset.Files {
	modules := fileset.Files{}
	for file, content := range extra {
		if path.Ext(file) == ".py" {
			modules[strings.TrimPrefix(file, sdk.Name+"/")] = content
		}
	}
	return modules
}

// ResolvePath implements ecosystem.PathResolver. As upstream has it, destinations
// are inside the Python package; naming that package first changes nothing.
func (Language) ResolvePath(sdk ecosystem.SDK, destination string) string {
	return sdk.Name + "/" + strings.TrimPrefix(destination, sdk.Name+"/")
}

// Identify implements ecosystem.Ecosystem. The name is also the import name.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	info, settings, err := schema.Settings[languageSettings](header, "python")
	if err == nil && info.Version != "" {
		version, err = WheelVersion(info.Version)
	}
	return cmp.Or(settings.PackageName, strings.ReplaceAll(cmp.Or(info.Namespace, "pulumi")+"_"+info.Name, "-", "_")), version, err
}

var separators = regexp.MustCompile(`[-_.]+`)

// fileStem normalises a distribution's name as file names spell it.
func fileStem(name string) string {
	return strings.ToLower(separators.ReplaceAllString(name, "_"))
}

var pipRequirements = ecosystem.Requirements{
	Section:    "python",
	Key:        "requires",
	Same:       func(a, b string) bool { return fileStem(a) == fileStem(b) },
	Constraint: compatibleRelease,
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(doc *schema.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schema.Settings[languageSettings](doc, "python")
	if err != nil {
		return err
	}
	return pipRequirements.Declare(doc, settings.Requires, dependencies)
}

// Mend implements ecosystem.Ecosystem: upstream pastes text between setup.py's quotes.
func (Language) Mend(files fileset.Files, sdk ecosystem.SDK) error {
	_, settings, err := schema.Settings[languageSettings](sdk.Header, "python")
	if err != nil {
		return err
	}
	requote := func(before, text string) {
		if strings.ContainsAny(text, "'\\\r\n\x00") {
			// Go's escapes are Python's too.
			ecosystem.Requote(files, "setup.py", fmt.Sprintf("%s'%s'", before, text), before+strconv.Quote(text))
		}
	}
	requote("keywords=", strings.Join(sdk.Info.Keywords, " "))
	requote("url=", sdk.Info.Homepage)
	requote("'Repository': ", sdk.Info.Repository)
	requote("license=", sdk.Info.License)
	requote("python_requires=", settings.PythonRequires)
	for name, constraint := range settings.Requires {
		requote(" ", name+constraint)
	}
	return nil
}

// IsBody implements ecosystem.Sharder.
func (Language) IsBody(name string) bool {
	return path.Ext(name) == ".py" && name != "setup.py" && path.Base(name) != "_utilities.py"
}
