package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/blang/semver"
)

// Info is what the core reads of a schema's header. The validator checks the rest.
type Info struct {
	Name, DisplayName, Version, Namespace, Description    string
	Publisher, License, Homepage, Repository, Attribution string
	LogoURL                                               string `json:"logoUrl"`
	PluginDownloadURL                                     string
	Keywords                                              []string
	Dependencies                                          []Dependency
	Meta                                                  struct {
		ModuleFormat string
		SupportPack  bool
	}
	Language map[string]json.RawMessage
	// A parameterized package stands in for its base provider.
	Parameterization *Parameterization
	// An extension adds members to its base provider.
	ExtensionParameterization *Parameterization
}

// Dependency is another package, or the plugin that gives its Parameterization.
type Dependency struct {
	Name             string
	Version          *semver.Version
	Parameterization *Dependency
}

// Parameterization names the provider that serves a package, and what it must be told.
type Parameterization struct {
	BaseProvider struct{ Name, Version string }
	Parameter    []byte
}

// SupportsPack reports whether the generators write the manifests that packing needs.
func (i Info) SupportsPack() bool { return i.Meta.SupportPack || i.ServedBy() != nil }

// ServedBy returns either kind of parameterization, or nil for a package with a plugin of its own.
func (i Info) ServedBy() *Parameterization {
	return cmp.Or(i.Parameterization, i.ExtensionParameterization)
}

// Info decodes the header.
func (d *Document) Info() (info Info, err error) {
	err = d.decode(d.Header().Bytes(), &info)
	return info, err
}

// Settings decodes the header, and one language's section of it, such as "csharp".
func Settings[T any](d *Document, section string) (info Info, settings T, err error) {
	if info, err = d.Info(); err == nil && len(info.Language[section]) > 0 {
		err = d.decode(info.Language[section], &settings, "language", section)
	}
	return info, settings, err
}

// decode reads the value at a path of keys. Its errors speak of JSON, and not of Go's types.
func (d *Document) decode(value []byte, into any, keys ...string) error {
	err := json.Unmarshal(value, into)
	if mismatch, found := errors.AsType[*json.UnmarshalTypeError](err); found {
		for field := range strings.FieldsFuncSeq(mismatch.Field, func(r rune) bool { return r == '.' }) {
			keys = append(keys, strings.ToLower(field[:1])+field[1:])
		}
		kinds := map[reflect.Kind]string{reflect.Bool: "boolean", reflect.Slice: "array", reflect.String: "string"}
		return d.Errorf(Pointer(keys...), "expected %s, but got %s", cmp.Or(kinds[mismatch.Type.Kind()], "object"), mismatch.Value)
	}
	if err != nil {
		return d.Errorf(Pointer(keys...), "%w", err)
	}
	return nil
}
