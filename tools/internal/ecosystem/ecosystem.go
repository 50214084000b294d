// Package ecosystem defines what the tool needs of a language apart from its
// generator: to name, declare, pack, inspect, link and publish. Each sub-package
// implements it for one, and the package ecosystems lists them.
package ecosystem

import (
	"context"
	"io"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// PackageGenerator turns a schema into an SDK's sources, as upstream does.
type PackageGenerator interface {
	GeneratePackage(context.Context, PackageRequest) (fileset.Files, error)
}

// Ecosystem is all that surrounds the generator: names, manifests and artifacts.
// It stands apart so that a language host can replace the one and keep the other.
type Ecosystem interface {
	// Identify returns the package's name and version in the ecosystem.
	Identify(header *schemadoc.Document) (name, version string, err error)
	// Declare edits a schema so that the generated manifest names these dependencies.
	Declare(doc *schemadoc.Document, dependencies []Dependency) error
	// Mend corrects the manifests among the generated files.
	Mend(files fileset.Files, sdk SDK) error
	// Pack makes the installable artifact, without a package manager.
	Pack(context.Context, PackRequest) (Packed, error)
}

// Packager is a language that has SDKs.
type Packager interface {
	PackageGenerator
	Ecosystem
}

// Language is a built-in language with SDKs and programs.
type Language interface {
	Packager
	Inspector
	ProgramLanguage
	Publisher
}

// ExtraFileFilter is a Packager whose generator takes only some of the user's
// files, or takes them under other names.
type ExtraFileFilter interface {
	GeneratorFiles(PackageRequest) (fileset.Files, error)
}

// HostServer is a Packager whose host would otherwise need the network.
type HostServer interface {
	// ServeHost offers what the host downloads, and edits the schema to point there.
	ServeHost(*schemadoc.Document) (io.Closer, error)
}

// ModuleIndexer is a Packager with a package-wide file that lists the modules,
// which therefore cannot be generated from the root module alone.
type ModuleIndexer interface {
	IndexesModules()
}

// PathResolver is a Packager for which users' destinations are not relative to
// the root of the sources.
type PathResolver interface {
	// ResolvePath returns a destination's path among the sources.
	ResolvePath(sdk SDK, destination string) string
}

// PackageRequest is the input of GeneratePackage.
type PackageRequest struct {
	Document *schemadoc.Document
	Loader   *catalog.Catalog
	// ExtraFiles are the user's, by path among the sources. A generator lists
	// them in its index files; the caller puts them in place.
	ExtraFiles fileset.Files
	// Local asks for the form of the SDK that is used in place, without packing.
	Local bool
	// LocalDependencies are paths by Pulumi name, for a language that only its
	// host knows. Built-in ones Declare their dependencies by name and version.
	LocalDependencies map[string]string
}

// Bind returns the package to generate.
func (r PackageRequest) Bind() (*schema.Package, error) {
	return r.BindWith(r.Loader)
}

// BindWith is Bind for a language that wraps the loader.
func (r PackageRequest) BindWith(references schema.ReferenceLoader) (*schema.Package, error) {
	pkg, err := r.Document.Bind(references)
	if err != nil {
		return nil, err
	}
	// Declare has named these already, and upstream would guess their names.
	pkg.Dependencies = nil
	return pkg, nil
}

// SDK is a package as one language sees it.
type SDK struct {
	// Header is the schema without its members, with its version and with
	// Declare's edits.
	Header *schemadoc.Document
	Info   schema.PackageInfoSpec
	// Name and Version are in the ecosystem's spelling.
	Name, Version string
	Dependencies  []Dependency
}

// Dependency is a package that an SDK's manifest names.
type Dependency struct {
	// Package is the Pulumi name; "pulumi" is the core SDK.
	Package string
	// Name and Version are in the ecosystem's spelling. Version may be empty.
	Name, Version string
	// Local dependencies override what the schema's language settings say of them.
	Local bool
}

// PackRequest is the input of Pack.
type PackRequest struct {
	SDK
	Sources archive.Entries
	// Compiler is the path of the TypeScript compiler, for nodejs.
	Compiler string
	// Classes are compiled classes, for java.
	Classes archive.Entries
}

// Packed is an artifact, laid out as its ecosystem's clients expect.
type Packed struct {
	Files fileset.Files
	// Primary names the one file that stands for the artifact.
	Primary string
	// Archive stands for the artifact if no one file does.
	Archive []byte
}

// Write writes the artifact into a directory, and again as one file.
func (p Packed) Write(dir, archive string) error {
	content := p.Archive
	if content == nil {
		content = p.Files[p.Primary]
	}
	if err := fileset.WriteFile(archive, content); err != nil {
		return err
	}
	return p.Files.WriteTo(dir)
}

// The files that a user may supply in every language, at the root of the sources.
const (
	ReadmeFile  = "README.md"
	LicenseFile = "LICENSE"
)

// Tool returns the generator's name as upstream's hosts write it into file headers.
func Tool(language string) string { return "pulumi-language-" + language }

// FindArtifact returns one language's artifact, or nil.
func FindArtifact(artifacts []*pb.Artifact, language string) *pb.Artifact {
	if i := slices.IndexFunc(artifacts, func(a *pb.Artifact) bool { return a.GetLanguage() == language }); i >= 0 {
		return artifacts[i]
	}
	return nil
}
