package gomod

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem/gomod/importpath"
	"rules_pulumi_codegen/tools/internal/schema"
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

// layoutOf derives the layout from a schema's header, and the import path that the generator
// would choose. Without that one, the last element of ImportPath may be wrong.
func layoutOf(header *schema.Document, generatorsPath string) (Layout, error) {
	info, settings, err := schema.Settings[languageSettings](header, "go")
	if err != nil {
		return Layout{}, err
	}
	predicted := importpath.Package{Name: info.Name, Namespace: info.Namespace, Repository: info.Repository, Version: info.Version, SupportsPack: info.SupportsPack()}
	layout := Layout{ImportPath: cmp.Or(settings.ImportBasePath, generatorsPath, predicted.Default())}
	if info.Version != "" {
		withoutBuild, _, _ := strings.Cut(info.Version, "+")
		layout.Version = "v" + withoutBuild
	}

	switch {
	case settings.RootPackageName != "" && !info.SupportsPack():
	case settings.ImportBasePath != "":
		layout.SourceDir = path.Base(settings.ImportBasePath)
	default:
		layout.SourceDir = strings.ReplaceAll(info.Name, "-", "")
	}

	layout.ModulePath = layout.ImportPath
	if settings.ModulePath != "" {
		layout.ModulePath = settings.ModulePath
	} else if info.SupportsPack() {
		layout.ModulePath = path.Dir(layout.ImportPath) // As in the go.mod that upstream writes.
	} else if match := throughMajor.FindStringSubmatch(layout.ImportPath); match != nil {
		layout.ModulePath = match[1]
	} else if match := throughSdk.FindStringSubmatch(layout.ImportPath); match != nil {
		layout.ModulePath = match[1]
	}
	return layout, nil
}
