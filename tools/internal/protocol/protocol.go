// Package protocol is all that the core and a generator's binary share.
//
// The core starts the binary and writes it a Request. The binary answers with
// Messages, the last of which holds a Result. It takes requests until its input
// ends. Both ends come from one commit, so the encoding, gob, has no version.
package protocol

import (
	"path"
	"strings"
)

// Request has exactly one of its fields set.
type Request struct {
	Package  *PackageRequest
	Program  *ProgramRequest
	Validate *ValidateRequest
	Facts    *FactsRequest
	// CoreSchema asks for one file, the schema of CorePackage.
	CoreSchema bool
}

// Schema is a package's schema.
type Schema struct {
	// Source names it in messages.
	Source string
	// JSON is compact, with sorted keys.
	JSON []byte
}

// PackageRequest asks for an SDK's sources.
type PackageRequest struct {
	Language string
	Schema   Schema
	// ExtraFiles are the user's. A generator may list them in its index files.
	ExtraFiles map[string][]byte
	// Local asks for the form of the SDK that is used in place, without packing.
	Local bool
	// Stubs are the tokens of resources that others must see, but whose files are not wanted.
	// Where types have files of their own, neither are the files of types that only they use.
	Stubs []string
	// OnlyResources asks for no more of a module than the files that Stubs would leave out.
	OnlyResources bool
	// LocalDependencies are paths by Pulumi name, for a language that only its
	// host knows. For the others, the schema names them by name and version.
	LocalDependencies map[string]string
}

// ProgramRequest asks for a program in a language.
type ProgramRequest struct {
	Language string
	// Files are the PCL files by path, and Dir is the program's folder among them.
	// Their syntax is correct, and their components exist and form no cycle.
	Files map[string][]byte
	Dir   string
	// Strict makes type errors and unknown packages errors instead of warnings.
	Strict bool
	// Project is nil for the program's sources alone.
	Project *Project
}

// Project asks for a manifest and a Pulumi.yaml beside a program.
type Project struct {
	Name, Main string
	// LocalDependencies are by Pulumi name, as Pulumi's local_dependencies takes them.
	LocalDependencies map[string]string
}

// ValidateRequest asks for Pulumi's checks.
type ValidateRequest struct {
	Schema Schema
}

// FactsRequest asks what a language's generator would assume.
type FactsRequest struct {
	Language string
	// Header is a schema without members, or nil for Facts.Modules alone.
	Header *Schema
}

// Facts are what differs from one version of a generator to the next.
type Facts struct {
	// Modules gives the version of each Go module that holds the generator.
	Modules map[string]string
	// Requires is what an SDK needs unless its schema says otherwise: versions by registry name.
	Requires map[string]string
	// ImportPath is that of the root package of a Go SDK.
	ImportPath string
}

// PulumiModule is the key in Facts.Modules whose version is also that of the core SDKs of its day.
const PulumiModule = "github.com/pulumi/pulumi/pkg/v3"

// CorePackage is the name of the package that is built into Pulumi.
const CorePackage = "pulumi"

// Message has exactly one of its fields set.
type Message struct {
	// Lookup waits for an Answer.
	Lookup *Lookup
	File   *File
	Result *Result
}

// Lookup asks for another package's schema. The version may be empty.
type Lookup struct {
	Name, Version string
	// Exact asks that a compatible version pose as this one.
	Exact bool
}

// Answer is the core's reply to a Lookup.
type Answer struct {
	Schema Schema
	Error  string
}

// Loader answers look-ups from an action's declared inputs.
type Loader func(Lookup) (Schema, error)

// File announces a generated file. Its bytes follow the message as they are, since gob would copy them twice.
type File struct {
	Name string
	Size int
}

// Result ends the answer to a request.
type Result struct {
	Diagnostics []Diagnostic
	Facts       Facts
	// Error is any failure that is not among the diagnostics, and Panic one that upstream did not expect.
	Error, Panic string
}

// Diagnostic is a fault in the user's input. For a schema, Summary starts with a JSON pointer.
type Diagnostic struct {
	Warning         bool
	Summary, Detail string
	// File is a path from the program's folder, or empty. Offset counts bytes.
	File   string
	Offset int
}

// An SDK has a helper if one of its members needs it, so several shards may give the same file.
const (
	// HelperStem is its name in Node.js and Python.
	HelperStem = "_values"
	// HelperClass is its name in Java and C#.
	HelperClass = "PulumiValues"
	// GoHelper is its file in Go.
	GoHelper = "pulumiValues.go"
)

// IsHelper reports whether a file is that helper, or is compiled from it.
func IsHelper(name string) bool {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	stem, _, _ = strings.Cut(stem, "$") // A nested class.
	return stem == HelperStem || stem == HelperClass || path.Base(name) == GoHelper
}
