package pypi

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/mail"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// registry reads with pip and writes with twine.
type registry struct {
	ecosystem.Clients
	// asked holds the servers on which pip has looked in vain.
	asked map[string]bool
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag { return nil }

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(_ map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	return registry{c, map[string]bool{}}, c.Need("python", "pip", "twine")
}

func (registry) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".whl", ".tar.gz")
}

var (
	reportedDigest = regexp.MustCompile(`Got +([0-9a-f]{64})`)
	// skippedPage matches the line of pip's log on an index that gave no list, and captures the reason.
	skippedPage = regexp.MustCompile(`Could not fetch URL \S+ (.*)|Skipping page \S+ because (.*)`)
	askedPage   = regexp.MustCompile(`Getting page (\S+)`)
)

// LookUp asks pip for the file under a digest that nothing has. pip then names
// the real one and stops, where a download that succeeded would go on to run
// the build script of an sdist.
func (p registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	dir, err := p.NewFolder()
	if err != nil {
		return ecosystem.Absent, err
	}
	requirements, logFile := filepath.Join(dir, "requirements.txt"), filepath.Join(dir, "log")
	// With ==, a local version such as 1.3.0+nightly would answer for 1.3.0.
	line := fmt.Sprintf("%s===%s --hash=sha256:%064d\n", f.Artifact.RegistryName, f.Artifact.RegistryVersion, 0)
	if err := os.WriteFile(requirements, []byte(line), 0o644); err != nil {
		return ecosystem.Absent, err
	}
	format := "--no-binary=:all:"
	if strings.HasSuffix(f.Path, ".whl") {
		format = "--only-binary=:all:"
	}
	_, err = p.Run(ctx, "pip", "download", format, "--no-deps", "--no-cache-dir", "--no-input", "--ignore-requires-python",
		"--disable-pip-version-check", "--log", logFile, "--dest", dir, "--requirement", requirements)
	if err == nil {
		return ecosystem.Absent, fmt.Errorf("pip did not check the digest of %s", f.Artifact.RegistryName)
	}
	if match := reportedDigest.FindStringSubmatch(err.Error()); match != nil {
		return ecosystem.PresenceOf(match[1] == f.Sha256), nil
	}
	if !strings.Contains(err.Error(), "No matching distribution found") {
		return ecosystem.Absent, err
	}
	// pip says the same when the index fails or turns it away. Only its log tells.
	log, err := os.ReadFile(logFile)
	for _, match := range skippedPage.FindAllStringSubmatch(string(log), -1) {
		if reason := match[1] + match[2]; !strings.HasPrefix(reason, "404 ") {
			return ecosystem.Absent, fmt.Errorf("pip could not read its index: %s", ecosystem.Redact(strings.TrimSuffix(reason, " - skipping")))
		}
	}
	for _, match := range askedPage.FindAllStringSubmatch(string(log), -1) {
		p.asked[ecosystem.Server(match[1])] = true
	}
	return ecosystem.Absent, err
}

func (p registry) indexes() string {
	return cmp.Or(strings.Join(slices.Sorted(maps.Keys(p.asked)), " and "), "no server")
}

// destination names a URL only if the environment has it, since twine has no command that shows its settings.
func destination() string {
	if address := os.Getenv("TWINE_REPOSITORY_URL"); address != "" {
		return ecosystem.Server(address)
	}
	return fmt.Sprintf("twine's repository %q", cmp.Or(os.Getenv("TWINE_REPOSITORY"), "pypi"))
}

func (p registry) Upload(ctx context.Context, f ecosystem.File) error {
	if _, err := p.Run(ctx, "twine", "upload", "--non-interactive", "--disable-progress-bar", f.Local); err != nil {
		return fmt.Errorf("%w\nIf the file is there already, point pip at that index: it looked at %s", err, p.indexes())
	}
	return nil
}

// maxSummary is the public index's limit, in characters.
const maxSummary = 512

// Vet refuses what the public index would, and what would not work once published.
func (p registry) Vet(_ context.Context, files []ecosystem.File) error {
	artifact := files[0].Artifact
	fmt.Fprintf(p.Log, "%s %s goes to %s, and pip looked for it at %s\n", artifact.RegistryName, artifact.RegistryVersion, destination(), p.indexes())
	errs := []error{checkVersion(artifact)}
	for _, wheel := range ecosystem.EndingIn(files, ".whl") {
		errs = append(errs, checkSummary(wheel))
	}
	return errors.Join(errs...)
}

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

func checkSummary(wheel ecosystem.File) error {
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
	if length := utf8.RuneCountInString(message.Header.Get("Summary")); length > maxSummary {
		return fmt.Errorf("%s has a summary of %d characters, and PyPI takes %d; shorten the schema's description, or give Python another in manifest_additions",
			wheel.Path, length, maxSummary)
	}
	return nil
}
