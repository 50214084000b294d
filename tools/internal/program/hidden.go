package program

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pcl"
)

// A project runs one program. If its sources hold a second, `up` deletes what the one that does not run has deployed.

// handWritten tells a Pulumi program by its file's name, from the program's folder, and by its text.
// A script counts only in that folder, since plugins and policy packs lie in others.
var handWritten = []struct{ name, text *regexp.Regexp }{
	{regexp.MustCompile(`^[^/]+\.[cm]?[jt]s$`), regexp.MustCompile(`["']@pulumi/`)},
	{regexp.MustCompile(`^[^/]+\.py$`), regexp.MustCompile(`(?m)^\s*(from|import)\s+pulumi`)},
	{regexp.MustCompile(`\.go$`), regexp.MustCompile(`\bpulumi\.Run(Err)?\(`)},
	{regexp.MustCompile(`\.(cs|fs|vb)$`), regexp.MustCompile(`\bDeployment\.(RunAsync|run)\b`)},
	{regexp.MustCompile(`\.(groovy|java|kt|scala)$`), regexp.MustCompile(`\bPulumi\.run\b`)},
}

// yamlPrograms are the files in which the yaml host looks for a program.
var yamlPrograms = []string{"Main.json", "Main.yaml", "Pulumi.json", "Pulumi.yaml", "Pulumi.yml"}

func twoPrograms(source *pcl.Program, file, advice string) error {
	return fmt.Errorf("%s holds a program, and the code that is generated from %s would run in its place; %s", file, source.Shown(), advice)
}

// refuseYAMLProgram fails if the file, which may be "", declares what only a program in YAML can.
func refuseYAMLProgram(source *pcl.Program, file string) error {
	if file == "" {
		return nil
	}
	content, err := textfile.Read(file)
	if err != nil {
		return err
	}
	var keys map[string]yaml.Node
	_ = yaml.Unmarshal(content, &keys) // What does not parse is no program.
	for _, key := range []string{"resources", "components", "variables", "outputs"} {
		if len(keys[key].Content) > 0 {
			return twoPrograms(source, file, fmt.Sprintf("move its %s to PCL, as `pulumi convert --language pcl` does, and remove them there", key))
		}
	}
	return nil
}

// refuseOtherPrograms fails if a source is a program of its own, and not a file that the PCL reads.
func (t tree) refuseOtherPrograms(source *pcl.Program) error {
	for _, name := range fileset.Tree(t).Names() {
		isRead := slices.ContainsFunc(source.Paths, func(p pcl.Path) bool {
			read := path.Join(source.Dir, p.Name)
			return read == name || !ecosystem.Within(read, source.Dir+"/") && ecosystem.Within(read, name)
		})
		if isPCL(name) || isRead {
			continue
		}
		if source.IsBlank() {
			return fmt.Errorf("%s is empty, and would run in place of any program in %s; "+
				"write the program in PCL, or say in a comment that it is meant to do nothing", source.Shown(), t[name])
		}
		if err := refuseProgram(source, strings.TrimPrefix(name, source.Dir+"/"), t[name]); err != nil {
			return err
		}
	}
	return nil
}

func refuseProgram(source *pcl.Program, name, file string) error {
	if slices.Contains(yamlPrograms, name) {
		return refuseYAMLProgram(source, file)
	}
	for _, language := range handWritten {
		if !language.name.MatchString(name) {
			continue
		}
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		if language.text.Match(content) {
			return twoPrograms(source, file, "move its resources to PCL, and drop it from srcs")
		}
	}
	return nil
}

// shadows returns the names that the CLI or a language loads in preference to a generated file.
func shadows(language, generated string) []string {
	switch stem := strings.TrimSuffix(generated, path.Ext(generated)); {
	case generated == settingsName, language == "yaml" && path.Base(generated) == "Main.yaml":
		return []string{stem + ".json"}
	case language == "nodejs" && path.Ext(generated) == ".ts":
		return []string{stem + ".js", stem + ".json", stem + ".node"}
	case language == "python" && path.Ext(generated) == ".py":
		return []string{stem + "/__init__.py"}
	}
	return nil
}

// refuseShadows fails if a source would be loaded in place of a generated file.
func (t tree) refuseShadows(source *pcl.Program, root, language string, generated fileset.Files) error {
	for _, name := range generated.Names() {
		for _, shadow := range shadows(language, name) {
			if file, found := t[path.Join(root, shadow)]; found {
				return fmt.Errorf("%s would be loaded in place of %s, which is generated from %s; rename it, or drop it from srcs", file, name, source.Shown())
			}
		}
	}
	return nil
}
