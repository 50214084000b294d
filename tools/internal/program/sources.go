package program

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pcl"
)

// tree holds the files of srcs.
type tree fileset.Tree

func isPCL(name string) bool { return path.Ext(name) == ".pp" }

// respell gives the usual case to the extension of each PCL file, and to the name of the project's settings.
// A file system that ignores case lets a user save them with any.
func (t tree) respell() {
	rename := func(from, to string) {
		if _, isTaken := t[to]; !isTaken {
			t[to] = t[from]
			delete(t, from)
		}
	}
	for _, name := range fileset.Tree(t).Names() {
		if extension := path.Ext(name); strings.EqualFold(extension, ".pp") {
			rename(name, strings.TrimSuffix(name, extension)+".pp")
		}
	}
	usual := func(name string) int {
		return slices.IndexFunc(ecosystem.ProjectFiles, func(file string) bool { return strings.EqualFold(file, path.Base(name)) })
	}
	// One in a folder below the program, such as a workflow called pulumi.yaml, is an asset.
	found, programs := t.outermost(func(name string) bool { return usual(name) >= 0 }), t.outermost(isPCL)
	if programs == nil {
		programs = t.outermost(func(string) bool { return true })
	}
	if len(found) == 1 && ecosystem.Within(path.Dir(found[0]), programs[0]) {
		rename(found[0], path.Join(path.Dir(found[0]), ecosystem.ProjectFiles[usual(found[0])]))
	}
}

// outermost returns, in order, the matching names that have the fewest folders.
func (t tree) outermost(match func(name string) bool) []string {
	var found []string
	for _, name := range fileset.Tree(t).Names() {
		switch {
		case !match(name):
		case found == nil || strings.Count(name, "/") < strings.Count(found[0], "/"):
			found = []string{name}
		case strings.Count(name, "/") == strings.Count(found[0], "/"):
			found = append(found, name)
		}
	}
	return found
}

// takeSettings removes the project's Pulumi.yaml from the tree and returns its file, if any.
func (t tree) takeSettings() string {
	found := t.outermost(func(name string) bool { return path.Base(name) == settingsName || path.Base(name) == "Pulumi.yml" })
	programs := t.outermost(isPCL)
	if found == nil || programs == nil || !ecosystem.Within(path.Dir(found[0]), programs[0]) {
		return ""
	}
	defer delete(t, found[0])
	return t[found[0]]
}

// root finds the project's folder: the outermost one whose main folder has PCL files.
func (t tree) root(main string) (string, error) {
	var roots []string
	for _, name := range t.outermost(func(name string) bool {
		return isPCL(name) && (main == "" || strings.HasSuffix("/"+path.Dir(name), "/"+main))
	}) {
		roots = append(roots, path.Clean(strings.TrimSuffix(path.Dir(name), main)))
	}
	switch roots = slices.Compact(roots); {
	case len(roots) == 1:
		return roots[0], nil
	case len(roots) > 1:
		return "", fmt.Errorf("the program could be in %s or in %s; set main in %s to its folder", roots[0], roots[1], settingsName)
	default:
		return "", fmt.Errorf("srcs has no .pp file in %s, the main folder of %s; move the program there, or remove main", main, settingsName)
	}
}

func (t tree) pclFiles() ([]pcl.File, error) {
	var files []pcl.File
	for _, name := range fileset.Tree(t).Names() {
		if isPCL(name) {
			content, err := textfile.Read(t[name])
			if err != nil {
				return nil, err
			}
			files = append(files, pcl.File{Path: name, Shown: filepath.ToSlash(t[name]), Text: content})
		}
	}
	return files, nil
}

// checkAssets reports each relative path in the program for which the project would have nothing.
func (t tree) checkAssets(source *pcl.Program, strict bool) (diags hcl.Diagnostics) {
	names := fileset.Tree(t).Names()
	for _, asset := range source.Paths {
		wanted := path.Join(source.Dir, asset.Name)
		if path.IsAbs(asset.Name) || slices.ContainsFunc(names, func(name string) bool { return name == wanted || ecosystem.Within(wanted, name) }) {
			continue
		}
		missing := pcl.Errorf(asset.Range, "Add it to srcs, at that path from the program's folder.", "srcs has no file %s", asset.Name)
		if strict {
			missing[0].Detail += " If it is only made later, set strict = False."
		} else {
			missing[0].Severity = hcl.DiagWarning
		}
		diags = diags.Extend(missing)
	}
	return diags
}

// replaceable are the generated files that only configure a tool, so that the user's own may take their place.
var replaceable = []string{".gitignore", "tsconfig.json"}

// addAssets copies every file that is not PCL into the project, byte for byte.
func (t tree) addAssets(project fileset.Files, root string) error {
	for _, name := range fileset.Tree(t).Names() {
		if isPCL(name) {
			continue
		}
		if !ecosystem.Within(root, name) {
			return fmt.Errorf("%s is outside the project's folder, %s; move it there, or set main in %s", t[name], root, settingsName)
		}
		target := strings.TrimPrefix(name, root+"/")
		if _, taken := project[target]; taken && !slices.Contains(replaceable, path.Base(target)) {
			return fmt.Errorf("%s would replace the generated %s; rename it, or drop it from srcs", t[name], target)
		}
		var err error
		if project[target], err = os.ReadFile(t[name]); err != nil {
			return err
		}
	}
	return nil
}
