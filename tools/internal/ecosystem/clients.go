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
	"strings"
)

// Clients runs package managers with the user's environment.
type Clients struct {
	// WorkDir is where the user stands.
	WorkDir string
	// Scratch is a folder that lasts as long as the run.
	Scratch string
	// Env is set on top of the user's environment.
	Env []string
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
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.WorkDir, strings.NewReader(c.Input), &stdout, &stderr
	cmd.Env = append(cmd.Environ(), c.Env...)
	if err := cmd.Run(); err != nil {
		return stdout.Bytes(), fmt.Errorf("%s: %w\n%s", program, err, Redact(strings.TrimSpace(stdout.String()+stderr.String())))
	}
	return stdout.Bytes(), nil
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

// NewFolder returns an empty folder that lasts as long as the run.
func (c Clients) NewFolder() (string, error) {
	return os.MkdirTemp(c.Scratch, "")
}
