package gomod

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"
	modzip "golang.org/x/mod/zip"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// semverModule is imported by every SDK. This is its last version.
var semverModule = module.Version{Path: "github.com/blang/semver", Version: "v3.5.1+incompatible"}

// rootFiles stay at the root of the module when the packages move.
var rootFiles = []string{".gitattributes", "go.sum", modFile, ecosystem.LicenseFile, ecosystem.ReadmeFile}

// Pack implements ecosystem.Ecosystem. The result is a GOPROXY=file:// source.
func (Language) Pack(_ context.Context, request ecosystem.PackRequest) (ecosystem.Packed, error) {
	id := module.Version{Path: request.Name, Version: request.Version}
	if err := module.Check(id.Path, id.Version); err != nil {
		return ecosystem.Packed{}, fmt.Errorf("%w; a module path ends in /vN from version 2 on, and only then, "+
			"so change the version, or set go_module_path and the schema's language.go.importBasePath to match it", err)
	}
	facts, err := request.Facts()
	if err != nil {
		return ecosystem.Packed{}, err
	}
	request.Sources = withoutHollowPackages(request.Sources)
	entries, err := arrange(request, facts.ImportPath)
	if err != nil {
		return ecosystem.Packed{}, err
	}
	goMod, err := entries.Read(modFile)
	if err != nil {
		goMod = fmt.Appendf(nil, "go %s\n", facts.Requires["go"])
		if request.Additions != nil {
			if goMod, err = extendModFile(goMod, request.Additions); err != nil {
				return ecosystem.Packed{}, err
			}
		}
	}
	// Upstream's go.mod leaves out the one, and can ask for a core SDK that its code does not compile with.
	imported := []module.Version{semverModule, {Path: coreModule, Version: facts.Requires[coreModule]}}
	if goMod, err = completeModFile(goMod, request.SDK, imported); err != nil {
		return ecosystem.Packed{}, err
	}
	entries = slices.DeleteFunc(entries, func(e archive.Entry) bool { return e.Name == modFile })
	entries = append(entries, archive.NewEntry(modFile, goMod))
	if err := checkModule(entries); err != nil {
		return ecosystem.Packed{}, err
	}
	packed, err := proxyLayout(id, entries, goMod)
	packed.Warning = sizeWarningOfZip(packed.Files[packed.Primary], request.SchemaLabel)
	return packed, err
}

// proxyLayout returns a module, whose id has passed module.Check, as a proxy serves it.
func proxyLayout(id module.Version, entries archive.Entries, goMod []byte) (ecosystem.Packed, error) {
	zip, err := archive.Zip(entries.Moved("", id.String()+"/"))
	if err != nil {
		return ecosystem.Packed{}, err
	}

	escapedPath, _ := module.EscapePath(id.Path)
	escapedVersion, _ := module.EscapeVersion(id.Version)
	stem := escapedPath + "/@v/" + escapedVersion
	return ecosystem.Packed{Primary: stem + ".zip", Files: fileset.Files{
		escapedPath + "/@v/list": []byte(id.Version + "\n"),
		stem + ".info":           fmt.Appendf(nil, "{\"Version\":%q}\n", id.Version),
		stem + ".mod":            goMod,
		stem + ".zip":            zip,
	}}, nil
}

// arrange moves the generated packages to where their import paths put them in the module.
func arrange(request ecosystem.PackRequest, defaultImportPath string) (archive.Entries, error) {
	layout, err := layoutOf(request.Header, defaultImportPath)
	if err != nil {
		return nil, err
	}
	packageDir, inside := strings.CutPrefix(layout.ImportPath+"/", request.Name+"/")
	if !inside {
		return nil, fmt.Errorf("the import path %s is outside the module %s; change go_module_path or the schema's language.go.importBasePath",
			layout.ImportPath, request.Name)
	}
	sourceDir := strings.TrimPrefix(layout.SourceDir+"/", "/")
	entries := slices.Clone(request.Sources)
	for i, entry := range entries {
		if rest, found := strings.CutPrefix(entry.Name, sourceDir); found && !slices.Contains(rootFiles, entry.Name) {
			entries[i].Name = packageDir + rest
		}
	}
	return entries, nil
}

// checkModule applies the go command's rules for module zips, which
// modzip.Create would apply too, but only by compressing everything again.
func checkModule(entries archive.Entries) error {
	checked, err := modzip.CheckFiles(moduleFiles(entries))
	if err == nil && len(checked.Omitted) > 0 {
		err = checked.Omitted[0]
	}
	if err != nil {
		return fmt.Errorf("the go command would not accept the module: %w", err)
	}
	return nil
}

func moduleFiles(entries archive.Entries) []modzip.File {
	files := make([]modzip.File, len(entries))
	for i, entry := range entries {
		files[i] = moduleFile{entry}
	}
	return files
}

// moduleFile is an entry as a modzip.File and its fs.FileInfo.
type moduleFile struct{ entry archive.Entry }

func (f moduleFile) Path() string                { return f.entry.Name }
func (f moduleFile) Lstat() (fs.FileInfo, error) { return f, nil }
func (f moduleFile) Name() string                { return path.Base(f.entry.Name) }
func (f moduleFile) Size() int64                 { return f.entry.Size() }
func (moduleFile) Mode() fs.FileMode             { return 0o644 }
func (moduleFile) ModTime() time.Time            { return time.Time{} }
func (moduleFile) IsDir() bool                   { return false }
func (moduleFile) Sys() any                      { return nil }

func (f moduleFile) Open() (io.ReadCloser, error) {
	content, err := f.entry.Bytes()
	return io.NopCloser(bytes.NewReader(content)), err
}
