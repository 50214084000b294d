package golang

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/generator/gocheck"
	"rules_pulumi_codegen/tools/internal/generator/restate"
)

func prepare(program *pcl.Program) {
	restate.PassDefaults(program)
	loadNamesakes(program)
}

// loadNamesakes binds the resources whose names decide those of the members that a program uses. The
// generator only sees what is bound, and so would write GetShelf where the SDK has LookupShelf.
func loadNamesakes(program *pcl.Program) {
	for _, node := range program.Nodes {
		if component, ok := node.(*pcl.Component); ok && component.Program != nil {
			loadNamesakes(component.Program)
		}
	}
	used, _ := program.PackageSnapshots() // The generator reports the error.
	for _, pkg := range used {
		names := map[string]bool{}
		add := func(token, prefix string) {
			names[pkg.TokenToModule(token)+":"+strings.TrimPrefix(strings.ToLower(memberOf(token)), prefix)] = true
		}
		for _, function := range pkg.Functions {
			add(function.Token, "get")
		}
		for _, t := range pkg.Types {
			if object, ok := t.(*schema.ObjectType); ok {
				add(object.Token, "")
			}
		}
		for _, reference := range program.PackageReferences() {
			for it := reference.Resources().Range(); reference.Name() == pkg.Name && it.Next(); {
				if names[pkg.TokenToModule(it.Token())+":"+strings.ToLower(memberOf(it.Token()))] {
					_, _ = it.Resource() // One that does not bind has no name.
				}
			}
		}
	}
}

func eachPackage(program *pcl.Program, visit func(schema.PackageReference)) {
	for _, reference := range program.PackageReferences() {
		visit(reference)
	}
	for _, component := range program.CollectComponents() {
		eachPackage(component.Program, visit)
	}
}

func memberOf(token string) string { return token[strings.LastIndexByte(token, ':')+1:] }

// newInspector checks programs against the part of each SDK that the given one uses.
func newInspector(program *pcl.Program) driver.Inspector {
	sdks := map[string][]string{}
	eachPackage(program, func(reference schema.PackageReference) { _, _ = reference.Provider() }) // Every SDK has one.
	used, _ := program.CollectNestedPackageSnapshots()                                            // The generator has reported the error.
	for _, pkg := range used {
		files := partialSDK(pkg)
		settings, _ := pkg.Language["go"].(gen.GoPackageInfo)
		base, root := cmp.Or(settings.ImportBasePath, gen.ExtractImportBasePath(pkg.Reference())), ""
		for name := range files {
			if before, found := strings.CutSuffix(name, "internal/pulumiUtilities.go"); found {
				root = before
			}
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if inside, found := strings.CutPrefix(name, root); found && path.Ext(name) == ".go" {
				importPath := path.Join(base, path.Dir(inside))
				sdks[importPath] = append(sdks[importPath], string(files[name]))
			}
		}
	}
	return gocheck.New(sdks).Check
}

// partialSDK returns nothing for a package that the generator cannot write. The program's uses of it then go unchecked.
func partialSDK(pkg *schema.Package) (files driver.Files) {
	defer func() { _ = recover() }()
	if pkg.Name != "pulumi" {
		pkg.Language = maps.Clone(pkg.Language)
		setHook(pkg, mendImports)
		files, _ = gen.GeneratePackage(driver.Tool("go"), pkg, nil)
	}
	return files
}
