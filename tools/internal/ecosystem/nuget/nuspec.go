package nuget

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

type nuspec struct {
	XMLName      xml.Name           `xml:"http://schemas.microsoft.com/packaging/2013/05/nuspec.xsd package"`
	ID           string             `xml:"metadata>id"`
	Version      string             `xml:"metadata>version"`
	Authors      string             `xml:"metadata>authors"`
	Description  string             `xml:"metadata>description"`
	License      *nuspecLicense     `xml:"metadata>license"`
	Icon         string             `xml:"metadata>icon"`
	Readme       string             `xml:"metadata>readme,omitempty"`
	ProjectURL   string             `xml:"metadata>projectUrl,omitempty"`
	Tags         string             `xml:"metadata>tags,omitempty"`
	Repository   *nuspecRepository  `xml:"metadata>repository"`
	Dependencies []nuspecDependency `xml:"metadata>dependencies>group>dependency"`
}

type nuspecLicense struct {
	Type  string `xml:"type,attr"`
	Value string `xml:",chardata"`
}

type nuspecRepository struct {
	URL string `xml:"url,attr"`
}

type nuspecDependency struct {
	ID      string `xml:"id,attr"`
	Version string `xml:"version,attr"`
}

func makeNuspec(request ecosystem.PackRequest) ([]byte, error) {
	info := request.Info
	spec := nuspec{
		ID:          request.Name,
		Version:     request.Version,
		Authors:     cmp.Or(info.Publisher, request.Name),
		Description: cmp.Or(strings.TrimSpace(info.Description), "The Pulumi SDK for "+info.Name+"."),
		Icon:        LogoFile,
		ProjectURL:  info.Homepage,
		Tags:        strings.Join(info.Keywords, " "),
	}
	if readme, found := request.Sources.Find(ecosystem.ReadmeFile); found && readme.Size() > 0 {
		spec.Readme = ecosystem.ReadmeFile
	}
	if info.License != "" {
		spec.License = &nuspecLicense{"expression", info.License}
	} else if _, found := request.Sources.Find(ecosystem.LicenseFile); found {
		spec.License = &nuspecLicense{"file", ecosystem.LicenseFile}
	}
	if info.Repository != "" {
		spec.Repository = &nuspecRepository{info.Repository}
	}
	var err error
	if spec.Dependencies, err = projectDependencies(request); err != nil {
		return nil, err
	}
	return ecosystem.MarshalXML(spec)
}

// projectDependencies returns the csproj's package references, less the private ones.
func projectDependencies(request ecosystem.PackRequest) ([]nuspecDependency, error) {
	name := request.Name + ".csproj"
	content, err := request.Sources.Read(name)
	if err != nil {
		return nil, err
	}
	var project projectFile
	if err := xml.Unmarshal(content, &project); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	facts, err := request.Facts()
	if err != nil {
		return nil, err
	}
	var dependencies []nuspecDependency
	for _, reference := range project.References {
		if !strings.EqualFold(reference.PrivateAssets, "all") {
			dependencies = append(dependencies, nuspecDependency{reference.Include, fixedRange(reference, facts.Requires[coreName])})
		}
	}
	return dependencies, nil
}

// fixedRange replaces a floating version such as 3.*, which only a project may have, by its
// lower bound. The core package gets the range that the generator asks for by default.
func fixedRange(reference packageReference, coreRange string) string {
	if reference.Include != coreName || reference.Version != "3.*" {
		return strings.ReplaceAll(reference.Version, "*", "0")
	}
	// NuGet's normal form has no fourth part if that is zero.
	if lower, upper, found := strings.Cut(coreRange, ".0,"); found && strings.Count(lower, ".") == 2 {
		return lower + "," + upper
	}
	return coreRange
}
