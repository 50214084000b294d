package program

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/pcl"
)

// tree holds the files of srcs.
type tree fileset.Tree

func isPCL(name string) bool { return path.Ext(name) == ".pp" }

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
	if found == nil || programs == nil || !within(path.Dir(found[0]), programs[0]) {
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
	case main != "":
		return "", fmt.Errorf("srcs has no .pp file in %s, the main folder of %s; move the program there, or remove main", main, settingsName)
	default:
		return "", fmt.Errorf("srcs has no .pp file; add the program's PCL files")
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

// addAssets copies every file that is not PCL into the project, byte for byte.
func (t tree) addAssets(project fileset.Files, root string) error {
	for _, name := range fileset.Tree(t).Names() {
		if isPCL(name) {
			continue
		}
		if !within(root, name) {
			return fmt.Errorf("%s is outside the project's folder, %s; move it there, or set main in %s", t[name], root, settingsName)
		}
		target := strings.TrimPrefix(name, root+"/")
		if _, taken := project[target]; taken {
			return fmt.Errorf("%s would replace the generated %s; rename it, or drop it from srcs", t[name], target)
		}
		var err error
		if project[target], err = os.ReadFile(t[name]); err != nil {
			return err
		}
	}
	return nil
}

func within(dir, name string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }
