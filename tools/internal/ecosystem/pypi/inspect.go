package pypi

import (
	"bytes"
	"fmt"
	"net/mail"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const coreName = "pulumi"

// CoreName implements ecosystem.Inspector.
func (Language) CoreName() string { return coreName }

// Inspect reads a wheel.
func (Language) Inspect(files fileset.Files, expected ecosystem.Identity) (found ecosystem.Identity, packed ecosystem.Packed, err error) {
	name, err := ecosystem.OnlyFile(files, ".whl")
	if err != nil {
		return found, packed, err
	}
	wheel := files[name]
	distInfo, metadata, err := wheelHeaders(wheel, "METADATA")
	if err != nil {
		return found, packed, fmt.Errorf("%s is not a wheel: %w", name, err)
	}
	found = ecosystem.Identity{Name: metadata.Get("Name"), Version: metadata.Get("Version")}
	if fileStem(found.Name) == fileStem(expected.Name) {
		found.Name = expected.Name
	}

	// pip reads the name, version and platform from the file's name.
	if name = path.Base(name); !strings.HasPrefix(name, distInfo+"-") {
		_, build, err := wheelHeaders(wheel, "WHEEL")
		if err != nil {
			return found, packed, fmt.Errorf("%s is not a wheel: %w", name, err)
		}
		tags := append([]string{"py3-none-any"}, build["Tag"]...)
		name = distInfo + "-" + tags[len(tags)-1] + ".whl"
	}
	return found, ecosystem.PackedFile(name, wheel), nil
}

// wheelHeaders reads a file of the .dist-info folder, and returns that folder's stem too.
func wheelHeaders(wheel []byte, file string) (string, mail.Header, error) {
	name, content, err := ecosystem.ReadZipped(wheel, "*.dist-info/"+file)
	if err != nil {
		return "", nil, err
	}
	message, err := mail.ReadMessage(bytes.NewReader(content))
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", name, err)
	}
	return strings.TrimSuffix(path.Dir(name), ".dist-info"), message.Header, nil
}
