package ecosystem

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
)

// Stager readies a project to be installed and run, again and again, in one folder.
type Stager interface {
	// Stage may change the project's files, which lie under top.
	Stage(p *Project, top string) (Staging, error)
}

// Staging is how a language installs a project's dependencies. Its names are keys of the project's files.
type Staging struct {
	// NoInstall marks a project that has none.
	NoInstall bool
	// Inputs say what to install. Installing may rewrite them.
	Inputs []string
	// Imports is whatever else decides that.
	Imports []string
	// Installed is what installing makes, of which the first must exist. All of it goes before installing
	// again, since a package manager takes a local SDK with a version that it knows for the same one.
	Installed []string
	// Prepare is a command to run in the program's folder before installing, or nil.
	Prepare []string
	// Options are for the project's runtime.
	Options map[string]string
	// Env is for the CLI, and Unset names the variables that it must not get.
	Env, Unset []string
}

// NameByContent moves each artifact in a folder's VendorDir to a path that holds its digest, and edits the manifests to match.
// A lock file or a client's cache then cannot take it for an earlier build, and the client keeps all else that is locked.
// It returns the artifacts' new names.
func (p *Project) NameByContent(dir, extension string, manifests []string) (moved []string, err error) {
	vendor := path.Join(dir, VendorDir)
	for _, name := range p.Under(vendor) {
		if path.Dir(name) != vendor || path.Ext(name) != extension {
			continue
		}
		old := path.Join(VendorDir, path.Base(name))
		renamed := path.Join(VendorDir, fmt.Sprintf("%.6x", sha256.Sum256(p.Files[name])), path.Base(name))
		for _, manifest := range manifests {
			err := p.Edit(manifest, func(text []byte) ([]byte, error) { return bytes.ReplaceAll(text, []byte(old), []byte(renamed)), nil })
			if err != nil {
				return nil, err
			}
		}
		moved = append(moved, path.Join(dir, renamed))
		p.Files[path.Join(dir, renamed)] = p.Files[name]
		delete(p.Files, name)
	}
	return moved, nil
}

// PathDependencies returns the files that a client may copy when it installs: those of each archive that a manifest
// mentions, and of each such folder that has one of the markers.
func (p *Project) PathDependencies(manifests []string, markers ...string) (files []string) {
	var text []byte
	for _, manifest := range manifests {
		_ = p.Read(manifest, func(more []byte) error { // The client reports a malformed one.
			text = append(text, more...)
			return nil
		})
	}
	for _, name := range p.Files.Names() {
		if slices.Contains(markers, path.Base(name)) {
			name = path.Dir(name)
		} else if !slices.Contains([]string{".gz", ".patch", ".tgz", ".whl", ".zip"}, path.Ext(name)) {
			continue
		}
		if !Within(name, p.Dir+"/") && bytes.Contains(text, []byte(path.Base(name))) {
			files = append(files, p.Under(name)...)
		}
	}
	return files
}
