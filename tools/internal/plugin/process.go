package plugin

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"
)

// pipeGrace is how long to wait for output after a plugin exits: a child of
// the plugin may hold the pipes open.
const pipeGrace = time.Second

// process is a plugin's process and all that it starts.
type process struct {
	firstLine <-chan string
	exited    chan struct{}
	// stop ends the whole group and waits for it. It may be called again.
	stop func()

	command *exec.Cmd
}

func startProcess(options Options, output io.Writer) (*process, error) {
	path, err := filepath.Abs(options.Executable)
	if err != nil {
		return nil, err
	}
	// Keep the plugin away from the user's plugins, schema cache and credentials.
	home, err := os.MkdirTemp("", "pulumi-home-")
	if err != nil {
		return nil, err
	}
	stdout := newFirstLineWriter(output)
	command := exec.Command(path, options.Args...)
	command.Env = slices.Concat(os.Environ(), options.Env, []string{"PULUMI_HOME=" + home})
	command.Stdout = stdout
	command.Stderr = output
	command.WaitDelay = pipeGrace

	p := &process{firstLine: stdout.line, exited: make(chan struct{}), command: command}
	var killGroup func()
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		var err error
		killGroup, err = startGroup(command)
		started <- err
		if err == nil {
			_ = command.Wait() // exitStatus has the result.
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		var pathError *os.PathError
		if errors.As(err, &pathError) {
			err = pathError.Err // The caller names the file, by its relative path.
		}
		return nil, errors.Join(err, os.RemoveAll(home))
	}
	// There is no polite request first: a plugin holds no state here.
	p.stop = sync.OnceFunc(func() {
		killGroup()
		<-p.exited
		_ = os.RemoveAll(home)
	})
	return p, nil
}

// awaitLine returns the first line of the standard output, which is where a plugin says how to reach it.
func (p *process) awaitLine(ctx context.Context, timeout time.Duration) (string, error) {
	select {
	case line := <-p.firstLine:
		return line, nil
	case <-p.exited:
		return "", faultf("ended (%s) before it could be reached", p.exitStatus())
	case <-time.After(timeout):
		return "", faultf("printed no port in %s", timeout)
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (p *process) exitsWithin(timeout time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(timeout):
		return false
	}
}

// exitStatus may be called once the process has exited.
func (p *process) exitStatus() string { return p.command.ProcessState.String() }
