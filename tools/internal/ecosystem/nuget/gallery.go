package nuget

import (
	"encoding/xml"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// isGallery reports whether a feed is nuget.org or its test site, whose conditions private feeds do not have.
func isGallery(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && galleryHost.MatchString(parsed.Hostname())
}

var (
	galleryHost = regexp.MustCompile(`(?i)(^|\.)nuget(test)?\.org$`)
	// licenseOperators separates the licences of an SPDX expression, and takes an exception along with its WITH.
	licenseOperators = regexp.MustCompile(`\s+WITH\s+[\w.-]+|\s(?:AND|OR)\s|[()+]`)
)

// galleryTakes reports whether nuget.org takes an SPDX expression as a package's licence.
func galleryTakes(expression string) bool {
	for _, license := range licenseOperators.Split(expression, -1) {
		if license = strings.TrimSpace(license); license != "" && !slices.Contains(approvedLicenses, license) {
			return false
		}
	}
	return true
}

// checkMetadata refuses a link that is none, and for the gallery what else that would refuse.
func checkMetadata(f ecosystem.File, forGallery bool) error {
	content, err := os.ReadFile(f.Local)
	if err != nil {
		return err
	}
	var spec struct {
		Metadata struct {
			License     nuspecLicense `xml:"license"`
			ProjectURL  string        `xml:"projectUrl"`
			Description string        `xml:"description"`
			Tags        string        `xml:"tags"`
			Title       string        `xml:"title"`
			Version     string        `xml:"version"`
		} `xml:"metadata"`
	}
	if _, content, err = ecosystem.ReadZipped(content, "*.nuspec"); err == nil {
		err = xml.Unmarshal(content, &spec)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	var errs []error
	own := spec.Metadata
	if own.ProjectURL != "" && !ecosystem.IsWebURL(own.ProjectURL) {
		errs = append(errs, fmt.Errorf("%s has the project URL %q, which NuGet feeds refuse; start the schema's homepage with https://", f.Path, own.ProjectURL))
	}
	if !forGallery {
		return errors.Join(errs...)
	}
	if own.License.Type == "expression" && !galleryTakes(own.License.Value) {
		errs = append(errs, fmt.Errorf("%s has the licence %q, and nuget.org takes only the current SPDX identifiers of those that the OSI or the FSF "+
			"approves; correct the schema's license, or give the pulumi_sdk the licence's text as license", f.Path, own.License.Value))
	}
	for _, field := range []struct {
		name, value string
		limit       int
	}{{"description", own.Description, 4000}, {"tags", own.Tags, 4000}, {"title", own.Title, 256}, {"version", own.Version, 64}} {
		if length := len(utf16.Encode([]rune(field.value))); length > field.limit {
			errs = append(errs, fmt.Errorf("%s has %d characters in its %s, and nuget.org takes %d", f.Path, length, field.name, field.limit))
		}
	}
	return errors.Join(errs...)
}
