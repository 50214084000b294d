package ecosystem

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/term"
)

// Clients runs package managers with the user's environment.
type Clients struct {
	// WorkDir is where the user stands.
	WorkDir string
	// Scratch is a folder that lasts as long as the run.
	Scratch string
	// Env is set on top of the user's environment.
	Env []string
	// Unset names the variables that are taken out of it.
	Unset []string
	// Input is what the client reads. Without it, a client that prompts gets no answer.
	Input string
	// Log takes what the user should know of a registry's choices.
	Log io.Writer
}

// Need fails unless every program is installed.
func (Clients) Need(language string, programs ...string) error {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%s is not on PATH; install it, or leave %s out with --languages", program, language)
		}
	}
	return nil
}

// Run returns a client's standard output. Its error holds all that the client
// printed, less the credentials in any URL.
func (c Clients) Run(ctx context.Context, program string, args ...string) ([]byte, error) {
	stdout, _, err := c.RunWithLog(ctx, program, args...)
	return stdout, err
}

// RunWithLog is Run for a client that has something to say on standard error when it succeeds.
func (c Clients) RunWithLog(ctx context.Context, program string, args ...string) (output []byte, log string, err error) {
	var stdout, stderr bytes.Buffer
	cmd := c.command(ctx, program, args)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.Input), &stdout, &stderr
	if err = cmd.Run(); err != nil {
		err = fmt.Errorf("%s: %w\n%s", program, err, Redact(strings.TrimSpace(stdout.String()+stderr.String())))
	}
	return stdout.Bytes(), stderr.String(), err
}

// HasTerminal reports whether a client could ask the user something.
func (Clients) HasTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

// RunAtTerminal lets a client talk to the user.
func (c Clients) RunAtTerminal(ctx context.Context, program string, args ...string) error {
	cmd := c.command(ctx, program, args)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	return nil
}

func (c Clients) command(ctx context.Context, program string, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = c.WorkDir
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(c.Unset, name)
	}), c.Env...)
	return cmd
}

// Says reports whether a client has failed with one of these texts in its output.
func Says(err error, texts ...string) bool {
	return err != nil && slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(err.Error(), text) })
}

var userinfo = regexp.MustCompile(`://[^/\s]*@`)

// Redact hides the user and password of any URL.
func Redact(output string) string {
	return userinfo.ReplaceAllLiteralString(output, "://***@")
}

// Server returns all that is safe to show of a registry's URL, whose path may hold a token too.
func Server(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "an address that is no URL"
	}
	return parsed.Scheme + "://" + parsed.Host
}

// IsWebURL reports whether registries take an address as a link to a page.
func IsWebURL(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
}

// NewFolder returns an empty folder that lasts as long as the run.
func (c Clients) NewFolder() (string, error) {
	return os.MkdirTemp(c.Scratch, "")
}
