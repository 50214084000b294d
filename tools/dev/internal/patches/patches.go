// Package patches gives the go command our changes to Pulumi's modules.
//
// go.work replaces each such module by a copy, which is named after its folder in third_party/patches.
// tests/go.work has copies with only the patches that a module needs to compile, so that tests see upstream's behaviour.
// Bazel applies the same files when it fetches a module: tools/tidy lists them for it.
package patches

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// stampName is the file in a copy that says what the copy was made from.
const stampName = ".made-from"

// workspaces gives each go.work the pattern of its patches.
var workspaces = map[string]string{"go.work": "*.patch", "tests/go.work": "00-*.patch"}

// Copy is a patched module. Its paths start at the checkout's root.
type Copy struct {
	Module, Dir string
	// Patches are in the order to apply them.
	Patches []string
}

// Copies returns those that a go.work names.
func Copies(checkout, workspace string) (copies []Copy, err error) {
	root := os.DirFS(checkout)
	content, err := fs.ReadFile(root, workspace)
	if err != nil {
		return nil, err
	}
	file, err := modfile.ParseWork(workspace, content, nil)
	if err != nil {
		return nil, err
	}
	for _, replace := range file.Replace {
		pattern := path.Join("third_party/patches", path.Base(replace.New.Path), workspaces[workspace])
		files, _ := fs.Glob(root, pattern) // The pattern is well formed.
		if len(files) == 0 {
			return nil, fmt.Errorf("%s replaces %s, and there is no %s", workspace, replace.Old.Path, pattern)
		}
		copies = append(copies, Copy{replace.Old.Path, path.Join(path.Dir(workspace), replace.New.Path), files})
	}
	return copies, nil
}

// Refresh makes each copy that is missing, or is older than its module's version or its patches.
func Refresh(checkout string) error {
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return err
	}
	for workspace := range workspaces {
		copies, err := Copies(checkout, workspace)
		if err != nil {
			return err
		}
		for _, c := range copies {
			if err := c.refresh(checkout); err != nil {
				return fmt.Errorf("patching %s: %w", c.Module, err)
			}
		}
	}
	return nil
}

func (c Copy) refresh(checkout string) error {
	target := filepath.Join(checkout, c.Dir)
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	unlock, err := lockedfile.MutexAt(target + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()

	original, err := download(checkout, c.Module)
	if err != nil {
		return err
	}
	stamp := fmt.Appendln(nil, filepath.Base(original))
	for _, patch := range c.Patches {
		content, err := os.ReadFile(filepath.Join(checkout, patch))
		if err != nil {
			return err
		}
		stamp = fmt.Appendf(stamp, "%x  %s\n", sha256.Sum256(content), patch)
	}
	if found, _ := os.ReadFile(filepath.Join(target, stampName)); bytes.Equal(found, stamp) {
		return nil
	}
	if err := copySources(original, target); err != nil {
		return err
	}
	for _, patch := range c.Patches {
		apply := exec.Command("git", "apply", "--whitespace=nowarn", filepath.Join(checkout, patch))
		// Inside a repository, git would take a patch's paths from that one's root, and skip them all.
		apply.Dir, apply.Env = target, append(os.Environ(), "GIT_DIR="+os.DevNull)
		if output, err := apply.CombinedOutput(); err != nil {
			return fmt.Errorf("%s does not apply to %s, which has the patches before it: %w\n%s", patch, c.Dir, err, output)
		}
	}
	return os.WriteFile(filepath.Join(target, stampName), stamp, 0o644)
}

// download returns the folder of the version that go.mod names.
func download(checkout, module string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", "mod", "download", "-json", module)
	cmd.Dir, cmd.Env, cmd.Stderr = checkout, append(os.Environ(), "GOWORK=off"), &stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go mod download: %w\n%s%s", err, output, &stderr)
	}
	var downloaded struct{ Dir string }
	err = json.Unmarshal(output, &downloaded)
	return downloaded.Dir, err
}

// copySources leaves out the test data, which is most of a module.
func copySources(from, to string) error {
	if err := os.RemoveAll(to); err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.Name() == "testdata" && entry.IsDir():
			return fs.SkipDir
		case err != nil || entry.IsDir():
			return err
		}
		content, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		return fileset.WriteFile(filepath.Join(to, name), content)
	})
}
