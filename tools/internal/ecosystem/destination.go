package ecosystem

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// A Destination is a folder or a server.
type Destination struct {
	// Folder is absolute, and empty for a server.
	Folder string
	URL    string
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
	if !filepath.IsAbs(value) {
		value = filepath.Join(workDir, value)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(value), "/")}
	return Destination{Folder: value, URL: address.String()}, nil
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
