package nuget

import (
	"encoding/xml"
	"fmt"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// addedProperties are those of a user's additions that reach the nuspec.
type addedProperties struct {
	Authors      string `xml:"PropertyGroup>Authors"`
	Copyright    string `xml:"PropertyGroup>Copyright"`
	Description  string `xml:"PropertyGroup>Description"`
	ProjectURL   string `xml:"PropertyGroup>PackageProjectUrl"`
	ReleaseNotes string `xml:"PropertyGroup>PackageReleaseNotes"`
	Tags         string `xml:"PropertyGroup>PackageTags"`
	Title        string `xml:"PropertyGroup>Title"`
}

// Extend implements ecosystem.ManifestExtender. The groups go last, where MSBuild lets them win.
func (Language) Extend(files fileset.Files, sdk ecosystem.SDK, additions []byte) error {
	groups, err := ecosystem.XMLFragment(additions, "Project")
	if err != nil {
		return err
	}
	var added struct {
		PropertyGroup []struct {
			Properties []struct{ XMLName xml.Name } `xml:",any"`
		}
	}
	if err := xml.Unmarshal(additions, &added); err != nil {
		return err
	}
	for _, group := range added.PropertyGroup {
		for _, property := range group.Properties {
			if name := property.XMLName.Local; slices.Contains([]string{"AssemblyName", "PackageId", "PackageVersion", "RootNamespace", "Version"}, name) {
				return ecosystem.NotAddable("<" + name + ">")
			}
		}
	}
	name := sdk.Name + ".csproj"
	_, endTag, err := ecosystem.XMLChildren(files[name])
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, group := range slices.Backward(groups) {
		files[name] = slices.Concat(files[name][:endTag], []byte("  "), additions[group.Start:group.End], []byte("\n\n"), files[name][endTag:])
	}
	return nil
}
