// Package plugin runs a Pulumi plugin, a resource provider or a language host,
// for the length of one job. It plays the engine's part of the protocol and
// nothing more: it installs no plugin and deploys nothing.
package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
)

const (
	loopback = "127.0.0.1"

	// maxMessageSize replaces gRPC's 4 MB, which many schemas exceed.
	maxMessageSize = math.MaxInt32

	defaultTimeout = 30 * time.Minute
	startTimeout   = time.Minute

	// exitGrace is how long a plugin that dropped its connection has to exit,
	// so that the error can give its exit status.
	exitGrace = 2 * time.Second
)

// Options says which plugin to run and what to offer it.
type Options struct {
	// Executable is the plugin's path. It is never looked up in PATH.
	Executable string
	// Args come before the engine's address, which is the last argument.
	Args []string
	// Env holds NAME=value pairs that are added to this process's environment.
	Env []string
	// Register, if set, adds services to the engine's server.
	Register func(*grpc.Server)
	// Timeout bounds the whole job. Zero means half an hour.
	Timeout time.Duration
	// Warnings, if set, receives the warnings and errors that the plugin logs
	// through the engine.
	Warnings io.Writer
}

// Plugin is a running plugin.
type Plugin struct {
	// Conn reaches the plugin's services.
	Conn *grpc.ClientConn
	// EngineAddress reaches the engine and the services from Options.Register.
	EngineAddress string
}

// Run starts a plugin, calls job, and ends the plugin with every process that
// it started. The job must use the context that it is given.
//
// If the plugin crashes, hangs or fails a call, the error names the plugin and
// ends with its last output. An error of the job's own is returned as it is.
func Run(ctx context.Context, options Options, job func(context.Context, *Plugin) error) error {
	// The plugin has its own process group, so our signals do not reach it.
	ctx, stopSignals := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stopSignals()

	if options.Timeout == 0 {
		options.Timeout = defaultTimeout
	}
	output := new(Tail)
	engine, err := startEngine(options, output)
	if err != nil {
		return err
	}
	defer engine.stop()

	options.Args = append(slices.Clip(options.Args), engine.address)
	process, err := startProcess(options, output)
	if err != nil {
		return &StartError{options.Executable, err}
	}
	defer process.stop()

	err = converse(ctx, process, engine.address, options.Timeout, job)
	var fault pluginFault
	if !errors.As(err, &fault) {
		return err
	}
	process.stop() // Only now is the output complete.
	return fmt.Errorf("the plugin %s %w%s", options.Executable, fault, output.Report())
}

// FirstLine starts a program with no engine, and ends it once it has printed a line.
func FirstLine(ctx context.Context, options Options) (string, error) {
	output := new(Tail)
	process, err := startProcess(options, output)
	if err != nil {
		return "", &StartError{options.Executable, err}
	}
	line, err := process.awaitLine(ctx, startTimeout)
	if process.stop(); err != nil {
		return "", fmt.Errorf("it %w%s", err, output.Report())
	}
	return line, nil
}

// StartError is for an executable that the system does not start.
type StartError struct {
	Executable string
	Err        error
}

func (e *StartError) Error() string {
	return fmt.Sprintf("cannot start the plugin %s: %v", e.Executable, e.Err)
}

// pluginFault says what a plugin did wrong, as the predicate of a sentence.
type pluginFault string

func (f pluginFault) Error() string { return string(f) }

func faultf(format string, args ...any) error {
	return pluginFault(fmt.Sprintf(format, args...))
}

func converse(ctx context.Context, process *process, engineAddress string, timeout time.Duration, job func(context.Context, *Plugin) error) error {
	port, err := awaitPort(ctx, process, min(timeout, startTimeout))
	if err != nil {
		return err
	}
	conn, err := dial(port)
	if err != nil {
		return err
	}
	defer conn.Close()

	// A timer and not a deadline, which gRPC would pass on: the plugin could
	// then report it first, as an error of its own.
	jobContext, cancel := context.WithCancel(ctx)
	defer cancel()
	defer time.AfterFunc(timeout, cancel).Stop()

	err = job(jobContext, &Plugin{Conn: conn, EngineAddress: engineAddress})
	var call interface {
		error
		GRPCStatus() *status.Status
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case jobContext.Err() != nil:
		return faultf("gave no answer in %s", timeout)
	case !errors.As(err, &call):
		return err
	case call.GRPCStatus().Code() == codes.Unavailable && process.exitsWithin(exitGrace):
		return faultf("crashed (%s)", process.exitStatus())
	case call.GRPCStatus().Code() == codes.Unavailable && conn.GetState() != connectivity.Ready:
		return faultf("printed the port %s, and does not answer there; a plugin must serve gRPC on that port of %s", port, loopback)
	default:
		return faultf("failed: %s", strings.Replace(err.Error(), call.Error(), call.GRPCStatus().Message(), 1))
	}
}

// awaitPort returns the port that a plugin prints as its first line.
func awaitPort(ctx context.Context, process *process, timeout time.Duration) (string, error) {
	line, err := process.awaitLine(ctx, timeout)
	if err != nil {
		return "", err
	}
	if port, err := strconv.ParseUint(line, 10, 16); err != nil || port == 0 {
		return "", faultf("printed %.80q where a plugin prints its port; log to stderr instead", line)
	}
	return line, nil
}

func dial(port string) (*grpc.ClientConn, error) {
	return grpc.NewClient(net.JoinHostPort(loopback, port),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithNoProxy(),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessageSize), grpc.MaxCallSendMsgSize(maxMessageSize)))
}
