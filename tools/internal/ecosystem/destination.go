package ecosystem

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// A Destination is a folder or a server.
type Destination struct {
	// Folder is absolute, and empty for a server.
	Folder string
	// URL is empty for a folder.
	URL string
}

// ParseDestination reads the value of a flag that says where a language's packages go.
func ParseDestination(flag, value, language, workDir string) (Destination, error) {
	if value == "" {
		return Destination{}, fmt.Errorf("say where %s packages go with --%s, or leave %[1]s out with --languages", language, flag)
	}
	if strings.Contains(value, "://") {
		// The value stays out of these messages, in case it holds a password.
		switch address, err := url.Parse(value); {
		case err != nil || address.Scheme != "http" && address.Scheme != "https":
			return Destination{}, fmt.Errorf("--%s must be the path of a folder, or an http or https URL", flag)
		case address.User != nil:
			return Destination{}, fmt.Errorf("--%s holds credentials, which a command line would expose; put them in the client's own settings", flag)
		}
		return Destination{URL: value}, nil
	}
	folder, err := Folder(value, workDir)
	if err != nil {
		return Destination{}, fmt.Errorf("--%s: %w", flag, err)
	}
	return Destination{Folder: folder}, nil
}

// Folder makes a flag's path absolute. It expands ~, which shells leave alone after "=".
func Folder(path, workDir string) (string, error) {
	switch first, rest, _ := strings.Cut(filepath.ToSlash(path), "/"); {
	case first == "~":
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	case strings.HasPrefix(first, "~"):
		return "", fmt.Errorf("%s is not expanded; give the whole path, or write ./%[1]s for a folder of that name", first)
	case filepath.IsAbs(path):
		return path, nil
	}
	return filepath.Join(workDir, path), nil
}

// PathOf returns where a file goes in a folder that is laid out like its pack.
func (d Destination) PathOf(f File) string {
	return filepath.Join(d.Folder, filepath.FromSlash(strings.TrimPrefix(f.Path, f.Artifact.Language+"/")))
}

// Compare says whether path holds f.
func Compare(f File, path string) (Presence, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Absent, nil
	}
	return PresenceOf(fmt.Sprintf("%x", sha256.Sum256(content)) == f.Sha256), err
}

// Place writes a file for others to read, whole or not at all: half a file would
// read as different bytes, and block the next run.
func Place(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return err
	}
	return os.Chmod(path, 0o644)
}

// Copy is Place for a file of the release.
func Copy(f File, path string) error {
	content, err := os.ReadFile(f.Local)
	if err != nil {
		return err
	}
	return Place(path, content)
}
