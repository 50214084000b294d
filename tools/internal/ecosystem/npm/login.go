package npm

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// login is who npm would publish as.
type login int

const (
	// account can read whatever it may publish.
	account login = iota
	// trustedPublisher has a token for one package that exists, from its CI system. That token reads nothing.
	trustedPublisher
	// unknownLogin has credentials for a registry that does not say whose they are.
	unknownLogin
)

// findLogin fails if npm could not publish. Its dry run makes the exchange of trusted publishing, and uploads nothing.
func (n registry) findLogin(ctx context.Context, f ecosystem.File, t target) (login, error) {
	// The tag only keeps npm from judging the version.
	_, log, err := n.RunWithLog(ctx, "npm", append(n.publishArguments(f, "next"), "--dry-run", "--loglevel=verbose")...)
	switch {
	case ecosystem.Says(err, `Unknown command: "stage"`):
		return 0, errors.New("--npm-stage needs npm 11.15.0 or later")
	case err != nil:
		return 0, err
	case strings.Contains(log, "oidc Successfully retrieved and set token"):
		return trustedPublisher, nil
	}
	user, err := n.ask(ctx, t, "whoami")
	switch name := strings.TrimSpace(string(user)); {
	case strings.Contains(log, "requires you to be logged in"), ecosystem.Says(err, "ENEEDAUTH", "E401"), name == "undefined":
		return 0, fmt.Errorf("npm is not logged in to %s; run `npm login`, or make this workflow a trusted publisher of %s, "+
			"which needs npm 11.5.1 or later%s", ecosystem.Server(t.address), t.name, exchangeFailure(log))
	case err != nil:
		return unknownLogin, nil
	}
	return account, nil
}

// exchangeFailure returns what npm's log says against trusted publishing, as a line to add to an error.
func exchangeFailure(log string) string {
	for line := range strings.Lines(log) {
		if _, reason, found := strings.Cut(line, "verbose oidc Fail"); found {
			return "\nnpm tried trusted publishing: Fail" + ecosystem.Redact(strings.TrimSpace(reason))
		}
	}
	return ""
}
