// Package ecosystem defines what the tool needs of a language apart from its
// generator: to name, declare, pack, inspect, link and publish. Each sub-package
// implements it for one, and the package builtin lists them.
package ecosystem

import (
	"context"
	"io"
	"slices"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Ecosystem is all that surrounds the generator: names, manifests and artifacts.
// It stands apart so that a language host can replace the one and keep the other.
type Ecosystem interface {
	// Identify returns the package's name and version in the ecosystem.
	Identify(header *schema.Document) (name, version string, err error)
	// Declare edits a schema so that the generated manifest names these dependencies.
	Declare(doc *schema.Document, dependencies []Dependency) error
	// Mend corrects the manifests among the generated files.
	Mend(files fileset.Files, sdk SDK) error
	// Pack makes the installable artifact, without a package manager.
	Pack(context.Context, PackRequest) (Packed, error)
}

// Language is a built-in language with SDKs and programs.
type Language interface {
	Ecosystem
	Checker
	Inspector
	ManifestExtender
	ManifestMerger
	ProjectLinker
	ProjectWirer
	Publisher
	Sharder
	Stager
	Verifier
}

// ExtraFileFilter is an Ecosystem whose generator takes only some of the user's
// files, or takes them under other names.
type ExtraFileFilter interface {
	GeneratorFiles(sdk SDK, extra fileset.Files) fileset.Files
}

// ManifestExtender is an Ecosystem whose manifest a user can add to.
type ManifestExtender interface {
	// Extend merges additions, which are in the manifest's own format, into the manifest among the
	// sources. Where the artifact's manifest is another, Pack gets them too.
	Extend(files fileset.Files, sdk SDK, additions []byte) error
}

// ManifestChooser is an Ecosystem whose generator writes only on request the manifest that users edit.
type ManifestChooser interface {
	// EditableManifest is that file's path among the sources, and also its destination in replace_files.
	EditableManifest() string
	// AskForManifest edits a schema so that the generator writes it.
	AskForManifest(*schema.Document) error
}

// HostServer is an Ecosystem whose host would otherwise need the network.
type HostServer interface {
	// ServeHost offers what the host downloads, and edits the schema to point there.
	ServeHost(*schema.Document) (io.Closer, error)
}

// ModuleIndexer is an Ecosystem with files that depend both on the package as a whole and on which modules it has.
type ModuleIndexer interface {
	// IsIndex reports whether a file is one of them. The root writes those, from an outline of the shards.
	IsIndex(name string) bool
}

// Sharder is an Ecosystem whose SDK can be generated in parts.
type Sharder interface {
	// IsBody reports whether a file that even a package without members has is code that shows neither the version nor the package's description.
	IsBody(name string) bool
}

// TypeGatherer is an Ecosystem that puts the types of all modules into one file.
// Its shards give only their resources, and its body, from a skeleton of the whole schema, gives the other code.
type TypeGatherer interface{ GathersTypes() }

// CommentStripper is an Ecosystem whose check can do without the text of descriptions. An edit of one then reruns no check.
type CommentStripper interface {
	// WithoutComments returns a generated file without them, or as it is if one of them is at fault.
	WithoutComments(name string, content []byte) []byte
}

// PathResolver is an Ecosystem for which users' destinations are not relative to
// the root of the sources.
type PathResolver interface {
	// ResolvePath returns a destination's path among the sources.
	ResolvePath(sdk SDK, destination string) string
}

// SDK is a package as one language sees it.
type SDK struct {
	// Header is the schema without its members, with its version and with
	// Declare's edits.
	Header *schema.Document
	Info   schema.Info
	// Name and Version are in the ecosystem's spelling.
	Name, Version string
	Dependencies  []Dependency
	// SchemaLabel is the target of its schema, for messages.
	SchemaLabel string
}

// Dependency is a package that an SDK's manifest names.
type Dependency struct {
	// Package is the Pulumi name; "pulumi" is the core SDK.
	Package string
	// Name and Version are in the ecosystem's spelling. Version may be empty.
	Name, Version string
	// Local dependencies override what the schema's language settings say of them.
	Local bool
	// WrappedFile is the main file of a local dependency that something else has built.
	WrappedFile string
}

// PackRequest is the input of Pack.
type PackRequest struct {
	SDK
	Sources archive.Entries
	// Facts asks the built-in generator what it assumes of this SDK.
	Facts func() (protocol.Facts, error)
	// Generate runs the built-in generator on a schema that refers to no other.
	Generate func(*schema.Document) (fileset.Files, error)
	// Additions are as for ManifestExtender, or nil.
	Additions []byte
	// Compiler is the path of csc.dll.
	Compiler string
	// Runtime is the path of the dotnet executable.
	Runtime string
	// References are what C# is compiled against: assemblies, NuGet packages and the packs of local dependencies.
	// Of two packages with one name, the first counts.
	References []string
	// Compiled is the output of the compiler, for java and nodejs.
	Compiled archive.Entries
}

// Packed is an artifact, laid out as its ecosystem's clients expect.
type Packed struct {
	Files fileset.Files
	// Primary names the one file that stands for the artifact.
	Primary string
	// Archive stands for the artifact if no one file does.
	Archive []byte
	// Warning is what the artifact's users should know, or empty.
	Warning string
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

// FindArtifact returns one language's artifact, or nil.
func FindArtifact(artifacts []*pb.Artifact, language string) *pb.Artifact {
	if i := slices.IndexFunc(artifacts, func(a *pb.Artifact) bool { return a.GetLanguage() == language }); i >= 0 {
		return artifacts[i]
	}
	return nil
}
