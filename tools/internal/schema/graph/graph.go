// Package graph reads how a schema's members hang together: their modules, their
// $refs and their doc references. It is the one parser of each, and imports
// nothing, since Gazelle links it too.
package graph

import (
	"bytes"
	"cmp"
	"iter"
	"net/url"
	"regexp"
	"strings"
)

// Ref is the target of a $ref or of a doc reference.
type Ref struct {
	// Document is what stands before the "#", and is empty for the same schema.
	Document string
	// Package and Version are set if Document is another package's schema.
	Package, Version string
	// Kind is a section such as "types", or "provider", or a built-in type such as "Any".
	Kind string
	// Token is empty unless Kind is a section.
	Token string
}

// IsBuiltIn reports whether the target is one of Pulumi's own types, such as an asset.
func (r Ref) IsBuiltIn() bool { return r.Document == "pulumi.json" }

var schemaPath = regexp.MustCompile(`^(?:[a-z]+://[^/]*)?/?([-\w]+)/(v[^/]*)/schema\.json$`)

// ParseRef reads the value of a $ref. It takes any text: validation reports a malformed one.
func ParseRef(target string) Ref {
	var ref Ref
	var fragment string
	ref.Document, fragment, _ = strings.Cut(target, "#")
	if ref.Document != "" {
		if match := schemaPath.FindStringSubmatch(unescape(ref.Document)); match != nil {
			ref.Package, ref.Version = match[1], match[2]
		}
	}
	ref.Kind, ref.Token, _ = strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
	ref.Token = unescape(ref.Token)
	return ref
}

func unescape(text string) string {
	if unescaped, err := url.PathUnescape(text); err == nil {
		return unescaped
	}
	return text
}

// In compact JSON a quote inside a string is escaped, so this only matches a key.
var refKey = []byte(`"$ref":"`)

// Refs yields the $refs in compact JSON, apart from those to built-in types.
func Refs(value []byte) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for rest := value; ; {
			_, after, found := bytes.Cut(rest, refKey)
			if !found {
				return
			}
			var target []byte
			target, rest, _ = bytes.Cut(after, []byte(`"`))
			if ref := ParseRef(string(target)); !ref.IsBuiltIn() && !yield(ref) {
				return
			}
		}
	}
}

// Localize rewrites each $ref to "/name/v1.2.3/schema.json#/…" in compact JSON as "#/…".
func Localize(value []byte, name string) []byte {
	if !bytes.Contains(value, []byte(name+"/v")) {
		return value
	}
	pieces := bytes.Split(value, refKey)
	for i := 1; i < len(pieces); i++ {
		target, _, _ := bytes.Cut(pieces[i], []byte(`"`))
		if ref := ParseRef(string(target)); ref.Package == name {
			pieces[i] = pieces[i][len(ref.Document):]
		}
	}
	return bytes.Join(pieces, refKey)
}

// docRef matches {{% ref #/resources/token/properties/name %}} in a JSON string, up to the token.
var docRef = regexp.MustCompile(`\{\{%(?: |\\t)*ref(?: |\\t)+([^ "#\\]*#/\w+(?:/(?:%[[:xdigit:]]{2}|[^ "/%\\])+)?)`)

// DocRefs yields the members that the descriptions in compact JSON refer to.
func DocRefs(value []byte) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for _, match := range docRef.FindAllSubmatch(value, -1) {
			if !yield(parseDocRef(match[1])) {
				return
			}
		}
	}
}

func parseDocRef(target []byte) Ref {
	ref := ParseRef(string(target))
	if ref.Kind == "provider" {
		ref.Token = "" // What follows names a property.
	}
	return ref
}

// Modules returns the function that gives a token's module, which is "" for the
// root. The format is a schema's meta.moduleFormat, and may be empty.
func Modules(format string) (func(token string) string, error) {
	pattern, err := regexp.Compile(cmp.Or(format, "(.*)"))
	return func(token string) string {
		parts := strings.Split(token, ":")
		if len(parts) != 3 || parts[0] == "pulumi" && (parts[1] == "pulumi" || parts[1] == "providers") {
			return ""
		}
		if match := pattern.FindStringSubmatch(parts[1]); len(match) > 1 && match[1] != "index" {
			return match[1]
		}
		return ""
	}, err
}

// wholeDocRef also matches the rest of the target, and the end.
var wholeDocRef = regexp.MustCompile(docRef.String() + `([^ "\\%]*)(?: |\\t)*%\}\}`)

// Unlink replaces the doc references in compact JSON by the names that they end in, except those that keep chooses.
func Unlink(value []byte, keep func(Ref) bool) []byte {
	return wholeDocRef.ReplaceAllFunc(value, func(whole []byte) []byte {
		match := wholeDocRef.FindSubmatch(whole)
		if keep(parseDocRef(match[1])) {
			return whole
		}
		target := unescape(string(match[1]) + string(match[2]))
		// An escape could have hidden a quote.
		return []byte(notInName.ReplaceAllString(target[strings.LastIndexAny(target, ":/")+1:], ""))
	})
}

var notInName = regexp.MustCompile(`[^\pL\pN_-]`)

// WithoutDocRefs makes plain text of the doc references in compact JSON.
func WithoutDocRefs(value []byte) []byte {
	return docRef.ReplaceAll(value, []byte("$1"))
}
