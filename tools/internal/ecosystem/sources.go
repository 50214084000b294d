package ecosystem

import (
	"maps"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// BinaryDir is the folder, beside a program, that holds it if Bazel has built it.
const BinaryDir = ".bin"

// ReadSources reads the files of a project that a user wrote, from the folder that holds them all.
// It leaves out what a package manager has installed among them, which is of no use without its links.
func ReadSources(sources fileset.Tree) (fileset.Files, error) {
	var installed []string
	for name := range sources {
		switch dir := path.Dir(name); {
		case path.Base(name) == "pyvenv.cfg":
			installed = append(installed, dir)
		case slices.Contains(ProjectFiles, path.Base(name)), path.Base(name) == PluginFile, path.Base(name) == PolicyFile:
			installed = append(installed, path.Join(dir, "node_modules"))
		}
	}
	kept := maps.Clone(sources)
	maps.DeleteFunc(kept, func(name, _ string) bool {
		return slices.ContainsFunc(installed, func(dir string) bool { return Within(dir, name) })
	})

	names, top := kept.Names(), "."
	if len(names) > 0 {
		top = path.Dir(names[0])
	}
	for slices.ContainsFunc(names, func(name string) bool { return !Within(top, name) }) {
		top = path.Dir(top)
	}
	placed := fileset.Tree{}
	for name, file := range kept {
		placed[strings.TrimPrefix(name, top+"/")] = file
	}
	return placed.Read()
}
