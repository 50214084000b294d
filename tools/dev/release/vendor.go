package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

const (
	vendoredFolder   = "vendored"
	repositoryConfig = "rules/private/toolchain/go_modules.config"
)

type goPackage struct {
	Dir, ImportPath                             string
	GoFiles, IgnoredGoFiles, SFiles, EmbedFiles []string
	Module                                      *struct {
		Path, Dir string
		Main      bool
	}
}

// linkedPackages lists the packages of other modules that a package needs.
func linkedPackages(root, name string) ([]goPackage, error) {
	list := exec.Command("go", "list", "-deps", "-json", name)
	list.Dir = root
	out, err := run(list)
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	for decoder := json.NewDecoder(strings.NewReader(string(out))); ; {
		var pkg goPackage
		if err := decoder.Decode(&pkg); errors.Is(err, io.EOF) {
			return packages, nil
		} else if err != nil {
			return nil, err
		}
		if pkg.Module != nil && !pkg.Module.Main {
			packages = append(packages, pkg)
		}
	}
}

// vendor returns the packages that the Gazelle extension adds to Gazelle, with their licences and BUILD
// files, each module in a folder named like its repository. Fetching them would take Gazelle's
// go_repository, and `bazel mod` fails on an extension that loads a module which is not there.
func vendor(root string) (fileset.Files, error) {
	ours, err := linkedPackages(root, "./tools/gazelle")
	if err != nil {
		return nil, err
	}
	gazelles, err := linkedPackages(root, "github.com/bazelbuild/bazel-gazelle/language/go")
	if err != nil {
		return nil, err
	}
	modules := map[string][]goPackage{}
	for _, pkg := range ours {
		modules[pkg.Module.Path] = append(modules[pkg.Module.Path], pkg)
	}
	for _, pkg := range gazelles {
		delete(modules, pkg.Module.Path)
	}
	config, err := os.ReadFile(filepath.Join(root, repositoryConfig))
	if err != nil {
		return nil, err
	}

	vendored := fileset.Files{}
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		repository := regexp.MustCompile(`name=(\w+) importpath=` + regexp.QuoteMeta(module) + `\n`).FindSubmatch(config)
		if repository == nil {
			return nil, fmt.Errorf("%s lacks %s: run tools/tidy", repositoryConfig, module)
		}
		files, err := vendorModule(root, modules[module])
		if err != nil {
			return nil, err
		}
		for name, content := range files {
			vendored[path.Join(vendoredFolder, string(repository[1]), name)] = content
		}
	}
	return vendored, nil
}

func vendorModule(root string, packages []goPackage) (fileset.Files, error) {
	module := packages[0].Module
	names, err := filepath.Glob(filepath.Join(module.Dir, "[LN][IO][CT]*")) // LICENSE and NOTICE.
	if err != nil {
		return nil, err
	}
	for _, pkg := range packages {
		for _, name := range slices.Concat(pkg.GoFiles, pkg.IgnoredGoFiles, pkg.SFiles, pkg.EmbedFiles) {
			if !strings.HasSuffix(name, "_test.go") {
				names = append(names, filepath.Join(pkg.Dir, name))
			}
		}
	}
	// Under another name, a package links beside another extension's copy.
	files := fileset.Files{"BUILD.bazel": fmt.Appendf(nil, "# gazelle:prefix %[1]s\n# gazelle:importmap_prefix %[2]s/vendor/%[1]s\n", module.Path, moduleName)}
	for _, name := range names {
		if files[filepath.ToSlash(name[len(module.Dir)+1:])], err = os.ReadFile(name); err != nil {
			return nil, err
		}
	}
	return fileset.Capture(func(dir string) error {
		if err := files.WriteTo(dir); err != nil {
			return err
		}
		gazelle := exec.Command("go", "tool", "gazelle", "-repo_root="+dir, "-repo_config="+filepath.Join(root, repositoryConfig),
			"-external=static", "-go_naming_convention=import", "-go_naming_convention_external=import", "-proto=disable_global", dir)
		gazelle.Dir = root
		_, err := run(gazelle)
		return err
	})
}
