package nuget

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// references are what an SDK is compiled against.
type references struct {
	// assemblies are by file name.
	assemblies fileset.Files
	// versions holds that of each package with an assembly, by its id in lower case.
	versions map[string]string
}

// readReferences reads PackRequest.References for the framework net<major>.0.
func readReferences(paths []string, major int) (references, error) {
	r := references{fileset.Files{}, map[string]string{}}
	for _, name := range paths {
		var err error
		switch filepath.Ext(name) {
		case ".dll":
			if folder := filepath.Base(filepath.Dir(name)); strings.HasPrefix(folder, "net") && folder != fmt.Sprintf("net%d.0", major) {
				return r, fmt.Errorf("its project is for net%d.0, and the toolchain has %s; give that version of Microsoft.NETCore.App.Ref in the packages of pulumi.dotnet", major, folder)
			}
			r.assemblies[filepath.Base(name)], err = os.ReadFile(name)
		case ".nupkg":
			err = r.addPackage(name, major)
		default:
			err = r.addPack(name, major)
		}
		if err != nil {
			return r, fmt.Errorf("%s: %w", name, err)
		}
	}
	return r, nil
}

func (r references) addPack(dir string, major int) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if err := r.addPackage(filepath.Join(dir, entry.Name()), major); err != nil {
			return err
		}
	}
	return err
}

func (r references) addPackage(nupkg string, major int) error {
	content, err := os.ReadFile(nupkg)
	if err != nil {
		return err
	}
	identity, _, err := Language{}.Inspect(fileset.Files{filepath.Base(nupkg): content}, ecosystem.Identity{})
	id := strings.ToLower(identity.Name)
	if err != nil || r.versions[id] != "" {
		return err
	}
	entries, err := archive.ReadZip(nupkg)
	if err != nil {
		return err
	}
	for _, folder := range compatibleFolders(major) {
		for _, entry := range entries.Moved(folder, "") {
			if path.Ext(entry.Name) == ".dll" && path.Dir(entry.Name) == "." {
				r.versions[id] = identity.Version
				if r.assemblies[entry.Name], err = entry.Bytes(); err != nil {
					return err
				}
			}
		}
		if r.versions[id] != "" {
			break
		}
	}
	return nil
}

// compatibleFolders lists where a package may have assemblies for net<major>.0, in NuGet's order of preference.
func compatibleFolders(major int) (folders []string) {
	for _, root := range []string{"ref/", "lib/"} {
		for n := major; n >= 5; n-- {
			folders = append(folders, fmt.Sprintf("%snet%d.0/", root, n))
		}
		for older := range strings.FieldsSeq("netcoreapp3.1 netcoreapp3.0 netstandard2.1 netcoreapp2.1 netcoreapp2.0 netstandard2.0") {
			folders = append(folders, root+older+"/")
		}
		for minor := 6; minor >= 0; minor-- {
			folders = append(folders, fmt.Sprintf("%snetstandard1.%d/", root, minor))
		}
	}
	return folders
}

// versionRange captures a range's opening bracket, lower bound, comma, upper bound and closing bracket.
var versionRange = regexp.MustCompile(`^([\[(]?) *([^,\]) ]*) *(,?) *([^\]) ]*) *([\])]?)$`)

// narrow raises a dependency's lower bound to the version that was compiled against. With
// an older one, which is what NuGet would choose, a project that uses the SDK would not compile.
func (r references) narrow(dependency nuspecDependency) (string, error) {
	compiled := r.versions[strings.ToLower(dependency.ID)]
	match := versionRange.FindStringSubmatch(dependency.Version)
	if compiled == "" || match == nil {
		return dependency.Version, nil
	}
	opening, lower, comma, upper, closing := match[1], match[2], match[3], match[4], match[5]
	if compareVersions(compiled, lower) <= 0 {
		return dependency.Version, nil
	}
	if opening == "" {
		return compiled, nil
	}
	if order := compareVersions(compiled, upper); comma == "" || upper != "" && (order > 0 || order == 0 && closing == ")") {
		return "", fmt.Errorf("it asks for %s %s, and would be compiled against %s; give another version in the packages of pulumi.dotnet", dependency.ID, dependency.Version, compiled)
	}
	return "[" + compiled + "," + upper + closing, nil
}

var fourthPart = regexp.MustCompile(`^(\d+\.\d+\.\d+)\.\d+`)

// compareVersions ignores a fourth part, and takes what it cannot read for 0.0.0.
func compareVersions(a, b string) int {
	first, _ := semver.ParseTolerant(fourthPart.ReplaceAllString(a, "$1"))
	second, _ := semver.ParseTolerant(fourthPart.ReplaceAllString(b, "$1"))
	return first.Compare(second)
}

// advice names the dependencies that had no assembly to compile against.
func (r references) advice(dependencies []nuspecDependency) error {
	var missing []string
	for _, dependency := range dependencies {
		if r.versions[strings.ToLower(dependency.ID)] == "" {
			missing = append(missing, dependency.ID)
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("the compiler had no assembly for %s; add a compiled package to local_dependencies, or to the packages of pulumi.dotnet", strings.Join(missing, " or "))
}
