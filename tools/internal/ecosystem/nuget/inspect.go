package nuget

import (
	"encoding/xml"
	"fmt"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const coreName = "Pulumi"

// CoreName implements ecosystem.Inspector.
func (Language) CoreName() string { return coreName }

// Inspect reads a NuGet package.
func (Language) Inspect(files fileset.Files, _ ecosystem.Identity) (found ecosystem.Identity, packed ecosystem.Packed, err error) {
	name, err := ecosystem.OnlyFile(files, ".nupkg")
	if err != nil {
		return found, packed, err
	}
	var manifest struct {
		Name    string `xml:"metadata>id"`
		Version string `xml:"metadata>version"`
	}
	_, content, err := ecosystem.ReadZipped(files[name], "*.nuspec")
	if err == nil {
		err = xml.Unmarshal(content, &manifest)
	}
	if err != nil {
		return found, packed, fmt.Errorf("%s is not a NuGet package: %w", name, err)
	}
	return ecosystem.Identity(manifest), ecosystem.PackedFile(manifest.Name+"."+manifest.Version+".nupkg", files[name]), nil
}
