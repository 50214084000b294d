package deploy

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const fileScheme = "file://"

// fileBackend returns the URL of one in a folder. The CLI cannot parse a URL with a backslash.
func fileBackend(folder string) string { return fileScheme + filepath.ToSlash(folder) }

// stateFolder returns the folder of a file backend, as it is spelt, and whether the URL is one.
func stateFolder(url string) (string, bool) {
	rest, isFile := strings.CutPrefix(url, fileScheme)
	folder, _, _ := strings.Cut(rest, "?")
	return folder, isFile && !strings.HasPrefix(folder, "~")
}

// anchored makes a relative file backend start in a folder, and returns any other URL as it is.
func anchored(url, dir string) string {
	if folder, isFile := stateFolder(url); isFile && !filepath.IsAbs(folder) {
		return fileBackend(filepath.Join(dir, folder)) + strings.TrimPrefix(url, fileScheme+folder)
	}
	return url
}

// anchorBackend makes a relative file backend in Pulumi.yaml start in a folder of the source tree.
func (s *stage) anchorBackend(dir string) error {
	if s.Backend == nil {
		return nil
	}
	s.Backend.URL = anchored(s.Backend.URL, dir)
	return s.Set("backend", s.Backend)
}

// checkBackend refuses a file backend in a folder that is not kept. It chooses among the settings as the CLI does.
func (s *stage) checkBackend(transient ...string) error {
	url, source := os.Getenv("PULUMI_BACKEND_URL"), "PULUMI_BACKEND_URL"
	if url == "" && s.Backend != nil {
		url, source = s.Backend.URL, "backend in "+projectFile
	}
	if url == "" {
		url, source = loggedIn(), "pulumi login"
	}
	folder, isFile := stateFolder(url)
	if !isFile {
		return nil
	}
	if !filepath.IsAbs(folder) {
		return fmt.Errorf("%s gives the backend %s%s, which would keep the state in a temporary copy of the project; give it an absolute path", source, fileScheme, folder)
	}
	real, _ := filepath.EvalSymlinks(folder) // The CLI reports a folder that is missing.
	for _, dir := range transient {
		if inside, err := filepath.Rel(dir, cmp.Or(real, folder)); err == nil && filepath.IsLocal(inside) {
			return fmt.Errorf("%s would keep the state under %s, which is not kept; choose another folder", source, dir)
		}
	}
	return nil
}

// loggedIn returns the backend of the last `pulumi login`, and decodes nothing else of that file.
func loggedIn() string {
	home, _ := os.UserHomeDir() // Without one there is no file.
	dir := cmp.Or(os.Getenv("PULUMI_CREDENTIALS_PATH"), os.Getenv("PULUMI_HOME"), filepath.Join(home, ".pulumi"))
	var stored struct{ Current string }
	if content, err := os.ReadFile(filepath.Join(dir, "credentials.json")); err == nil {
		_ = json.Unmarshal(content, &stored) // The CLI reports a malformed file.
	}
	return stored.Current
}
