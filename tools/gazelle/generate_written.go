package gazelle

import (
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// projectMarkers tell a project that a user wrote from a Pulumi.yaml that only holds settings, by its language.
var projectMarkers = map[string][]string{
	"dotnet": {"*.csproj", "*.fsproj", "*.vbproj"},
	"go":     {"go.mod"},
	"java":   {"pom.xml", "build.gradle", "build.gradle.kts"},
	"nodejs": {"package.json"},
	"python": {"requirements.txt", "pyproject.toml"},
	"yaml":   {"Main.json", "Main.yaml", "*.cue"},
}

var (
	// notSources are Bazel's files, a stack's, credentials, and what tools leave behind.
	notSources = regexp.MustCompile(`(^|/)(BUILD(\.bazel)?|(MODULE|REPO|WORKSPACE)(\.bazel(\.lock)?)?|\.bazel\w+|Pulumi\..+\.yaml|[^/]*\.env(rc|\..*)?|` +
		`(\.[^/]*(cache|git|gradle|idea|pulumi|venv|vscode)|__pycache__|node_modules|venv|[^/]+\.egg-info)/.*)$`)
	// buildOutputs are the folders that a language's own build writes.
	buildOutputs = map[string][]string{"dotnet": {"bin", "obj"}, "java": {"build", "target"}}
)

// settingsFile is what Gazelle reads of a Pulumi.yaml or a PulumiPlugin.yaml.
type settingsFile struct {
	Runtime                       any
	Main                          string
	Resources, Outputs, Variables any
}

func (s settingsFile) language() string {
	if withOptions, ok := s.Runtime.(map[string]any); ok {
		s.Runtime = withOptions["name"]
	}
	name, _ := s.Runtime.(string)
	return strings.Replace(name, "bun", "nodejs", 1)
}

// readSettings reports false if the folder has no such file, or a malformed one.
func (g *generator) readSettings(name string) (s settingsFile, ok bool) {
	// A BUILD file here would take the files away from the rule above that has them.
	if !slices.Contains(g.RegularFiles, name) || g.File == nil && g.settings.isClaimed(g.Rel) {
		return s, false
	}
	text, err := textfile.Read(filepath.Join(g.Dir, name))
	if err == nil {
		err = yaml.Unmarshal(text, &s)
	}
	if err != nil {
		warn(g.Config, "%s: %v; its rules stay as they are", filepath.Join(g.Dir, name), err)
	}
	return s, err == nil
}

// generateWritten keeps the pulumi_program of a project that a user wrote, and returns the existing rules that it has taken care of.
func (g *generator) generateWritten() (handled []*rule.Rule) {
	if !slices.Contains(g.RegularFiles, "Pulumi.yaml") {
		return nil
	}
	settings, ok := g.readSettings("Pulumi.yaml")
	language := settings.language()
	files := g.sourcesOf(language)
	if !ok || slices.ContainsFunc(files, isPCL) {
		return nil
	}
	binary := ""
	if language == "go" {
		binary = g.goBinary()
	}
	isInSettings := language == "yaml" && (settings.Resources != nil || settings.Outputs != nil || settings.Variables != nil)
	if strings.HasPrefix(settings.Main, "..") && g.existing(programKind) == nil {
		warn(g.Config, "//%s: the project's main is outside its folder; write its pulumi_program in a package that holds both", g.Rel)
		return nil
	}
	if binary == "" && !isInSettings && !slices.ContainsFunc(files, func(file string) bool { return isMarker(language, file) }) {
		return nil
	}

	finish := func(r, old *rule.Rule) {
		if old.Attr("binary") != nil {
			// The executable has the code, and its libraries say which SDKs it uses.
			g.setSources(r, old, slices.DeleteFunc(slices.Clone(files), isGoCode))
			g.emit(r, nil)
			return
		}
		g.setSources(r, old, files)
		g.emit(r, writtenNeeds{language, g.readCode(language, files)})
	}
	for _, old := range g.existing(programKind) {
		if old.AttrString("language") == language || old.Attr("binary") != nil {
			handled = append(handled, old)
			finish(g.update(old), old)
		}
	}
	if isOff := g.settings.languages != nil && len(g.settings.languages) == 0; handled == nil && !isOff {
		r := g.newRule(programKind, g.programName(language))
		if binary != "" {
			r.SetAttr("binary", ":"+binary)
		} else {
			r.SetAttr("language", language)
		}
		finish(r, r)
	}
	return handled
}

func isMarker(language, file string) bool {
	return slices.ContainsFunc(projectMarkers[language], func(pattern string) bool {
		matches, _ := path.Match(pattern, path.Base(file)) // The patterns are well formed.
		return matches
	})
}

func isGoCode(file string) bool {
	return path.Ext(file) == ".go" || path.Base(file) == "go.mod" || path.Base(file) == "go.sum"
}

func (g *generator) goBinary() string {
	for _, r := range slices.Concat(g.existing("go_binary"), g.OtherGen) {
		if kindOf(g.Config, r) == "go_binary" {
			return r.Name()
		}
	}
	return ""
}

// sourcesOf returns the files of the project or the component in this folder.
func (g *generator) sourcesOf(language string) []string {
	files := g.filesUnder(".")
	ignored := gitIgnored(g.Dir, files)
	return slices.DeleteFunc(files, func(file string) bool {
		top, _, isBelow := strings.Cut(file, "/")
		isWrittenBack := isFile(filepath.Join(g.Dir, top), ".pulumi-sources.json")
		return ignored[file] || notSources.MatchString(file) || isBelow && (isWrittenBack || slices.Contains(buildOutputs[language], top))
	})
}

// gitIgnored returns those of a folder's files that Git ignores, which may be credentials, and which another checkout lacks.
func gitIgnored(dir string, files []string) map[string]bool {
	cmd := exec.Command("git", "check-ignore", "--stdin", "-z")
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(strings.Join(files, "\x00"))
	ignored, _ := cmd.Output() // It also fails if there are none, and outside a repository.
	return set(strings.Split(string(ignored), "\x00")...)
}

var lockFiles = map[string][]string{
	"go":     {"go.sum"},
	"nodejs": {"bun.lock", "package-lock.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock"},
	"python": {"poetry.lock", "uv.lock"},
}

// pins returns the manifest and the lock files beside a PCL program, if that manifest names Pulumi. One at the root is the whole repository's.
func (g *generator) pins(language string) []string {
	manifests := slices.DeleteFunc(slices.Clone(g.RegularFiles), func(file string) bool {
		if g.Rel == "" || language == "yaml" || !isMarker(language, file) {
			return true
		}
		text, _ := textfile.Read(filepath.Join(g.Dir, file)) // One that cannot be read pins nothing.
		return !strings.Contains(strings.ToLower(string(text)), "pulumi")
	})
	if len(manifests) == 0 {
		return nil
	}
	return append(manifests, slices.DeleteFunc(slices.Clone(lockFiles[language]), func(file string) bool { return !isFile(g.Dir, file) })...)
}

// setSources leaves a glob alone, and keeps what the user has listed while it exists.
func (g *generator) setSources(r, old *rule.Rule, files []string) {
	listed := old.AttrStrings("srcs")
	if listed == nil && old.Attr("srcs") != nil {
		return
	}
	if old.Attr("pulumi_yaml") != nil {
		files = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return file == "Pulumi.yaml" })
	}
	r.SetAttr("srcs", sortedSet(append(g.remaining(listed), files...)))
}

// remaining returns those of some srcs that are not known to be gone.
func (g *generator) remaining(srcs []string) []string {
	return slices.DeleteFunc(slices.Clone(srcs), func(src string) bool {
		name := g.localName(src)
		return name != "" && !g.provides(name)
	})
}
