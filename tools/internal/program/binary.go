package program

import (
	"fmt"
	"os"
	"path"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// wrapBinary returns a project that runs an executable. The sources are its settings and its assets.
func (r *Request) wrapBinary() (*Result, error) {
	if programs := tree(r.Sources).outermost(isPCL); programs != nil {
		return nil, fmt.Errorf("srcs has the program %s, and binary would run in its place; drop one of them", r.Sources[programs[0]])
	}
	fallback, err := edit.YAML([]byte("name: \n"), r.Name, "name")
	if err != nil {
		return nil, err
	}
	p, err := r.open(fallback)
	if err != nil {
		return nil, err
	}
	if runtime := p.Runtime.Name(); runtime != "" && runtime != r.Target.Name {
		return nil, fmt.Errorf("%s has the runtime %q, and binary would run in place of that program; set language, or drop the file", p.SettingsFile, runtime)
	}
	// A main folder that has only code is not among the sources.
	if len(p.Under(p.Dir)) == 0 {
		if p.Dir = p.Root(); p.Set("main", nil) != nil {
			return nil, fmt.Errorf("%s: remove main, since srcs has no file in the folder that it names", p.SettingsFile)
		}
	}
	executable := path.Join(ecosystem.BinaryDir, filepath.Base(r.Binary))
	if p.Files[path.Join(p.Dir, executable)], err = os.ReadFile(r.Binary); err != nil {
		return nil, err
	}
	if err := p.Set("runtime", map[string]any{"name": r.Target.Name, "options": map[string]any{"binary": executable}}); err != nil {
		return nil, err
	}

	list := r.requirements(r.Loader.Names(), nil)
	for _, linked := range r.Linked {
		list.add(linked.GetPackage(), true)
	}
	return list.with(p.Files)
}
