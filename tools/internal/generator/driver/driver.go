// Package driver answers the protocol with Pulumi's binders.
package driver

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"

	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Files maps slash-separated paths to contents.
type Files = map[string][]byte

// Generators are all that a binary holds.
type Generators struct {
	// Modules gives the version of each of Pulumi's Go modules in the binary.
	Modules   map[string]string
	Languages map[string]Language
}

// Language is the calls into one language's generator.
type Language struct {
	// Module is the Go module of a generator that is not in Pulumi's own.
	Module string
	// Package is nil for a language without SDKs.
	Package func(*Package) (Files, error)
	// TypesApart marks a generator that gives a type files of its own, and only if a member uses it.
	TypesApart bool
	// NoExtensions marks a generator that does not know extension packages.
	NoExtensions bool
	// Facts, if set, fills in all but Modules.
	Facts func(header *Package) (protocol.Facts, error)
	// Adapt, if set, changes a package and each that it depends on before anything is generated from it. See the package adapt.
	Adapt func(*schema.Package) error
	// Mends correct the files of an SDK or a program.
	Mends []Mend

	// BindOptions are those that the language's own host binds with.
	BindOptions []pcl.BindOption
	// PlainStrings marks a generator from before a quoted string had the type of a constant.
	PlainStrings bool
	// NoComponents marks a generator that would silently leave components out.
	NoComponents bool
	// Compiler, if set, writes every valid program. The rest then serves only those that are not strict.
	Compiler Compiler
	// Prepare, if set, adjusts the bound program for the generator.
	Prepare func(*pcl.Program)
	// Review, if set, runs after that.
	Review  Review
	Program func(*pcl.Program) (Files, hcl.Diagnostics, error)
	Project ProjectWriter
}

// A ProjectWriter is a generator's GenerateProject.
type ProjectWriter func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error

// A Review finds what a generator would get wrong in a program, which it may rewrite. Its errors are warnings unless the program is strict.
type Review func(*pcl.Program) hcl.Diagnostics

// A Mend corrects generated files. It gets the tokens of every package at hand.
type Mend func(files Files, tokens []string)

func (l Language) mend(files Files, tokens []string) {
	for _, mend := range l.Mends {
		if workarounds {
			mend(files, tokens)
		}
	}
}

// Main is the whole of a generator's main function.
func (g Generators) Main() {
	onecore.Tune(520 << 20) // With the program and the runtime, under 700 MB.
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	os.Stdout = os.Stderr // What upstream prints must not end up among the messages.
	if err := g.serve(connection{gob.NewDecoder(os.Stdin), gob.NewEncoder(out), out}); !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, "this program is private to the rules, and could not talk to them:", err)
		os.Exit(1)
	}
}

type connection struct {
	*gob.Decoder
	*gob.Encoder
	out *bufio.Writer
}

func (c connection) send(message protocol.Message) error {
	return errors.Join(c.Encode(message), c.out.Flush())
}

func (c connection) lookUp(lookup protocol.Lookup) (protocol.Schema, error) {
	var answer protocol.Answer
	if err := c.send(protocol.Message{Lookup: &lookup}); err != nil {
		return answer.Schema, err
	}
	if err := c.Decode(&answer); err != nil || answer.Error == "" {
		return answer.Schema, err
	}
	return answer.Schema, errors.New(answer.Error)
}

func (g Generators) serve(c connection) error {
	for {
		var request protocol.Request
		if err := c.Decode(&request); err != nil {
			return err
		}
		files, result := g.answer(request, NewLoader(c.lookUp))
		for name, content := range files {
			if err := c.Encode(protocol.Message{File: &protocol.File{Name: name, Size: len(content)}}); err != nil {
				return err
			}
			if _, err := c.out.Write(content); err != nil {
				return err
			}
			delete(files, name)
		}
		if err := c.send(protocol.Message{Result: &result}); err != nil {
			return err
		}
	}
}

func (g Generators) answer(request protocol.Request, loader *Loader) (files Files, result protocol.Result) {
	// Pulumi's generators panic on input that they do not expect.
	defer func() {
		if cause := recover(); cause != nil {
			result.Panic = fmt.Sprint(cause)
		}
	}()
	var diags hcl.Diagnostics
	var err error
	switch {
	case request.Package != nil:
		onecore.PrepareFor(len(request.Package.Schema.JSON))
		files, diags, err = g.generatePackage(*request.Package, loader)
	case request.Program != nil:
		files, diags, err = g.generateProgram(*request.Program, loader)
	case request.Validate != nil:
		onecore.PrepareFor(len(request.Validate.Schema.JSON))
		diags, err = validate(*request.Validate, loader)
	case request.Facts != nil:
		result.Facts, err = g.facts(*request.Facts, loader)
	case request.CoreSchema:
		var response *codegenrpc.GetSchemaResponse
		response, err = schema.NewLoaderServer(loader).GetSchema(context.Background(), &codegenrpc.GetSchemaRequest{Package: protocol.CorePackage})
		files = Files{protocol.CorePackage: response.GetSchema()}
	}
	for _, diag := range diags {
		sent := protocol.Diagnostic{Warning: diag.Severity != hcl.DiagError, Summary: withoutAddresses(diag.Summary), Detail: withoutAddresses(diag.Detail)}
		if sent.Summary == "" { // The binder has some errors that are all detail.
			sent.Summary, sent.Detail = sent.Detail, ""
		}
		if diag.Subject != nil {
			sent.File, sent.Offset = diag.Subject.Filename, diag.Subject.Start.Byte
		}
		result.Diagnostics = append(result.Diagnostics, sent)
	}
	if err != nil {
		result.Error = err.Error()
	}
	return files, result
}

// address is what the binder prints of a type that has a schema.
var address = regexp.MustCompile(`, annotated\(0x[0-9a-f]+\)`)

func withoutAddresses(message string) string { return address.ReplaceAllString(message, "") }

func (g Generators) language(name string) (Language, error) {
	language, found := g.Languages[name]
	if !found {
		return language, fmt.Errorf("the rules hold Pulumi %s, which has no generator for %q", g.Modules[protocol.PulumiModule], name)
	}
	return language, nil
}

func (g Generators) facts(request protocol.FactsRequest, loader *Loader) (facts protocol.Facts, err error) {
	language := g.Languages[request.Language] // One that only a host knows has Pulumi's version alone.
	if request.Header != nil && language.Facts != nil {
		header := &Package{Loader: loader}
		if header.Schema, err = ParseSchema(*request.Header); err != nil {
			return facts, err
		}
		if facts, err = language.Facts(header); err != nil {
			return facts, err
		}
	}
	facts.Modules = map[string]string{protocol.PulumiModule: g.Modules[protocol.PulumiModule]}
	if language.Module != "" {
		facts.Modules[language.Module] = g.Modules[language.Module]
	}
	return facts, nil
}
