package pypi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// registry reads with pip and writes with twine.
type registry struct {
	ecosystem.Clients
	// asked holds the servers on which pip has looked, and known the packages of which it has found some version.
	asked, known map[string]bool
	// uploadURL is where twine uploads, once that has been asked.
	uploadURL *string
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag { return nil }

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(_ map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	return registry{c, map[string]bool{}, map[string]bool{}, new(string)}, c.Need("python", "pip", "twine")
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
	digest := reportedDigest.FindStringSubmatch(err.Error())
	if digest == nil && !ecosystem.Says(err, "No matching distribution found") {
		return ecosystem.Absent, err
	}
	if err := p.readLog(f, logFile); err != nil {
		return ecosystem.Absent, err
	}
	if err := p.checkSameIndex(ctx, digest != nil); err != nil || digest == nil {
		return ecosystem.Absent, err
	}
	return ecosystem.PresenceOf(digest[1] == f.Sha256), nil
}

// readLog notes where pip has looked. pip finds no distribution also when the index fails or turns it away, and only its log tells.
func (p registry) readLog(f ecosystem.File, logFile string) error {
	log, err := os.ReadFile(logFile)
	for _, match := range skippedPage.FindAllStringSubmatch(string(log), -1) {
		if reason := match[1] + match[2]; !strings.HasPrefix(reason, "404 ") {
			return fmt.Errorf("pip could not read its index: %s", ecosystem.Redact(strings.TrimSuffix(reason, " - skipping")))
		}
	}
	for _, match := range askedPage.FindAllStringSubmatch(string(log), -1) {
		p.asked[ecosystem.Server(match[1])] = true
	}
	if strings.Contains(string(log), "Fetched page ") {
		p.known[f.Artifact.RegistryName] = true
	}
	return err
}

func (p registry) indexes() string {
	return cmp.Or(strings.Join(slices.Sorted(maps.Keys(p.asked)), " and "), "no server")
}

func (p registry) Upload(ctx context.Context, f ecosystem.File) error {
	_, err := p.Run(ctx, "twine", "--no-color", "upload", "--non-interactive", "--disable-progress-bar", f.Local)
	return err
}

// Vet refuses what the public index would, and what would not work once published.
func (p registry) Vet(ctx context.Context, files []ecosystem.File) error {
	artifact := files[0].Artifact
	fmt.Fprintf(p.Log, "%s %s goes to %s, and pip looked for it at %s\n",
		artifact.RegistryName, artifact.RegistryVersion, ecosystem.Server(*p.uploadURL), p.indexes())
	_, loginErr := p.askTwine(ctx)
	errs := []error{checkVersion(artifact), loginErr, p.checkChosen(artifact.RegistryName)}
	for _, wheel := range ecosystem.EndingIn(files, ".whl") {
		errs = append(errs, checkMetadata(wheel))
	}
	return errors.Join(errs...)
}
