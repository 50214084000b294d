package component

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// quotedName is how Pulumi's analyzers name a type, or a type and its property.
var quotedName = regexp.MustCompile(`'(\w+)(?:\.(\w+))?'`)

// Locate adds to an error of Pulumi's analyzer, which names no file, the places in the sources of the types that it names.
func Locate(err error, sources fileset.Tree) error {
	var places []string
	for _, quoted := range quotedName.FindAllStringSubmatch(err.Error(), -1) {
		declaration := `(?m)^.*\b(?:class|interface) ` + quoted[1] + `\b`
		name, line := quoted[1], declaration+`()`
		if quoted[2] != "" {
			name, line = name+"."+quoted[2], declaration+`(?s:.*?)\b`+quoted[2]+`[?!]?\s*():`
		}
		if place := find(regexp.MustCompile(line), sources); place != "" && !slices.Contains(places, place+": "+name) {
			places = append(places, place+": "+name)
		}
	}
	for _, place := range places {
		err = fmt.Errorf("%w\n%s is declared here", err, place)
	}
	return err
}

// find returns the file and the line of a pattern's group, or "".
func find(pattern *regexp.Regexp, sources fileset.Tree) string {
	for _, name := range sources.Names() {
		if !slices.Contains([]string{".py", ".ts"}, path.Ext(name)) {
			continue
		}
		text, _ := textfile.Read(sources[name]) // The error at hand matters more.
		if match := pattern.FindSubmatchIndex(text); match != nil {
			return fmt.Sprintf("%s:%d", sources[name], 1+bytes.Count(text[:match[2]], []byte("\n")))
		}
	}
	return ""
}
