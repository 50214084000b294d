package gomod

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"

	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Layout says where a package's Go sources are generated and where they belong.
type Layout struct {
	// ModulePath and Version identify the module. Version may be empty.
	ModulePath, Version string
	// ImportPath is that of the root package.
	ImportPath string
	// SourceDir is the root package's folder among the generated sources; it may be empty.
	SourceDir string
}

var (
	throughMajor = regexp.MustCompile(`^(.*/v(?:[2-9]|[1-9]\d+))(?:/|$)`)
	throughSdk   = regexp.MustCompile(`^(.*?/sdk)(?:/|$)`)
)

// LayoutOf derives the layout from a schema's header.
func LayoutOf(header *schemadoc.Document) (Layout, error) {
	_, settings, err := schemadoc.Settings[gen.GoPackageInfo](header, "go")
	if err != nil {
		return Layout{}, err
	}
	pkg, err := header.Header().Import(&catalog.Catalog{})
	if err != nil {
		return Layout{}, err
	}
	layout := Layout{ImportPath: cmp.Or(settings.ImportBasePath, gen.ExtractImportBasePath(pkg))}
	if version := pkg.Version(); version != nil {
		withoutBuild, _, _ := strings.Cut(version.String(), "+")
		layout.Version = "v" + withoutBuild
	}

	switch {
	case settings.RootPackageName != "" && !pkg.SupportPack():
	case settings.ImportBasePath != "":
		layout.SourceDir = path.Base(settings.ImportBasePath)
	default:
		layout.SourceDir = strings.ReplaceAll(pkg.Name(), "-", "")
	}

	layout.ModulePath = layout.ImportPath
	if settings.ModulePath != "" {
		layout.ModulePath = settings.ModulePath
	} else if pkg.SupportPack() {
		layout.ModulePath = path.Dir(layout.ImportPath) // As in the go.mod that upstream writes.
	} else if match := throughMajor.FindStringSubmatch(layout.ImportPath); match != nil {
		layout.ModulePath = match[1]
	} else if match := throughSdk.FindStringSubmatch(layout.ImportPath); match != nil {
		layout.ModulePath = match[1]
	}
	return layout, nil
}
