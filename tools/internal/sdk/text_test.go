package sdk_test

import (
	"encoding/json"
	"encoding/xml"
	"net/mail"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// prose holds what each manifest format would take for its own syntax.
const prose = "Ünï </description></Description> & \"double\" 'single' \\u12 $(Home) ${env} /$ 100%41\nRequires-Dist: other"

func TestSchemaTextStaysTextInManifests(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(object{
		"description": prose, "publisher": prose, "license": prose, "homepage": prose, "keywords": []string{prose},
		"repository": "https://example.com/a'b${c}",
		"language":   object{"go": object{"importBasePath": "example.com/w/sdk/go/w"}, "nodejs": object{"packageDescription": prose}},
	}), "1.0.0")

	var manifest struct{ Description, License string }
	require.NoError(t, json.Unmarshal(sources(t, sdk, "nodejs")["package.json"], &manifest))
	require.Equal(t, prose, manifest.Description)
	require.Equal(t, prose, manifest.License)

	var nuspec struct {
		Description string `xml:"metadata>description"`
		Authors     string `xml:"metadata>authors"`
	}
	_, nupkg := packed(t, sdk, "dotnet")
	require.NoError(t, xml.Unmarshal([]byte(find(t, nupkg, "*.nuspec")), &nuspec))
	require.Equal(t, prose, nuspec.Description)
	require.Equal(t, prose, nuspec.Authors)

	var csproj struct {
		Texts []string `xml:"PropertyGroup>Description"`
	}
	require.NoError(t, xml.Unmarshal([]byte(find(t, sources(t, sdk, "dotnet"), "*.csproj")), &csproj))
	require.Equal(t, []string{strings.NewReplacer("%", "%25", "$(", "%24(").Replace(prose)}, csproj.Texts)

	var pom struct {
		Description string `xml:"description"`
	}
	maven, _ := packed(t, sdk, "java")
	require.NoError(t, xml.Unmarshal([]byte(find(t, maven, "*.pom")), &pom))
	require.Equal(t, prose, pom.Description)

	gradle := find(t, sources(t, sdk, "java"), "build.gradle")
	require.Contains(t, gradle, `description = 'Ünï </description></Description> & "double" \'single\' \\u12 $(Home) ${env} /$ 100%41\nRequires-Dist: other'`+"\n")
	require.Contains(t, gradle, `url = 'https://example.com/a\'b${c}'`)
	require.NotContains(t, gradle, `"https://example.com/a`)

	_, wheel := packed(t, sdk, "python")
	metadata, err := mail.ReadMessage(strings.NewReader(find(t, wheel, "METADATA")))
	require.NoError(t, err)
	require.Equal(t, strings.ReplaceAll(prose, "\n", " "), metadata.Header.Get("License"))
	require.NotContains(t, metadata.Header["Requires-Dist"], "other")

	setup := find(t, sources(t, sdk, "python"), "setup.py")
	require.NotContains(t, setup, "\nRequires-Dist")
	require.Contains(t, setup, `license="Ünï </description></Description> & \"double\" 'single' \\u12 $(Home) ${env} /$ 100%41\nRequires-Dist: other",`)
}
