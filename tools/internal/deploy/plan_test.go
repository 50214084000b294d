package deploy

import (
	"testing"

	"github.com/stretchr/testify/require"
)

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
