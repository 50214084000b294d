package pypi

import (
	"bytes"
	"errors"
	"fmt"
	"net/mail"
	"net/textproto"
	"os"
	"strings"
	"unicode/utf8"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// The public index's limits on a summary and on the label of a URL, in characters.
const maxSummary, maxLabel = 512, 32

func checkVersion(artifact *pb.ReleaseArtifact) error {
	const cure = "use a version such as 1.2.3, 1.2.3-alpha.4, 1.2.3-dev.7 or 1.2.3-rc.1"
	// Only a generated SDK, which has a schema, picks a plugin by its version.
	if read := readBack(artifact.RegistryVersion); artifact.SchemaSha256 != "" && read != artifact.Version {
		return fmt.Errorf("the Python SDK of %s %s would ask for plugin version %s; %s", artifact.Package, artifact.Version, read, cure)
	}
	if release, _, isLocal := strings.Cut(artifact.RegistryVersion, "+"); isLocal {
		return fmt.Errorf("the Python SDK of %s %s has the local version %s, which PyPI refuses and pip would take for %s; %s",
			artifact.Package, artifact.Version, artifact.RegistryVersion, release, cure)
	}
	return nil
}

func checkMetadata(wheel ecosystem.File) error {
	content, err := os.ReadFile(wheel.Local)
	if err != nil {
		return err
	}
	_, metadata, err := ecosystem.ReadZipped(content, "*.dist-info/METADATA")
	if err != nil {
		return fmt.Errorf("%s: %w", wheel.Path, err)
	}
	message, err := mail.ReadMessage(bytes.NewReader(metadata))
	if err != nil {
		return fmt.Errorf("%s: %w", wheel.Path, err)
	}
	var errs []error
	if length := utf8.RuneCountInString(message.Header.Get("Summary")); length > maxSummary {
		errs = append(errs, fmt.Errorf("%s has a summary of %d characters, and PyPI takes %d; "+
			"shorten the schema's description, or give Python another in manifest_additions", wheel.Path, length, maxSummary))
	}
	for _, link := range message.Header[textproto.CanonicalMIMEHeaderKey("Project-URL")] {
		if label, address, _ := strings.Cut(link, ", "); !ecosystem.IsWebURL(address) {
			errs = append(errs, fmt.Errorf("%s has the %s URL %q, and PyPI takes only http and https; "+
				"write the schema's homepage and repository as https://…", wheel.Path, label, address))
		} else if utf8.RuneCountInString(label) > maxLabel {
			errs = append(errs, fmt.Errorf("%s has a URL with the label %q, and PyPI takes %d characters", wheel.Path, label, maxLabel))
		}
	}
	for _, requirement := range message.Header["Requires-Dist"] {
		if name, _, _ := strings.Cut(requirement, ";"); strings.Contains(name, "@") {
			errs = append(errs, fmt.Errorf("%s requires %s, and PyPI takes no requirement by URL", wheel.Path, ecosystem.Redact(requirement)))
		}
	}
	return errors.Join(errs...)
}
