package npm

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Library is what a pulumi_npm_package declares.
type Library struct {
	// Name is the name that the package is linked under.
	Name string
	// Linked names the packages that will be found beside it.
	Linked []string
}

// installed is a package as npm would unpack it.
type installed struct {
	Name         string
	Dependencies map[string]string
	files        fileset.Files
}

// Unpack reads a tarball without its top folder, which npm drops whatever its name.
func Unpack(tarball string) (fileset.Files, error) {
	files, err := archive.ReadTarGz(tarball)
	inner := fileset.Files{}
	for name, content := range files {
		_, rest, _ := strings.Cut(name, "/")
		inner[rest] = content
	}
	return inner, err
}

func install(tarball string) (installed, error) {
	files, err := Unpack(tarball)
	if err != nil {
		return installed{}, err
	}
	pkg := installed{files: files}
	if err := json.Unmarshal(files["package.json"], &pkg); err != nil {
		return installed{}, fmt.Errorf("the package.json in %s: %w", tarball, err)
	}
	return pkg, nil
}

// Assemble unpacks an SDK, with those of its local dependencies that are not linked in its own
// node_modules. It fails if a package that one of them depends on would not be found.
func (l Library) Assemble(tarball string, dependencies []string) (fileset.Files, error) {
	sdk, err := install(tarball)
	if err != nil {
		return nil, err
	}
	if sdk.Name != l.Name {
		return nil, fmt.Errorf("the SDK is not called %s on npm; write\n\n    package = %q,", l.Name, sdk.Name)
	}
	held, found := []installed{sdk}, slices.Clone(l.Linked)
	for _, dependency := range dependencies {
		pkg, err := install(dependency)
		if err != nil {
			return nil, err
		}
		if slices.Contains(l.Linked, pkg.Name) {
			continue
		}
		held, found = append(held, pkg), append(found, pkg.Name)
		for name, content := range pkg.files {
			sdk.files["node_modules/"+pkg.Name+"/"+name] = content
		}
	}
	for _, pkg := range held {
		missing := slices.DeleteFunc(slices.Sorted(maps.Keys(pkg.Dependencies)), func(name string) bool { return slices.Contains(found, name) })
		if len(missing) > 0 {
			return nil, fmt.Errorf("%s depends on %s, which is in neither core nor deps; add the package to your package.json, and add its node_modules target, such as //:node_modules/%s, to deps",
				pkg.Name, strings.Join(missing, " and "), missing[0])
		}
	}
	return sdk.files, nil
}
