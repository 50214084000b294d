package deploy

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// typed reads arguments for a command with a few of the CLI's flags. tests/deploy asks the real one.
func typed(name, args string) *invocation {
	known := map[string]arity{"--stack": needsValue, "--file": needsValue, "--message": needsValue, "--yes": standsAlone}
	if name == "login" {
		known = map[string]arity{}
	}
	long := map[string]string{"-s": "--stack", "-f": "--file", "-m": "--message", "-y": "--yes"}
	in := &invocation{command: &command{name: name, long: long, known: known, try: func(string) string { return "unknown flag" }}}
	in.setArguments(strings.Fields(args))
	return in
}

func TestWhatTheCLIIsGiven(t *testing.T) {
	for _, c := range []struct{ command, given, want, stack string }{
		{"up", "-m destroy up --yes", "-m destroy up --stack=prod --yes", "prod"},
		{"up", "up -s other", "up -s other", "other"},
		{"up", "up -ysother", "up -ysother", "other"},
		{"up", "up -s=a --stack b", "up -s=a --stack b", "b"},
		{"up", "up -m --stack=other", "up --stack=prod -m --stack=other", "prod"},
		{"config set", "config set up 1", "config set --stack=prod up 1", "prod"},
		{"config set", "config set a -- --file b", "config set --stack=prod a -- --file b", "prod"},
		{"stack init", "stack init -m other", "stack init --stack=prod -m other", "prod"},
		{"stack init", "stack init -y other", "stack init -y other", "other"},
		{"login", "login --local", "login --local", ""},
		{"login", "login file://../state?a=b", "login file:///state?a=b", ""},
		{"login", "login file://~", "login file://~", ""},
		{"import", "import -f a --file=b -yfc --file /d", "import --stack=prod -f /here/a --file=/here/b -yf/here/c --file /d", "prod"},
	} {
		in := typed(c.command, c.given)
		in.startPathsIn("/here")
		require.Equal(t, c.stack, in.settleStack("prod"), c.given)
		require.Equal(t, c.want, strings.Join(in.args, " "))
	}
}
