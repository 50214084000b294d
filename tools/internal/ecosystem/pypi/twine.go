package pypi

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

var registeringAt = regexp.MustCompile(`Registering package to (\S+)`)

// askTwine returns where twine would upload, and an error if it has no credentials. twine has no command that
// shows its settings, but `register` prints the address and finds the credentials before it looks for its file.
func (p registry) askTwine(ctx context.Context) (address string, err error) {
	p.Env = append(slices.Clip(p.Env), "COLUMNS=1000") // It breaks its lines at the width of the terminal.
	output, err := p.Run(ctx, "twine", "--no-color", "register", "--non-interactive", filepath.Join(p.Scratch, "no-such-file"))
	match := registeringAt.FindSubmatch(output)
	switch {
	case match == nil:
		return "", fmt.Errorf("twine does not say where it would upload: %w", err)
	case ecosystem.Says(err, "PackageNotFound"):
		return string(match[1]), nil
	}
	// Its own words would repeat the address, whose path may hold a token.
	reason := strings.ReplaceAll(fmt.Sprint(err), ecosystem.Redact(string(match[0]))+"\n", "")
	return string(match[1]), fmt.Errorf("twine is not logged in to %s; set TWINE_USERNAME and TWINE_PASSWORD, or use trusted publishing: %s",
		ecosystem.Server(string(match[1])), reason)
}

// site is what the servers of one index have in common, as upload.pypi.org and pypi.org do.
func site(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	if parsed.Hostname() == "test.pypi.org" {
		return parsed.Hostname()
	}
	if domain, err := publicsuffix.EffectiveTLDPlusOne(parsed.Hostname()); err == nil && net.ParseIP(parsed.Hostname()) == nil {
		return domain
	}
	return parsed.Host
}

// checkSameIndex fails unless pip's answer, which is that it has found a file or not, is one about twine's index.
func (p registry) checkSameIndex(ctx context.Context, found bool) error {
	if *p.uploadURL == "" {
		address, err := p.askTwine(ctx)
		if address == "" {
			return err
		}
		*p.uploadURL = address
	}
	same := 0
	for server := range p.asked {
		if site(server) == site(*p.uploadURL) {
			same++
		}
	}
	if same == 0 || found && same < len(p.asked) {
		return fmt.Errorf("twine uploads to %s, and pip looks at %s; set TWINE_REPOSITORY_URL and PIP_INDEX_URL to one index, and give pip no other",
			ecosystem.Server(*p.uploadURL), p.indexes())
	}
	return nil
}

// checkChosen refuses to put a new package on the public index only because that is twine's default.
func (p registry) checkChosen(name string) error {
	if p.known[name] || site(*p.uploadURL) != "pypi.org" || os.Getenv("TWINE_REPOSITORY")+os.Getenv("TWINE_REPOSITORY_URL") != "" {
		return nil
	}
	return fmt.Errorf("%s is new to PyPI, where anyone can install it; set TWINE_REPOSITORY=pypi if that is meant, "+
		"or TWINE_REPOSITORY_URL to your own index", name)
}
