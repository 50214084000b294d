package dotnet

import (
	"encoding/xml"
	"fmt"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/language"
)

// CoreName implements language.Inspector.
func (Language) CoreName() string { return "Pulumi" }

// Inspect reads a NuGet package.
func (Language) Inspect(files fileset.Files, _ language.Identity) (found language.Identity, packed language.Packed, err error) {
	name, err := language.OnlyFile(files, ".nupkg")
	if err != nil {
		return found, packed, err
	}
	var manifest struct {
		Name    string `xml:"metadata>id"`
		Version string `xml:"metadata>version"`
	}
	_, content, err := language.ReadZipped(files[name], "*.nuspec")
	if err == nil {
		err = xml.Unmarshal(content, &manifest)
	}
	if err != nil {
		return found, packed, fmt.Errorf("%s is not a NuGet package: %w", name, err)
	}
	return language.Identity(manifest), language.PackedFile(manifest.Name+"."+manifest.Version+".nupkg", files[name]), nil
}
