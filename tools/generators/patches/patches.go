// Package patches builds a binary of generators with our changes to Pulumi's modules.
//
// Each folder here is named after a module and its version, and holds the patches for it.
// Bazel applies the same files when it fetches the module: tools/tidy lists them for it.
package patches

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Of returns the patches for a module, as paths from the checkout's root, in the order to apply them.
func Of(checkout string, m module.Version) []string {
	prefix, _, _ := module.SplitPathVersion(m.Path)
	pattern := "tools/generators/patches/" + path.Base(prefix) + "-" + m.Version + "/*.patch"
	files, _ := fs.Glob(os.DirFS(checkout), pattern) // The pattern is well formed.
	return files
}

// Flag returns the flag with which the go command, run in dir, uses patched copies of the
// modules. The copies stay in scratch. A binary records only the relative path to them.
func Flag(checkout, dir, scratch string) (string, error) {
	goMod, err := run(dir, "go", "env", "GOMOD")
	if err != nil {
		return "", err
	}
	content, err := os.ReadFile(goMod)
	if err != nil {
		return "", err
	}
	file, err := modfile.Parse(goMod, content, nil)
	if err != nil {
		return "", err
	}
	for _, required := range file.Require {
		if len(Of(checkout, required.Mod)) == 0 {
			continue
		}
		patched, err := patchedCopy(checkout, dir, scratch, required.Mod)
		if err != nil {
			return "", fmt.Errorf("patching %s: %w", required.Mod, err)
		}
		relative, err := filepath.Rel(filepath.Dir(goMod), patched)
		if err != nil {
			return "", err
		}
		if err := file.AddReplace(required.Mod.Path, "", "./"+filepath.ToSlash(relative), ""); err != nil {
			return "", err
		}
	}
	stem := filepath.Base(dir)
	files := fileset.Files{stem + ".mod": modfile.Format(file.Syntax)}
	if files[stem+".sum"], err = os.ReadFile(filepath.Join(filepath.Dir(goMod), "go.sum")); err != nil {
		return "", err
	}
	return "-modfile=" + filepath.Join(scratch, stem+".mod"), files.WriteTo(scratch)
}

// patchedCopy is named after its patches, and so is made once for each state of them.
func patchedCopy(checkout, dir, scratch string, m module.Version) (string, error) {
	apply := []string{"apply", "--whitespace=nowarn"}
	digest := sha256.New()
	for _, patch := range Of(checkout, m) {
		apply = append(apply, filepath.Join(checkout, patch))
		content, err := os.ReadFile(filepath.Join(checkout, patch))
		if err != nil {
			return "", err
		}
		digest.Write(content)
	}
	target := filepath.Join(scratch, fmt.Sprintf("%s-%.6x", m.Version, digest.Sum(nil)))
	if _, err := os.Stat(target); err == nil {
		return target, nil
	}
	if _, err := run(dir, "go", "mod", "download", m.Path); err != nil {
		return "", err
	}
	original, err := run(dir, "go", "list", "-m", "-f", "{{.Dir}}", m.Path)
	if err != nil {
		return "", err
	}
	partial := target + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return "", err
	}
	if err := copySources(original, partial); err != nil {
		return "", err
	}
	if _, err := run(partial, "git", apply...); err != nil {
		return "", err
	}
	return target, os.Rename(partial, target)
}

// copySources leaves out the test data, which is most of a module.
func copySources(from, to string) error {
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

func run(dir, program string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	// Inside a repository, git would take a patch's paths from that one's root, and skip them all.
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GIT_DIR="+os.DevNull)
	if program != "git" {
		cmd.Env = nil
	}
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", program, args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
