package publish

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// clients runs package managers with the user's environment.
type clients struct {
	workDir string
	// scratch is a folder that lasts as long as the run.
	scratch string
}

// need fails unless every program is installed.
func (clients) need(language string, programs ...string) error {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return fmt.Errorf("%s is not on PATH; install it, or leave %s out with --languages", program, language)
		}
	}
	return nil
}

// run returns a client's standard output. Its error holds all that the client
// printed, less the credentials in any URL.
func (c clients) run(ctx context.Context, program string, args ...string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.workDir, &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return stdout.Bytes(), fmt.Errorf("%s: %w\n%s", program, err, redact(strings.TrimSpace(stdout.String()+stderr.String())))
	}
	return stdout.Bytes(), nil
}

var userinfo = regexp.MustCompile(`://[^/\s]*@`)

func redact(output string) string {
	return userinfo.ReplaceAllLiteralString(output, "://***@")
}

// newFolder returns an empty folder that lasts as long as the run.
func (c clients) newFolder() (string, error) {
	return os.MkdirTemp(c.scratch, "")
}
