package ecosystem

import "rules_pulumi_codegen/tools/internal/base/fileset"

// Stager readies a generated project to be installed and run, again and again, in one folder.
type Stager interface {
	// Stage may add files to the program's folder, which lies at dir.
	Stage(folder fileset.Files, dir string) Staging
}

// Staging is how a language installs a project's dependencies. Its names are from the program's folder.
type Staging struct {
	// NoInstall marks a language that has none.
	NoInstall bool
	// Manifests say what to install, with VendorDir. Installing may rewrite them.
	Manifests []string
	// Imports is whatever else decides that.
	Imports []string
	// Installed is what installing makes, of which the first must exist. All of it goes before installing
	// again, since a package manager takes a local SDK with a version that it knows for the same one.
	Installed []string
	// Options are for the runtime in Pulumi.yaml, and Env is for the CLI.
	Options map[string]string
	Env     []string
}
