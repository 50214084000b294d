package pypi

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"rules_pulumi_codegen/tools/internal/base/sets"
)

// typesPerFile is the size at which a file of types takes no more of them.
const typesPerFile = 128 << 10

// typesFile is an _inputs.py or an outputs.py, cut before each class.
type typesFile struct {
	header  []byte
	exports []string
	classes []class
}

type class struct {
	name string
	text []byte
}

// resourceImport finds a type's reference to a resource. Such files import each other, which works only in the generator's order.
var resourceImport = regexp.MustCompile(`(?m)^from \.[\w.]* import [A-Z]`)

// splitTypes makes a module lazy, unless its types cannot be taken apart. It adds their new files to texts.
func (p lazyPackage) splitTypes(module string, texts map[string][]byte) error {
	parsed := map[string]typesFile{}
	for _, stem := range []string{"_inputs", "outputs"} {
		entry, found := p.files[module+"/"+stem+".py"]
		if !found {
			continue
		}
		text, err := entry.Bytes()
		if err != nil {
			return err
		}
		if parsed[stem], found = readTypes(text); !found {
			return nil
		}
	}
	p.inputs[module] = sets.Of(parsed["_inputs"].exports)
	for stem, file := range parsed {
		var parts []string
		isExported := sets.Of(file.exports)
		for i, classes := range file.groups() {
			parts = append(parts, fmt.Sprintf("_%s_%d", strings.TrimPrefix(stem, "_"), i))
			name, code := module+"/"+parts[i]+".py", []byte(nil)
			for _, c := range classes {
				if code = append(code, c.text...); isExported[c.name] {
					p.exports[name] = append(p.exports[name], c.name)
				}
			}
			texts[name] = slices.Concat(file.header, exportStatement(p.exports[name]), code)
		}
		notice, _, _ := bytes.Cut(file.header, []byte("\nimport "))
		name := module + "/" + stem + ".py"
		texts[name], p.exports[name] = slices.Concat(notice, []byte("\nimport typing\n"), exportStatement(file.exports), p.deferred(module, parts)), file.exports
	}
	return nil
}

func exportStatement(names []string) []byte {
	text := []byte("\n__all__ = [\n")
	for _, name := range names {
		text = fmt.Appendf(text, "    '%s',\n", name)
	}
	return append(text, "]\n\n"...)
}

// readTypes fails for a file that has anything but classes after its __all__.
func readTypes(text []byte) (file typesFile, isPlain bool) {
	var body []byte
	if file.exports, file.header, body, isPlain = exportList(text); !isPlain || resourceImport.Match(file.header) {
		return file, false
	}
	start, offset, isDecorated, inText := 0, 0, false, false
	name := ""
	finish := func() {
		if name != "" {
			file.classes, start, name = append(file.classes, class{name, body[start:offset]}), offset, ""
		}
	}
	for line := range bytes.Lines(body) {
		switch declaration, isClass := bytes.CutPrefix(line, []byte("class ")); {
		case inText || line[0] == ' ' || line[0] == '\n':
		case line[0] == '@' || isClass:
			if !isDecorated {
				finish()
			}
			if isDecorated = !isClass; isClass {
				name = string(declaration[:max(bytes.IndexAny(declaration, "(:"), 0)])
			}
		default:
			return file, false
		}
		offset, inText = offset+len(line), inText != (bytes.Count(line, []byte(`"""`))%2 == 1)
	}
	finish()
	return file, len(file.classes) > 0
}

// groups puts classes that name each other into one group, so that no group imports another.
func (f typesFile) groups() (groups [][]class) {
	isClass, related := make(map[string]bool, len(f.classes)), sets.Disjoint{}
	for _, c := range f.classes {
		isClass[c.name] = true
	}
	for _, c := range f.classes {
		related.Join(c.name, strings.TrimSuffix(c.name, "Dict")) // A program uses either form of an input.
		for word := range classNames(c.text) {
			if isClass[string(word)] {
				related.Join(c.name, string(word))
			}
		}
	}
	sizes := map[string]int{}
	for _, c := range f.classes {
		sizes[related.Find(c.name)] += len(c.text)
	}
	groupOf, filled := map[string]int{}, typesPerFile
	for _, c := range f.classes {
		family := related.Find(c.name)
		if _, found := groupOf[family]; !found {
			if filled+sizes[family] > typesPerFile {
				groups, filled = append(groups, nil), 0
			}
			groupOf[family], filled = len(groups)-1, filled+sizes[family]
		}
		groups[groupOf[family]] = append(groups[groupOf[family]], c)
	}
	return groups
}

// classNames yields the words that start with a capital. Those in comments only cost a needless import.
func classNames(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for i := 0; i < len(text); i++ {
			if c := text[i]; c-'A' > 'Z'-'A' && c < utf8.RuneSelf || i > 0 && isWordByte(text[i-1]) {
				continue
			}
			start := i
			for i < len(text) && isWordByte(text[i]) {
				i++
			}
			if !yield(text[start:i]) {
				return
			}
		}
	}
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c >= utf8.RuneSelf
}
