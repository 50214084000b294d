package nuget

import (
	"image/png"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/schema"
)

func TestHostDownloadsTheLogoFromLoopback(t *testing.T) {
	doc, err := schema.FromNormal("schema.json", []byte(`{"logoUrl":"unreachable","name":"shop"}`))
	require.NoError(t, err)
	server, err := Language{}.ServeHost(doc)
	require.NoError(t, err)
	defer server.Close()

	info, err := doc.Info()
	require.NoError(t, err)
	require.Regexp(t, `^http://127\.0\.0\.1:`, info.LogoURL)
	response, err := http.Get(info.LogoURL)
	require.NoError(t, err)
	defer response.Body.Close()
	_, err = png.Decode(response.Body)
	require.NoError(t, err)
}
