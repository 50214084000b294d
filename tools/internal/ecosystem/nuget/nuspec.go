package nuget

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

type nuspec struct {
	XMLName      xml.Name          `xml:"http://schemas.microsoft.com/packaging/2013/05/nuspec.xsd package"`
	ID           string            `xml:"metadata>id"`
	Version      string            `xml:"metadata>version"`
	Authors      string            `xml:"metadata>authors"`
	Description  string            `xml:"metadata>description"`
	License      *nuspecLicense    `xml:"metadata>license"`
	LicenseURL   string            `xml:"metadata>licenseUrl,omitempty"`
	Title        string            `xml:"metadata>title,omitempty"`
	Copyright    string            `xml:"metadata>copyright,omitempty"`
	ReleaseNotes string            `xml:"metadata>releaseNotes,omitempty"`
	Icon         string            `xml:"metadata>icon"`
	Readme       string            `xml:"metadata>readme,omitempty"`
	ProjectURL   string            `xml:"metadata>projectUrl,omitempty"`
	Tags         string            `xml:"metadata>tags,omitempty"`
	Repository   *nuspecRepository `xml:"metadata>repository"`
	Group        nuspecGroup       `xml:"metadata>dependencies>group"`
}

type nuspecGroup struct {
	Framework    string             `xml:"targetFramework,attr,omitempty"`
	Dependencies []nuspecDependency `xml:"dependency"`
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

// The gallery refuses a licence without the licenseUrl that `dotnet pack` writes for older clients.
const (
	expressionURL  = "https://licenses.nuget.org/"
	licenseFileURL = "https://aka.ms/deprecateLicenseUrl"
)

func makeNuspec(request ecosystem.PackRequest, group nuspecGroup) ([]byte, error) {
	var added addedProperties
	if request.Additions != nil {
		if err := xml.Unmarshal(request.Additions, &added); err != nil {
			return nil, err
		}
	}
	info := request.Info
	spec := nuspec{
		ID:           request.Name,
		Version:      request.Version,
		Authors:      cmp.Or(strings.ReplaceAll(added.Authors, ";", ","), info.Publisher, request.Name),
		Description:  cmp.Or(added.Description, strings.TrimSpace(info.Description), "The Pulumi SDK for "+info.Name+"."),
		Title:        added.Title,
		Copyright:    added.Copyright,
		ReleaseNotes: added.ReleaseNotes,
		Icon:         LogoFile,
		ProjectURL:   cmp.Or(added.ProjectURL, info.Homepage),
		Tags:         strings.Join(append(slices.Clone(info.Keywords), strings.Fields(strings.ReplaceAll(added.Tags, ";", " "))...), " "),
		Group:        group,
	}
	if readme, found := request.Sources.Find(ecosystem.ReadmeFile); found && readme.Size() > 0 {
		spec.Readme = ecosystem.ReadmeFile
	}
	// The gallery takes any licence as a file, and only some by name.
	_, hasText := request.Sources.Find(ecosystem.LicenseFile)
	if info.License != "" && (galleryTakes(info.License) || !hasText) {
		spec.License, spec.LicenseURL = &nuspecLicense{"expression", info.License}, expressionURL+strings.ReplaceAll(info.License, " ", "%20")
	} else if hasText {
		spec.License, spec.LicenseURL = &nuspecLicense{"file", ecosystem.LicenseFile}, licenseFileURL
	}
	if info.Repository != "" {
		spec.Repository = &nuspecRepository{info.Repository}
	}
	return ecosystem.MarshalXML(spec)
}

func readProject(request ecosystem.PackRequest) (project projectFile, err error) {
	name := request.Name + ".csproj"
	content, err := request.Sources.Read(name)
	if err != nil {
		return project, err
	}
	if err := xml.Unmarshal(content, &project); err != nil {
		return project, fmt.Errorf("%s: %w", name, err)
	}
	return project, nil
}

// dependencies returns the package references, less the private ones. Of two with one name, the later counts.
func (p projectFile) dependencies(coreRange string) (dependencies []nuspecDependency) {
	for _, reference := range p.References {
		dependencies = slices.DeleteFunc(dependencies, func(d nuspecDependency) bool { return strings.EqualFold(d.ID, reference.Include) })
		if reference.Include != "" && !strings.EqualFold(reference.PrivateAssets, "all") {
			dependencies = append(dependencies, nuspecDependency{reference.Include, fixedRange(reference, coreRange)})
		}
	}
	return dependencies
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
