// Package catalog resolves Pulumi packages from an action's declared inputs. It
// never looks for a plugin, and it opens a schema only when something asks for it.
package catalog

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Source is one declared schema.
type Source struct {
	Package *pb.Package
	// Document is the path of the schema in normal form, without its version.
	Document string
	// Local marks the schema of a local dependency, which wins over a published one of its name and version.
	Local bool
}

// Catalog serves one version of each package.
type Catalog struct {
	packages map[string]*entry
}

type entry struct {
	Source
	tolerated map[string]bool
	// rivals have the same name and version, and must have the same members.
	rivals []Source
}

// New indexes the sources. It refuses two versions of one package.
func New(sources []Source) (*Catalog, error) {
	l := &Catalog{packages: map[string]*entry{}}
	for _, source := range sources {
		pkg := source.Package
		if other, found := l.packages[pkg.GetName()]; found {
			if other.Package.GetVersion() != pkg.GetVersion() {
				return nil, Conflict(pkg.GetName(), other.Package.GetLabel(), other.Package.GetVersion(), pkg.GetLabel(), pkg.GetVersion())
			}
			if other.Local == source.Local {
				other.rivals = append(other.rivals, source)
			}
			if other.Local || !source.Local {
				continue
			}
		}
		l.packages[pkg.GetName()] = &entry{Source: source, tolerated: map[string]bool{}}
	}
	return l, nil
}

// Conflict is the error for two targets that supply one package.
func Conflict(name, label, version, otherLabel, otherVersion string) error {
	return fmt.Errorf("the package %q comes from both %s (version %q) and %s (version %q); depend on one of them throughout",
		name, label, version, otherLabel, otherVersion)
}

// MissingError reports a package that no declared input supplies.
type MissingError struct{ Name string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("no dependency provides the package %q; add its pulumi_schema to deps", e.Name)
}

// Package returns the declared package that can serve a request for a version, which may be nil.
func (l *Catalog) Package(name string, wanted *semver.Version) (*pb.Package, error) {
	found := l.packages[name]
	if found == nil {
		return nil, &MissingError{name}
	}
	pkg := found.Package
	if wanted == nil || pkg.GetVersion() == "" || found.tolerated[wanted.String()] {
		return pkg, nil
	}
	served, err := semver.Parse(pkg.GetVersion())
	if err != nil {
		return nil, err
	}
	if !compatible(*wanted, served) {
		return nil, fmt.Errorf("%s %s is asked for, but %s supplies the incompatible version %s; supply %s or a compatible later version, or change the reference",
			name, wanted, pkg.GetLabel(), served, wanted)
	}
	return pkg, nil
}

// Names returns those of all the packages, in order.
func (l *Catalog) Names() []string { return slices.Sorted(maps.Keys(l.packages)) }

// NoteSubsets adds to an error that names a member of a package, if the catalog has only a subset of that.
func (l *Catalog) NoteSubsets(err error) error {
	if err == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(l.packages)) {
		pkg := l.packages[name].Package
		if isSubset, _ := schema.IsSubset(pkg); isSubset && strings.Contains(err.Error(), name+":") {
			err = fmt.Errorf("%w\nHere %s is the subset %s. If that lacks a member, add it to its tokens or srcs", err, name, pkg.GetLabel())
		}
	}
	return err
}

// Tolerate lets a declared package answer for a version, compatible or not.
// Call it before anything loads.
func (l *Catalog) Tolerate(name, version string) {
	if found := l.packages[name]; found != nil {
		found.tolerated[version] = true
	}
}

// compatible applies semver's promise: the same major version (the same minor
// one below 1.0) and not older. A pre-release counts as the release it leads to.
func compatible(wanted, served semver.Version) bool {
	wanted.Pre, served.Pre = nil, nil
	return served.Major == wanted.Major && (served.Major > 0 || served.Minor == wanted.Minor) && served.GTE(wanted)
}

// Load is a protocol.Loader. The schema has its version.
func (l *Catalog) Load(lookup protocol.Lookup) (protocol.Schema, error) {
	var wanted *semver.Version
	if lookup.Version != "" {
		parsed, err := schema.ParseVersion(lookup.Version)
		if err != nil {
			return protocol.Schema{}, err
		}
		wanted = &parsed
	}
	pkg, err := l.Package(lookup.Name, wanted)
	if err != nil {
		return protocol.Schema{}, err
	}
	doc, err := schema.Load(l.packages[lookup.Name].Document)
	if err != nil {
		return protocol.Schema{}, err
	}
	for _, rival := range l.packages[lookup.Name].rivals {
		other, err := schema.Load(rival.Document)
		if err == nil && !bytes.Equal(other.Bytes(), doc.Bytes()) {
			err = Conflict(lookup.Name, pkg.GetLabel(), pkg.GetVersion(), rival.Package.GetLabel(), rival.Package.GetVersion())
		}
		if err != nil {
			return protocol.Schema{}, err
		}
	}
	doc.Source = pkg.GetLabel()
	version := pkg.GetVersion()
	if lookup.Exact && wanted != nil {
		version = wanted.String()
	}
	if version != "" {
		err = doc.Set(version, "version")
	}
	return doc.Message(), err
}
