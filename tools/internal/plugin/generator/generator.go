// Package generator is the core's end of the protocol: it runs a binary of built-in
// generators. A language host stands behind the same interface.
package generator

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Generator turns schemas and PCL into code, as upstream does. A fault in the
// user's input may be a diagnostic; any other is an error.
type Generator interface {
	GeneratePackage(context.Context, protocol.PackageRequest, protocol.Loader) (Output, error)
	GenerateProgram(context.Context, protocol.ProgramRequest, protocol.Loader) (Output, error)
}

// Output is what a generator gives.
type Output struct {
	Files       fileset.Files
	Diagnostics []protocol.Diagnostic
}

// BuiltIn is a binary from tools/internal/generator. It starts with the first call, and
// takes one call at a time.
type BuiltIn struct {
	Executable string

	process  *exec.Cmd
	requests *gob.Encoder
	messages *gob.Decoder
	// out is what messages reads, which takes no more than one message from a bufio.Reader.
	out    *bufio.Reader
	stderr plugin.Tail
}

// GeneratePackage implements Generator.
func (b *BuiltIn) GeneratePackage(ctx context.Context, request protocol.PackageRequest, load protocol.Loader) (Output, error) {
	files, result, err := b.call(ctx, "Pulumi's "+request.Language+" generator", protocol.Request{Package: &request}, load)
	return Output{files, result.Diagnostics}, err
}

// GenerateProgram implements Generator.
func (b *BuiltIn) GenerateProgram(ctx context.Context, request protocol.ProgramRequest, load protocol.Loader) (Output, error) {
	files, result, err := b.call(ctx, "Pulumi's "+request.Language+" generator", protocol.Request{Program: &request}, load)
	return Output{files, result.Diagnostics}, err
}

// Validate runs Pulumi's checks. With an error, the diagnostics may explain it better.
func (b *BuiltIn) Validate(ctx context.Context, request protocol.ValidateRequest, load protocol.Loader) ([]protocol.Diagnostic, error) {
	_, result, err := b.call(ctx, "Pulumi's schema binder", protocol.Request{Validate: &request}, load)
	return result.Diagnostics, err
}

// Facts returns what a language's generator would assume.
func (b *BuiltIn) Facts(ctx context.Context, request protocol.FactsRequest) (protocol.Facts, error) {
	_, result, err := b.call(ctx, "Pulumi's "+request.Language+" generator", protocol.Request{Facts: &request}, nil)
	return result.Facts, err
}

// CoreSchema returns the schema of the package that is built into Pulumi.
func (b *BuiltIn) CoreSchema(ctx context.Context) ([]byte, error) {
	files, _, err := b.call(ctx, "Pulumi's schema binder", protocol.Request{CoreSchema: true}, nil)
	return files[protocol.CorePackage], err
}

// Close ends the process, if there is one. A later call starts another.
func (b *BuiltIn) Close() {
	if b.process != nil {
		// It holds no state, and these fail only if it has ended already.
		_ = b.process.Process.Kill()
		_ = b.process.Wait()
		b.process = nil
	}
}

func (b *BuiltIn) start() error {
	path, err := filepath.Abs(b.Executable) // It is never looked up in PATH.
	if err != nil {
		return err
	}
	process := exec.Command(path)
	process.Env, process.Stderr = append(process.Environ(), onecore.Env...), &b.stderr
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		return fmt.Errorf("cannot start the generator: %w", err)
	}
	b.process, b.requests, b.out = process, gob.NewEncoder(in), bufio.NewReaderSize(out, 1<<16)
	b.messages = gob.NewDecoder(b.out)
	return nil
}

// call names the generator as what in its errors.
func (b *BuiltIn) call(ctx context.Context, what string, request protocol.Request, load protocol.Loader) (fileset.Files, protocol.Result, error) {
	if b.process == nil {
		if err := b.start(); err != nil {
			return nil, protocol.Result{}, err
		}
	}
	process := b.process
	defer context.AfterFunc(ctx, func() { _ = process.Process.Kill() })()
	files, result, err := b.converse(request, load)
	switch {
	case err != nil:
		b.Close()
		err = fmt.Errorf("%s crashed (%s)%s", what, process.ProcessState, b.stderr.Report())
	case result.Panic != "":
		b.Close() // Upstream's global state may be broken.
		err = diag.Panic(what, result.Panic)
	case result.Error != "":
		err = errors.New(result.Error)
	}
	return files, result, err
}

func (b *BuiltIn) converse(request protocol.Request, load protocol.Loader) (fileset.Files, protocol.Result, error) {
	files := fileset.Files{}
	err := b.requests.Encode(request)
	for err == nil {
		var message protocol.Message
		switch err = b.messages.Decode(&message); {
		case err != nil:
		case message.File != nil:
			files[message.File.Name] = make([]byte, message.File.Size)
			_, err = io.ReadFull(b.out, files[message.File.Name])
		case message.Lookup != nil:
			err = b.requests.Encode(answer(*message.Lookup, load))
		case message.Result != nil:
			return files, *message.Result, nil
		}
	}
	return nil, protocol.Result{}, err
}

func answer(lookup protocol.Lookup, load protocol.Loader) protocol.Answer {
	if load == nil {
		return protocol.Answer{Error: fmt.Sprintf("the package %q is not at hand", lookup.Name)}
	}
	schema, err := load(lookup)
	if err != nil {
		return protocol.Answer{Error: err.Error()}
	}
	return protocol.Answer{Schema: schema}
}
