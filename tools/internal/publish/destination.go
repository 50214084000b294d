package publish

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

// A destination is a folder or a server.
type destination struct {
	// folder is absolute, and empty for a server.
	folder string
	url    string
}

func parseDestination(flag, value, language, workDir string) (destination, error) {
	if value == "" {
		return destination{}, fmt.Errorf("say where %s packages go with --%s, or leave %[1]s out with --languages", language, flag)
	}
	if strings.Contains(value, "://") {
		// The value stays out of these messages, in case it holds a password.
		switch address, err := url.Parse(value); {
		case err != nil || address.Scheme != "http" && address.Scheme != "https":
			return destination{}, fmt.Errorf("--%s must be the path of a folder, or an http or https URL", flag)
		case address.User != nil:
			return destination{}, fmt.Errorf("--%s holds credentials, which a command line would expose; put them in the client's own settings", flag)
		}
		return destination{url: value}, nil
	}
	if !filepath.IsAbs(value) {
		value = filepath.Join(workDir, value)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(value), "/")}
	return destination{folder: value, url: address.String()}, nil
}

// pathOf returns where a file goes in a folder that is laid out like its pack.
func (d destination) pathOf(f file) string {
	return filepath.Join(d.folder, filepath.FromSlash(strings.TrimPrefix(f.Path, f.artifact.Language+"/")))
}

// compare says whether path holds f.
func compare(f file, path string) (presence, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	}
	return presenceOf(fmt.Sprintf("%x", sha256.Sum256(content)) == f.Sha256), err
}
