package deploy

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWhatTheCLIIsGiven(t *testing.T) {
	for given, want := range map[string]string{
		"":                            "",
		"--color never destroy --yes": "--color never destroy --stack=prod --yes",
		"up -s other":                 "up --stack=prod -s other",
		"config set up 1":             "config --stack=prod set up 1",
		"stack init":                  "stack --stack=prod init",
		"stack init other":            "stack init other",
		"stack ls":                    "stack ls",
		"state move a":                "state move a",
		"login --local":               "login --local",
		"preview --save-plan=p":       "preview --stack=prod --save-plan=/here/p",
		"stack export --file /x":      "stack --stack=prod export --file /x",
		"config set a -- --file b":    "config --stack=prod set a -- --file b",
	} {
		require.Equal(t, want, strings.Join(forStack(fromWorkDir(strings.Fields(given), "/here"), "prod"), " "))
	}
}

func TestTheLineToAddFollowsThePluginDownloadURL(t *testing.T) {
	const file = `/pulumi-resource-{plugin}-v{version}-{os}-{arch}.tar.gz"]`
	for url, want := range map[string]string{
		"":                                    "",
		"github://api.github.com/acme":        `, urls = ["https://github.com/acme/pulumi-{plugin}/releases/download/v{version}` + file,
		"github://api.github.com/acme/tools":  `, urls = ["https://github.com/acme/tools/releases/download/v{version}` + file,
		"https://example.com/v${VERSION}/\"/": `, urls = ["https://example.com/v{version}/\"` + file,
	} {
		require.Equal(t, want, need{DownloadURL: url}.urlsAttribute())
	}
}
