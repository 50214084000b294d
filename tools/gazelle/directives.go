package gazelle

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/pathtools"
	"github.com/bazelbuild/bazel-gazelle/rule"
)

const (
	languagesDirective = "pulumi_languages"
	libraryDirective   = "pulumi_library"
	packageDirective   = "pulumi_package"
)

var sdkLanguages = []string{"dotnet", "go", "java", "nodejs", "python"}

// settings apply to a directory and those below it.
type settings struct {
	rel string
	// languages is nil until a directive sets it, and empty for "none".
	languages []string
	packages  map[string]source
	// libraries holds the labels of each language whose libraries are requested.
	libraries map[string][]label.Label
	// inProgram is true in and below a directory with PCL files.
	inProgram bool
	// isComponent marks a directory whose PCL files belong to a program above it.
	isComponent bool
	// claimed holds the folders whose settings are among the srcs of a rule above them.
	claimed []string
}

func (s settings) isClaimed(rel string) bool {
	return slices.ContainsFunc(s.claimed, func(dir string) bool { return pathtools.HasPrefix(rel, dir) })
}

func (s *settings) claim(c *config.Config, f *rule.File) {
	for _, r := range f.Rules {
		if !slices.Contains([]string{programKind, jsComponentKind, pyComponentKind}, kindOf(c, r)) {
			continue
		}
		glob, _ := rule.ParseGlobExpr(r.Attr("srcs"))
		for _, src := range append(r.AttrStrings("srcs"), glob.Patterns...) {
			if name := path.Base(src); name == "**" || path.Dir(src) != "." && (name == "Pulumi.yaml" || name == pluginFile) {
				s.claimed = append(slices.Clip(s.claimed), strings.TrimPrefix(path.Join("/", f.Pkg, path.Dir(src)), "/"))
			}
		}
	}
}

func settingsOf(c *config.Config) settings {
	s, _ := c.Exts[languageName].(settings)
	return s
}

func (*extension) KnownDirectives() []string {
	return []string{languagesDirective, libraryDirective, packageDirective}
}

func (e *extension) Configure(c *config.Config, rel string, f *rule.File) {
	s := settingsOf(c)
	s.rel = rel
	s.isComponent = s.inProgram && f == nil
	s.inProgram = s.isComponent || hasPCL(filepath.Join(c.RepoRoot, rel))
	if f != nil {
		e.index.addLinks(c, f)
		s.claim(c, f)
		for _, directive := range f.Directives {
			var err error
			switch directive.Key {
			case languagesDirective:
				err = s.setLanguages(directive.Value)
			case libraryDirective:
				err = s.requestLibraries(c, rel, directive.Value)
			case packageDirective:
				err = s.mapPackage(c, rel, directive.Value)
			}
			if err != nil {
				warn(c, "%s: # gazelle:%s %s: %v", f.Path, directive.Key, directive.Value, err)
			}
		}
	}
	c.Exts[languageName] = s
}

func (s *settings) setLanguages(value string) error {
	languages := strings.Fields(strings.ReplaceAll(value, ",", " "))
	switch {
	case len(languages) == 0:
		s.languages = nil
		return nil
	case value == "none":
		s.languages = []string{}
		return nil
	}
	for _, language := range languages {
		if language != "yaml" && !slices.Contains(sdkLanguages, language) {
			return fmt.Errorf("unknown language %q; choose from %s and yaml, or write none", language, strings.Join(sdkLanguages, ", "))
		}
	}
	s.languages = sortedSet(languages)
	return nil
}

func (s *settings) mapPackage(c *config.Config, rel, value string) error {
	fields := strings.Fields(value)
	if len(fields) != 2 && len(fields) != 3 {
		return errors.New("write a package's name and a label, as in: random @random_schema")
	}
	var labels [2]label.Label
	for i, field := range fields[1:] {
		var err error
		if labels[i], err = absoluteLabel(c, rel, field); err != nil {
			return err
		}
	}
	packages := map[string]source{} // The parent directory keeps its own.
	maps.Copy(packages, s.packages)
	packages[fields[0]] = source{schema: labels[0], sdk: labels[1]}
	s.packages = packages
	return nil
}

// warn is fatal under Gazelle's -strict flag.
func warn(c *config.Config, format string, args ...any) {
	if c.Strict {
		log.Fatalf(format, args...)
	}
	log.Printf(format, args...)
}
